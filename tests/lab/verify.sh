#!/usr/bin/env bash
# What a pass of verify or diff is worth: slips in names, what was compared, and what was left out.

# shellcheck source=tests/tap.sh
. "$(dirname "${BASH_SOURCE[0]}")/../tap.sh"

crimson debug -e 'keys W' -e 'step 70' -e 'give shotgun' -e 'step 10' -e 'mark here' -e 'save run.json every 40'

# changed FILTER STATUS TEXT COMMAND...: what crimson says of the run, changed by jq.
changed() { jq "$1" run.json >changed.json && gives "$2" "$3" crimson replay "${@:4}" changed.json; }

while IFS='|' read -r filter meant; do
    check "$filter is a slip" changed "${filter//;/|}" 2 "did you mean '$meant'?" verify
done <<'END'
.checkpoint = .checkpoints ; del(.checkpoints)|checkpoints
.Chekpoint = []|checkpoints
.finals = .final|final
.input = []|inputs
.metadata.hard_core = true ; del(.metadata.hardcore)|hardcore
.metadata.player = 2 ; del(.metadata.players)|players
.inputs[0].key = ["A"] ; del(.inputs[0].keys)|keys
.inputs[0].aimOffset = [1, 1]|aim_offset
END
check "--lenient only warns of one" changed '.input = []' 0 "warning: 1 not compared: unknown name 'input'" verify --lenient
check "other names are passed over" changed '.comments = [] | .metadata.speed = 2 | .metadata.notes = "" |
    .commands[0].comment = ""' 0 PASS verify

check "a pass says how little it compared" changed '.checkpoints = [{tick: 0, score: 0, creatures: [], draws: {start: 1}},
    {tick: 9}] | del(.final)' 0 $'PASS: All 80 ticks match\nCompared: 2 values, in 1 checkpoint at tick 0' verify
check "in JSON too" json_holds '.values == 2 and .checkpoints == 1' <(crimson replay verify --json changed.json | head -n 1)

moved='.checkpoints[1].player.pos_x += 0.25 | .checkpoints[1].digests.player = 1'
for command in verify 'diff run.json'; do
    # shellcheck disable=SC2086 # the command is words
    set -- $command
    check "$1 sees a difference" changed "$moved" 1 "Field: player[0].pos_x" "$@"
    for pattern in player.pos_x 'PLAYER[0].pos_x' 'player[*].pos_*' '*.pos_x' player 'player[0]'; do
        check "$1 --ignore $pattern" changed "$moved" 0 "Left out: $pattern, digests.player" "$@" --ignore "$pattern"
    done
    check "$1: but not another slot" changed "$moved" 1 "Field: player[0].pos_x" "$@" --ignore 'player[1].pos_x'
    check "$1 within a tolerance" changed "$moved" 0 $'Left out: digests.player\nTolerance: player.pos_x=0.25' "$@" \
        --tolerance player.pos_x=0.25
    check "$1 past one" changed "$moved" 1 "Field: player[0].pos_x" "$@" --tolerance player.pos_x=0.24
    check "$1: a final figure goes with its field" changed '.final.kills = 9 | .final.time += 1' 0 Left "$@" \
        --ignore kill_count --tolerance elapsed_ms=1001
done
check "a field that is in no digest leaves it in" changed "$moved" 1 "Field: digests.player" verify --ignore player.aim_x
check "a pool may be missing" changed '.checkpoints[].creatures = []' 0 PASS verify --ignore creatures
check "but not if only a field is left out" changed '.checkpoints[].creatures = []' 1 active verify --ignore creatures.health
check "a field is left out under either name" changed '.checkpoints[1].creatures[0].type_id = 5' 0 PASS verify \
    --ignore creatures.type
check "the JSON says what was left out" json_holds '.ignored == ["clock", "digests.flames"] and .tolerances["flames.angle"] == 1' \
    <(crimson replay verify --json --ignore clock --tolerance flames.angle=1 run.json | head -n 1)

crimson debug run.json --at 75 -e 'set player.health 99.5' -e 'save poked.json' 2>/dev/null
check "diff forgives worlds too" gives 0 SAME crimson replay diff run.json poked.json --tolerance player.health=0.5
check "as far as it is told" gives 1 "Tick: 76" crimson replay diff run.json poked.json --tolerance player.health=0.4
check "and must have something to compare" gives 2 "nothing to compare" crimson replay diff run.json poked.json --ignore '*'

while IFS='|' read -r option message; do
    check "$option is refused" gives 2 "$message" crimson replay verify "$option" run.json
done <<'END'
--ignore=player.helth|'player.helth' matches no field: unknown field 'helth'; did you mean 'health'?
--ignore=*.nosuch|matches no field
--ignore=creatures[999].health|matches no field
--ignore=|matches no field
--ignore=*|nothing to compare: all that it holds is left out
--tolerance=player.pos_x|is not PATH=X
--tolerance=player.pos_x=-1|is not PATH=X
--tolerance=player.pos_x=inf|is not PATH=X
END
