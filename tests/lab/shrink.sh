#!/usr/bin/env bash
# crimson replay shrink: by an expression, by a command, and at a divergence.

# shellcheck source=tests/tap.sh
. "$(dirname "${BASH_SOURCE[0]}")/../tap.sh"

export TMPDIR=$scratch/tmp
mkdir "$TMPDIR"
crimson debug --seed 3 -e 'bot on' -e 'step 300' -e 'perk fastshot' -e 'step 100' -e 'give shotgun' -e 'step 100' \
    -e 'set player.health 5' -e 'step 100' -e 'save long.json every 50'
cp long.json before.json

# shrinks_to SIZE EXPR [OPTION...]: the result has that size, verifies, and ends with EXPR true.
shrinks_to() {
    gives 0 "out.json: $1" crimson replay shrink long.json -o out.json --until "${@:2}" &&
        crimson replay verify --exact out.json && crimson debug out.json -e 'goto end' -e "assert $2"
}
check "edits move to the start" shrinks_to "0 ticks, 0 inputs, 2 edits" \
    'player.health < 10 && player.weapon_id == shotgun'
check "time alone" shrinks_to "77 ticks, 0 inputs, 0 edits" 'tick == 77'
check "a fault that needs time and an edit" shrinks_to "40 ticks, 0 inputs, 1 edit" \
    'tick >= 40 && at(tick - 40, player.weapon_id) == shotgun'
check "one input" shrinks_to "1 tick, 1 input, 0 edits" 'shots_fired > 0 || player.move_speed > 0'
check "with one key" json_holds '.inputs[0].keys | length == 1' out.json

result() { crimson replay shrink long.json -o out.json --until 'kill_count >= 2' "$@" && cat out.json; }
check "threads don't change the result" same_output result --jobs 1 -- result --jobs 4
crimson debug -e 'bot on' -e 'step 2000' -e 'save longer.json'
check "the effort is bounded" gives 0 "the effort ran out" crimson replay shrink longer.json -o out.json --effort 1 \
    --until 'kill_count >= 20'

check "by a command" gives 0 "0 ticks, 0 inputs, 1 edit" crimson replay shrink long.json -o out.json --test 'grep give'
check "which found what it looks for" json_holds '.commands[0].command | startswith("give")' out.json
check "the least length, with full checkpoints" gives 0 "37 ticks, 0 inputs, 0 edits" crimson replay shrink long.json \
    -o out.json --every 1 --test "grep '\"tick\":37,.*\"clock\"'"
check "a command that hangs has not found the fault" gives 2 "ran out of time" crimson replay shrink long.json \
    -o out.json --timeout 1 --test 'sleep 600 #'
check "nor has one that floods its output" gives 2 "stopped for flooding its output" crimson replay shrink long.json \
    -o none.json --test yes
check "one that can't fail is refused" gives 2 "so it tests nothing; it said: " crimson replay shrink long.json \
    -o none.json --test '! ./missing-port'
check "but one may find its fault in the run's start" gives 0 "0 ticks, 0 inputs, 0 edits" crimson replay shrink \
    long.json -o out.json --test 'grep survival'

cat >slow_below_300 <<'END'
ticks=$(jq .metadata.duration_ticks "$1")
((ticks == 0 || ticks >= 300)) || { echo >waiting && sleep 600; }
((ticks >= 300))
END

interrupted() {
    local shrinker
    mkfifo waiting
    rm out.json
    crimson replay shrink long.json -o out.json --test 'bash slow_below_300' &
    shrinker=$!
    read -r <waiting
    kill -TERM "$shrinker"
    wait "$shrinker"
    (($? == 143)) && crimson replay verify out.json && json_holds '.metadata.duration_ticks == 300' out.json
}
check "an interrupt keeps the best so far" interrupted

jq '(.checkpoints[] | select(.tick >= 250 and .score != null)).score += 1 | .metadata.writer = "another port" |
    .checkpoints |= reverse | .own = {big: [1, 2]}' long.json >theirs.json
same_fault() { diff <(crimson replay verify theirs.json | sed '1d; $d') <(crimson replay verify "$1" | sed '1d; $d'); }
check "a cut" gives 0 "cut at the first divergence, tick 250 of 600" crimson replay shrink theirs.json -o cut.json.gz
check "has the same fault" same_fault cut.json.gz
check "and keeps the file's own words" json_holds '.own.big == [1, 2] and .metadata.writer == "another port" and
    .metadata.duration_ticks == 250 and .final == null and .commands == [] and all(.inputs[]; .tick < 250) and
    .checkpoints == '"$(jq -c '[.checkpoints[] | select(.tick <= 250)]' theirs.json)" <(gzip -dc cut.json.gz)
check "a command may find the fault in them" gives 0 "out.json: 250 ticks" crimson replay shrink theirs.json \
    -o out.json --test '! crimson replay verify'
check "a cut may be read from a pipe, and pass over fields" gives 0 "tick 600 of 600" crimson replay shrink \
    <(jq '.final.kills += 1' theirs.json) -o out.json --ignore score
jq '.final.score += 1' long.json >final.json
check "a wrong final figure is kept" gives 1 "Field: final.score" crimson replay verify \
    <(crimson replay shrink final.json -o /dev/stdout)

ln -s long.json link.json
while IFS='|' read -r arguments message; do
    # shellcheck disable=SC2086 # the arguments are words
    check "shrink $arguments is refused" gives 2 "$message" crimson replay shrink $arguments
done <<'END'
long.json|-o OUT must say
-o none.json|there is no file to shrink
long.json longer.json -o none.json|unexpected 'longer.json'
long.json -o link.json --until 1|link.json is the file to be shrunk
long.json -o nosuch/a.json --until 1|nosuch/a.json: cannot be written
long.json -o none.json|long.json does not diverge
long.json -o none.json --until 0|0 is true at none of its ticks
long.json -o none.json --until tik|--until: unknown name 'tik'
long.json -o none.json --until 1 --test true|not both
long.json -o none.json --test false|the command exits with status 1
long.json -o none.json --test ./nosuch|the command was not found
END
check "a refusal writes nothing" test ! -e none.json
check "the file is never touched" cmp long.json before.json
check "no temporary file is left" rmdir "$TMPDIR"
