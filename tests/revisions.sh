#!/usr/bin/env bash
# A run keeps the rules that it was played under.

# shellcheck source=tests/tap.sh
. "$(dirname "$0")/tap.sh"

old=$TOP_SRCDIR/tests/samples/1/anxious-loader.json.gz

# with FILTER: the old run, changed by jq, as changed.json.
with() { gzip -dc "$old" | jq "$1" >changed.json; }

check "a run of 1.0.0 replays under its own rule" gives 0 PASS crimson replay verify --exact "$old"
crimson debug "$old" -e 'goto end' -e 'step 60' -e 'save again.json'
check "it is saved again under that rule" json_holds '.metadata.rules == 1' again.json
check "and then still verifies" gives 0 PASS crimson replay verify --exact again.json
check "and is the same run" gives 1 'length' crimson replay diff "$old" again.json

with '.metadata.writer = "another port"'
check "any other writer means the newest rule" gives 1 FAIL crimson replay verify changed.json
with '.metadata.rules = 2'
check "rules count for more than the writer" gives 1 FAIL crimson replay verify changed.json
with '.metadata.rules = 4'
check "later rules are refused" gives 2 'rules 4 are newer' crimson replay verify changed.json
with '.metadata.rules = 0'
check "and so are earlier ones" gives 2 'rules' crimson replay verify changed.json

old=$TOP_SRCDIR/tests/samples/3/rules-2.json.gz
check "a run of 1.1.0 replays with its lost press and its lost wave" gives 0 PASS crimson replay verify --exact "$old"
check "which are lost" gives 0 '' crimson debug "$old" --at 3 -e 'assert player.reload_timer > 0.98 && !count(creatures)'
with '.metadata.rules = 3'
check "and would not be now" gives 0 '' crimson debug changed.json --at 3 \
    -e 'assert player.reload_timer < 0.94 && count(creatures) == 3'

crimson debug -e 'save new.json'
check "a new run has the newest" json_holds '.metadata.rules == 3' new.json
