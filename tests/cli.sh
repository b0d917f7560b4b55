#!/usr/bin/env bash
# The command line: its help, its reports and its exit statuses.

# shellcheck source=tests/tap.sh
. "$(dirname "${BASH_SOURCE[0]}")/tap.sh"

basics=$TOP_SRCDIR/tests/captures/basics
gzip -dc "$basics/5-pistol.json.gz" >good.json
sed '/^{"tick":120,"rng_calls"/s/"rng_calls":[0-9]*/"rng_calls":7/' good.json >"it's bad.json"
echo '{"metadata":{"mode":"rush","seed":1}}' >empty.json

check "--version" gives 0 "crimson 1." crimson --version

while IFS='|' read -r arguments message; do
    # shellcheck disable=SC2086
    check "crimson $arguments is refused" gives 2 "$message" crimson $arguments
done <<'END'
paly|unknown command 'paly'; did you mean 'play'?
replay|replay needs list, play, verify, diff, 
replay verify|there is no file to verify
replay verify --jobs 0 good.json|--jobs: '0' is not a whole number from 1 to 256
replay verify --exactly good.json|unknown option '--exactly'
replay verify missing.json|missing.json: No such file or directory
replay verify empty.json|empty.json: nothing to compare
replay diff good.json|Usage: crimson replay diff
replay info .|.: Is a directory
play --mode survivl|unknown mode 'survivl'; did you mean 'survival'?
play --quest 6.1|quests are 1.1 to 5.10
play --seed|--seed needs a value
play --seed -1|from 0 to 4294967295
play --mode typo --players 2|typo is for one player
debug good.json --seed 3|give a file or a run's options, not both
bench empty.json|no ticks to time
END

check "a pass" gives 0 "PASS: All 900 ticks match" crimson replay verify good.json
check "a pipe can be verified" gives 0 "PASS" crimson replay verify <(gzip <good.json)
check "a divergence is reported in full" gives 1 "FAIL: it's bad.json diverges
Tick: 120
Field: rng_calls
  Expected: 7
  Actual: 5773
  Delta: 5766
Draws: expected 7, actual 5773
Last match: 60
Debug: crimson debug 'it'\\''s bad.json' --at 120" crimson replay verify "it's bad.json"
check "one bad file doesn't stop the others" gives 2 "12 files: 10 passed, 1 failed, 1 unreadable" \
    crimson replay verify missing.json "it's bad.json" good.json "$basics"
check "threads don't change the output" \
    same_output crimson replay verify --jobs 1 "$basics" -- crimson replay verify --jobs 7 "$basics"
check "--json" jq -es '.[0].fields[0].field == "rng_calls" and .[0].tick == 120 and .[1].summary.failed == 1' \
    <(crimson replay verify --json "it's bad.json")

sed 's/"rng_calls"/"rng_cals"/' good.json >typo.json
check "a mistyped name is bad input" gives 2 "did you mean 'rng_calls'?" crimson replay verify typo.json
check "--lenient only warns of it" gives 0 "warning" crimson replay verify --lenient typo.json

crimson debug good.json -e 'save same.json every 50' -e 'goto 100' -e 'set player.health 50' -e 'save poked.json.gz' \
    -e 'undo' -e 'keys W' -e 'save short.json' >/dev/null
check "a saved run verifies" gives 0 "3 passed" crimson replay verify --exact same.json poked.json.gz short.json
check "diff: the same run" gives 0 "SAME: All 900 ticks match" crimson replay diff good.json same.json
check "diff: stored checkpoints" gives 1 $'Tick: 120\nField: rng_calls' crimson replay diff good.json "it's bad.json"
check "diff: worlds" gives 1 $'Tick: 101\nField: player[0].health\n  Expected: 100\n  Actual: 50' \
    crimson replay diff good.json poked.json.gz
check "diff: names the cause" gives 1 "B has 'set player[0].health 50' at tick 100" crimson replay diff good.json poked.json.gz
check "diff: lengths" gives 1 "Field: duration_ticks" crimson replay diff good.json short.json
check "info" gives 0 $'mode: survival\nseed: 3771587520' crimson replay info good.json
check "info --json" json_holds '.ticks == 900 and .assisted' <(crimson replay info --json poked.json.gz)
check "bench" grep -E '^good.json: [0-9]+ ticks/s$' <(crimson bench good.json)

sed 's/"command_hash":[0-9]*/"command_hash":1/' same.json >looks.json
check "our own hash of the presentation is compared" gives 1 "Field: command_hash" crimson replay verify looks.json

to_full_disk() { "$@" >/dev/full; }
check "a full disk under the report" gives 2 "No space left" to_full_disk crimson replay verify good.json
check "a full disk under a save" gives 2 "/dev/full: cannot be written: No space left" crimson debug -e 'save /dev/full'

failed_save_keeps_the_old_file() {
    cp good.json kept.json
    (ulimit -f 8 && gives 2 "kept.json: cannot be written" crimson debug good.json -e 'save kept.json every 1') &&
        cmp good.json kept.json && [[ -z $(compgen -G 'kept.json.*') ]]
}
check "a failed save keeps the old file and leaves no temporary one" failed_save_keeps_the_old_file

# Some of these land inside an allocation, or a sanitizer's check at exit.
hang_ups_end_it() {
    local ms
    for ms in {002..080..2}; do
        timeout --preserve-status -s HUP -k 60 "0.$ms" crimson debug -e 'print tick' >/dev/null
        [[ $? =~ ^(0|129)$ ]] || return
    done
}
check "a hang-up ends it, whenever it comes" hang_ups_end_it
