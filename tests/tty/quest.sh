#!/bin/bash
# A new player wins the first quest with real keys, and finds it all there on the next start.
# shellcheck source=tests/tty/tmux.sh
. "$(dirname "$0")/tmux.sh"

patience=$((patience * 3)) # the quest is played in real time

win() {
    start crimson play --quest 1.1 --seed 1
    see 'Land Hostile' && press f && see 'Quest complete' && see 'Health left' &&
        see 'Final time' && see 'Experience, start to end' &&
        see 'Weapon unlocked: Assault Rifle' && see 'Next: 1.2'
}
check "quest 1.1 is won, and its results are explained" win

race_the_solver() { see "the solver's final time is 0:" && press 6 && see 'Ghost: .* to go' && see 'Land Hostile'; }
check "the solver's ghost can be raced" race_the_solver

no_score() { start crimson && click_on Statistics && see 'Quests +1 +[0-9:]+ +10 +- '; }
check "the statistics count it, and call no experience its score" no_score

unlocked() {
    start crimson
    click_on Quests && see '1\.1 +Land Hostile.* -?[0-9]+:[0-9]{2}\.[0-9]{2}' &&
        see '1\.2 +Minor Alien Breach.*open' && see '1\.3 .*locked'
}
check "1.2 is open, 1.3 is not, and 1.1 has a best time" unlocked

fail_and_retry() {
    press Enter && see 'wasd move' && press : && type_text 'set player.health 0' &&
        press Enter Escape && see 'Quest failed' && eventually retries && press : &&
        enter 'print settings.retries' && see 'retries = 1'
}
retries() { press Enter && shows 'wasd move'; }
check "a failed quest offers a retry" fail_and_retry

watch_it() {
    start crimson
    click_on 'Scores and replays' && see 'Nothing here yet' && press 4 && see '1\. +you' &&
        press Enter && see Playing && see 'Land Hostile'
}
check "the high score opens its replay" watch_it
check "the replays verify" crimson replay verify --exact "$HOME/.local/share/crimson/replays"
