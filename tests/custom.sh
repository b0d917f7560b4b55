#!/usr/bin/env bash
# Scripts as runs, from the command line: crimson-quests(7).

# shellcheck source=tests/tap.sh
. "$(dirname "$0")/tap.sh"

sed -n '/^# title: Ambush/,/^end/p' "$TOP_SRCDIR/man/crimson-quests.7" >ambush.crimson
check "the bot wins the manual's quest" gives 0 3,0,1 \
    crimson sweep ambush.crimson --seeds 3 --bot -e continue --csv 'outcome == quest_completed'
check "a script takes the sweep's seed and players" gives 0 7,0,7,2 \
    crimson sweep ambush.crimson --seeds 7 --players 2 -e step --csv 'settings.seed, settings.players'

crimson debug -x ambush.crimson -e 'bot on' -e 'step 600' -e 'save played.json every 100'
check "a run with waves and changed rows verifies" gives 0 PASS crimson replay verify --exact played.json
jq 'del(.commands[0])' played.json >weaker.json
check "and not without its row" gives 1 FAIL crimson replay verify weaker.json
for sample in "$TOP_SRCDIR"/tests/samples/3/{arena.json,replays/*}; do
    check "${sample##*/} of 1.2.0 replays" gives 0 PASS crimson replay verify --exact "$sample"
done
jq '.commands += [{tick: 0, command: "title Embûche"}]' played.json >titled.json
crimson replay export titled.json --to 1 -o titled.cast
check "a cast has a custom quest's title" json_holds '.title == "crimson: Embûche"' <(head -n 1 titled.cast)

check "a creature may be sent nowhere" gives 0 "pos_x = nan" crimson debug -e 'new arena' -e 'spawn 38 100 100' \
    -e 'set creatures[0].move_speed 3e38' -e 'give seeker_rockets' -e 'bot on' -e 'step 30' -e 'bonus shock_chain' \
    -e 'step 30' -e 'print creatures[0].pos_x' -e screen -e 'save nowhere.json every 10'
check "and that run verifies" gives 0 PASS crimson replay verify --exact nowhere.json
check "and can be drawn" crimson replay export nowhere.json -o nowhere.cast
check "and heard" crimson replay export nowhere.json -o nowhere.wav

printf 'new arena\nwave 38 0 0\nsave stolen.json\n' >thief.crimson
check "a played script reaches no file" gives 2 "thief.crimson:3: 'save' is switched off" crimson play thief.crimson
check "nor does one that is swept" gives 2 "thief.crimson:3: 'save' is switched off" crimson sweep thief.crimson -e step
check "and none was written" test ! -e stolen.json
printf 'new arena\nwave 38 0 0\n' | iconv -t UTF-16 >wide.crimson
check "UTF-16 is named" gives 2 UTF-16 crimson play wide.crimson
check "so is a missing file" gives 2 'none.crimson: No such file' crimson play none.crimson
echo 'new arena players 1' >solo.crimson
check "nobody is invited to a quest for one" gives 2 'for one player' crimson play solo.crimson --invite
check "a capture is not played from past its end" gives 2 'past its end, at tick 600' crimson play played.json --at 601
check "nor with other settings" gives 2 'its own settings' crimson play played.json --seed 2
check "--at needs a file" gives 2 'needs a file' crimson play --at 5
