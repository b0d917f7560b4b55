#!/bin/bash
# Several terminals in one run, as real processes: any of them may be stopped, hung up on or killed.
# shellcheck source=tests/tty/tmux.sh
. "$(dirname "$0")/tmux.sh"

listed() { crimson live --json | json_holds "$1" >/dev/null; }
tick() { crimson live --json | jq .tick; }
plays_on() { eventually listed ".tick > $(tick) + 10"; }
is_held() { eventually listed .held; }
signal() { kill "-$1" "$(program_pid)"; }

afresh() { hang_up_all && rm -rf "$HOME/.local"; }
host() { afresh && start crimson play --seed 1 "$@" && eventually listed .id; }
pair() { host --invite "$@" && on guest start crimson join && eventually listed '.tick > 0'; }
resume() { start crimson && see '▸ Resume your run' && press Enter; }

for command in watch join attach; do
    check "$command with no run says so" gives 2 "none is in progress" crimson "$command"
done
check "and so does live" gives 0 "No run is in progress" crimson live

recover() {
    local played file
    host --mode tutorial && press d && eventually listed '.tick > 90' && played=$(tick) &&
        signal KILL && eventually is_gone "$(program_pid)" && is_silent 0 crimson live --json &&
        crimson replay list --json >list.json &&
        json_holds ".state == \"unfinished\" and .ticks >= $played - 60" list.json &&
        file=$(jq -r .file list.json) && crimson replay verify --exact "$file" &&
        resume && see "HELD at tick $(jq .ticks list.json) "
}
check "after kill -9, the run is listed, verifies, and is resumed" recover

once_only() {
    on other start crimson && on other see 'In the lobby: 1' && on other lacks Resume &&
        crimson replay list --json | json_holds '.state == "playing"'
}
check "a second terminal is not offered it meanwhile" once_only

several() {
    local id
    printf '# title: The long rush\nnew rush\n' >long.crimson
    on other start crimson play long.crimson && eventually gives 0 "The long rush" crimson live &&
        gives 2 "several runs to watch; give an id: " crimson watch &&
        gives 2 "there is no run to join; these are in progress: " crimson join &&
        gives 2 "there is no run 'zzzz'" crimson attach zzzz &&
        id=$(crimson live --json | jq -r 'select(.mode == "rush" and .title == "The long rush").id') &&
        gives 0 "2 (rush)" crimson attach "$id" -e 'print settings.mode' &&
        gives 0 "No run" env HOME="$scratch" crimson live
}
check "with several runs an id is needed, and another home sees none" several

spectate() {
    host --mode tutorial && on fan start -x 120 -y 40 crimson watch && on fan see '^Live' &&
        see '1 watching' && on fan press Space && on fan see '^Paused' && plays_on &&
        on fan press d && on fan enter 'set player.health 5' && on fan enter 'why player.health' &&
        on fan see '100 -> 5' && plays_on && on fan press '`' && on fan see '^Paused' &&
        on fan press l && on fan see '^Live' && gives 0 '= 100' crimson attach -e 'print player.health'
}
check "a spectator pauses, pokes their own copy and returns to now" spectate

lose_watcher() {
    on fan signal STOP && plays_on && on fan signal CONT && on fan signal KILL &&
        lose watching && plays_on
}
check "the host plays on when a watcher is stopped or killed" lose_watcher

follow() {
    host && on fan start crimson watch && on fan see '^Live' &&
        crimson attach -e 'set player.health 0' && on fan see 'Game over' &&
        on fan see 'earns nothing: it was poked' && see 'Play again' && eventually plays_again &&
        on fan lose 'Game over' && on fan see '^Live'
}
plays_again() { press Enter && shows 'wasd move'; }
check "a spectator sees the result, and follows into the next run" follow

lose_host() {
    signal STOP && on fan see 'not answering' && signal KILL && on fan see 'the host has gone' &&
        on fan press q && on fan ends 0
}
check "and is told when the host is stopped or killed" lose_host

unlisted() {
    afresh && mkdir -p "$HOME/.config/crimson" &&
        echo 'option spectators off' >"$HOME/.config/crimson/crimsonrc" && start crimson play &&
        see 'wasd move' && gives 0 "No run" crimson live && gives 2 "no run to watch" crimson watch &&
        crimson attach -e 'print tick' && rm -r "$HOME/.config"
}
check "with spectators off a run is unlisted, but its owner may attach" unlisted

wait_for_two() {
    host --invite && see 'Waiting for player two' && see "crimson join $(crimson live --json | jq -r .id)" &&
        listed '.seat == "free" and .tick == 0' && on guest start -x 120 -y 40 crimson join &&
        plays_on && on guest press d &&
        crimson attach -e 'until player[1].pos_x > 560 max 3000' -e 'assert player[0].pos_x == 512'
}
check "an invitation waits at tick 0, and the guest's keys move player two" wait_for_two

hold_for_both() {
    on guest press x p && see 'has paused' && is_held && press p && plays_on &&
        on guest press '?' && see 'is in a menu' && is_held && on guest press Escape && plays_on &&
        crimson attach -e 'source level-up' -e step && on guest see 'LEVEL UP' &&
        on guest press Space && on guest see 'Choose a perk' && see 'is choosing a perk' &&
        on guest press 2 && lose 'LEVEL UP' && plays_on
}
check "a pause, a help page and the perk menu hold the run for both" hold_for_both

lose_guest() {
    pair --mode rush && on guest signal STOP && see 'link has stalled' && on guest signal CONT &&
        see 'has paused' && press p && plays_on && on guest hang_up && see 'to come back' &&
        listed '.seat == "kept" and .held' &&
        on guest start crimson join && plays_on && on guest signal KILL && see 'to come back' &&
        press Escape && click_on 'Play on alone' && plays_on
}
check "a guest who is stopped, hung up on or killed holds the run, and keeps the seat" lose_guest

dismiss() {
    pair && on guest press p && see 'has paused' && press Escape && click_on 'Dismiss the guest' &&
        on guest see 'dismissed you' && plays_on && on guest press q && on guest ends 0
}
check "the host dismisses a guest during their pause" dismiss

lose_the_pair() {
    pair && signal "$1" && on guest see "$2" && eventually is_gone "$(program_pid)" && resume &&
        see 'to come back' && on guest start crimson join && see HELD && press p && plays_on
}
check "a killed host's guest is told, and the run resumes with an invitation" \
    lose_the_pair KILL 'the host has gone'
check "the same for a host who is hung up on" lose_the_pair HUP 'has left the run'

meet_elsewhere() {
    afresh && start crimson play --invite --socket "$scratch/meet" && see 'join --socket' &&
        gives 0 "No run" crimson live && gives 0 free crimson --socket meet live &&
        gives 2 "another game is listening" crimson play --socket meet &&
        on guest start env HOME="$scratch" crimson join --socket meet && lose Waiting && hang_up &&
        gives 2 "meet: nobody is playing there" crimson watch --socket meet
}
check "--socket lets two homes meet" meet_elsewhere
