#!/bin/bash
# A quest of one's own is listed, played and ranked, and a capture is played on.
# shellcheck source=tests/tty/tmux.sh
. "$(dirname "$0")/tmux.sh"

quests=$HOME/.local/share/crimson/quests
mkdir -p "$quests"
printf '%s\n' '# title: Señor Duel' '# about: One frail alien.' 'new arena' 'dt 100' 'perk radioactive' \
    'set templates[38].health 1' 'wave 38 512 450' >"$quests/duel.crimson"
printf '%s\n' 'new arena' 'wave pale_alein 0 0' >"$quests/slip.crimson"

listed() {
    start crimson && click_on Custom && see 'Skittles +open' && see 'slip +line 2: unknown template' &&
        press End && see "slip.crimson:2: unknown .* did you mean" &&
        press Up && see 'One frail alien'
}
check "Custom lists the shipped quests, the folder's, and a mistake" listed

won() { press Enter && see 'Quest complete' && see 'Señor Duel' && see '1 this run' && lacks 'Next:'; }
check "a custom quest is won, and stands on its own board" won

renamed() {
    sed 's/Señor Duel/Rematch/' "$quests/duel.crimson" >"$quests/again.crimson"
    start crimson && click_on Custom && see 'Rematch +-?[0-9]+:[0-9]{2}' && press Escape &&
        click_on 'Scores and replays' && see 'Nothing here yet' && press 7 && see '1\. +you' &&
        rm -r "$quests" && press Enter && see Playing && see 'Señor Duel'
}
check "its time outlasts its name, and its replay its file" renamed

played_on() {
    crimson debug -e 'new arena' -e 'give jackhammer' -e 'step 200' -e 'save empty.json' &&
        start crimson play "$PWD/empty.json" --at 120 && see 'at tick 120' && see Jackhammer
}
check "a capture is taken over at a tick" played_on
