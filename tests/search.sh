#!/usr/bin/env bash
# crimson solve, and the quests that it has solved. tests/unit/search has the search itself.

# shellcheck source=tests/tap.sh
. "$(dirname "${BASH_SOURCE[0]}")/tap.sh"

solve() { crimson solve -o out.json "$@"; }
ends_with() { crimson replay verify --exact out.json && crimson debug out.json -e 'goto end' -e "assert $1"; }
answers() { solve --json "${@:2}" >answer; json_holds "$1" answer; }

check "the earliest tick" answers '.found and .value == .ticks and .ticks < 45 and .ticks_tried > 0' \
    --until 'player.pos_x < 490' --effort 1 --within 50
check "is where the capture ends" ends_with 'player.pos_x < 490 && at(tick - 1, player.pos_x) >= 490'
check "it is assisted" gives 0 'assisted: yes' crimson replay info out.json
check "and has only a player's actions" gives 0 'player_actions_only: yes' crimson replay info out.json

crimson debug -e 'keys W' -e 'step 5' -e 'give shotgun' -e 'step 20' -e 'save poked.json' \
    -e 'new rush' -e 'keys G' -e step -e 'save cheat.json'
check "an edit is not one" gives 0 'player_actions_only: no' crimson replay info poked.json
check "nor is the Fire Bullets key" gives 0 'player_actions_only: no' crimson replay info cheat.json

check "the greatest value, from a tick of a capture" answers '.found and .ticks == 13 and .value < 512' \
    poked.json --at 5 --within 8 --maximize player.pos_y --effort 1
check "which keeps all before it" ends_with 'player.weapon_id == shotgun && at(5, player.pos_y) < 512'
check "the least value" answers '.found and .value < 512' rush --within 8 --minimize player.pos_x --effort 1

printf '%s\n' 'new arena' 'give gauss_gun' 'wave 38 700 512' >one.crimson
check "a script's quest is not won too soon" gives 1 'not found' solve one.crimson --within 9 --effort 1
check "and the nearest miss is written" ends_with 'tick <= 9 && player.weapon_id == gauss_gun'
check "as that quest, to be raced" ends_with 'custom_title == "one"'
check "a miss as JSON" answers '.found == false and .value == null' --until 'tick < 0' --within 3 --effort 1

cp out.json before.json
refuses() { gives 2 "$1" solve "${@:2}" && cmp out.json before.json; }
check "a bad expression" refuses "--until: unknown" --until 'player.helth > 0'
check "words after one" refuses "--keep: unexpected 'please'" --keep 'tick < 9 please'
check "one that is no number" refuses "maximize: 'player' is not a number" --maximize player
check "two measures" refuses "not both" --maximize tick --minimize tick
check "a goal that is lost" refuses "already lost: 'tick > 0' is false at tick 0" --keep 'tick > 0'
check "a dead player" refuses "already lost: no player is alive at tick 1734" \
    "$TOP_SRCDIR/tests/captures/basics/4-eaten.json.gz" --at 1734
check "a mode that it can't play" refuses "can't play Typ-o" typo
check "its own input" refuses "give -o another name" out.json
check "no OUT" gives 2 "-o OUT must say" crimson solve rush
check "an OUT that can't be written, before any search" gives 2 "none/out.json" crimson solve -o none/out.json --effort 9999

# The signal waits until the search has had a second of a processor.
interrupted() {
    crimson solve rush -o out.json --effort 9999 --jobs 1 2>said &
    until [[ $(ps -o time= -p $!) == *[1-9]* ]]; do
        kill -0 $! && sleep 0.05 || return
    done
    kill -TERM $!
    wait $!
    (($? == 143)) && grep 'best so far' said && ends_with 'tick > 60'
}
check "an interrupt writes the best so far" interrupted

in_a_kiosk() { crimson debug --kiosk -e 'step 900' "${@/#/-e}"; }
check "a kiosk bounds the effort" gives 0 'a kiosk tries 2.2 million ticks at most' in_a_kiosk 'solve within 2 effort 99'
check "and the time of an expression" gives 2 'takes too long' in_a_kiosk \
    'solve until count(creatures where count(creatures where count(creatures where health > 0))) < 0'
check "an earlier solution is kept" gives 0 'solved_1  902' in_a_kiosk 'solve within 2' 'solve within 1' branches

# tests/solved has what `crimson solve quest N.N` found.
is_won_in() {
    local file=$TOP_SRCDIR/tests/solved/$1.json.gz
    crimson replay verify --exact "$file" && crimson debug "$file" -e 'goto end' -e "assert quest_final_ms == $2" &&
        gives 0 'player_actions_only: yes' crimson replay info "$file"
}
check "quest 1.5 as it was solved" is_won_in 1.05 7846
check "quest 2.8 as it was solved" is_won_in 2.08 2010
check "quest 2.10 as it was solved" is_won_in 2.10 -6611
check "quest 3.5 as it was solved" is_won_in 3.05 453
