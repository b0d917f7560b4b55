#!/bin/bash
# A kiosk's visitors meet, talk, and come back on another connection.
# shellcheck source=tests/tty/tmux.sh
. "$(dirname "$0")/tmux.sh"

data=$HOME/.local/share/crimson
declare -A codes

claim() {
    start crimson --kiosk && see Name && enter "$1" && see 'Claim it' && press Enter &&
        see 'Write this code down' && codes[$1]=$(screen | grep -Eo '[A-Z2-9]{5}-[A-Z2-9]{5}') &&
        press Enter && see Lobby
}
log_in() { start crimson --kiosk && see Name && enter "$1" && see Code && enter "${codes[$1]}"; }
say() { press Enter && see 'Esc cancel' && enter "$1" && lose 'Esc cancel'; }

invite() {
    claim ann && click_on Survival && see 'wasd move' && time_passes && press Enter Escape &&
        click_on 'Start again for two' && see 'Are you sure' && press y && see 'Waiting for player two'
}
check "a lone player starts again with an invitation" on ann invite

watch() {
    claim bob && see 'a seat is free' && click_on Lobby && see 'only watch' && press v &&
        see 'j take the seat' && on ann see '1 watching: bob'
}
check "a watcher is seen by name" on bob watch

talk() { say 'may I «join»? é' && on ann see 'bob: may I «join»\? é' && on ann say yes && see 'ann: yes'; }
check "they talk" on bob talk

sit() { press j && see 'with ann' && on ann see 'with bob' && on ann lose watching && time_passes; }
check "one key takes the seat" on bob sit

type_on() {
    press Enter && see 'Esc cancel' && type_text 'wasd p' && see '> wasd p' && on ann time_passes &&
        press Enter && on ann see 'bob: wasd p' && press p && on ann see 'bob has paused'
}
check "typing does not hold the run" on bob type_on

muted() { say '/mute Bob' && on bob say unheard && on bob see 'bob: unheard' && say fine && see 'ann: fine' && lacks 'bob: '; }
check "a player can mute another" on ann muted

seat_moves() { log_in bob && see 'with ann' && on bob see 'Disconnected' && on bob see 'from another'; }
check "a new login takes the seat over, and the old one is told" on bob2 seat_moves

given_up() {
    press Escape && see 'Player two, Pistol' && click_on 'Give up' && see 'Are you sure' && press y &&
        see 'Given up' && on bob2 see 'Given up' && see 'bob .* damage taken' &&
        eventually json_holds '.survival.runs == 1' "$data/players/bob/statistics.json"
}
check "the result is each player's, and the guest's statistics count it" on ann given_up

run_moves() {
    on bob2 hang_up && log_in ann && on ann ends 0 && click_on Tutorial && see 'wasd move' && time_passes &&
        on ann log_in ann && ends 0 && see 'logged in from another terminal' &&
        on ann see '▸ Resume your run' && on ann press Enter && on ann see 'HELD at tick'
}
check "a new login takes the run over, and the old one is told" on ann2 run_moves

seconds_pass() { (($1 == 0)) || { time_passes && seconds_pass $(($1 - 1)); }; }

# The host's own limit was read before this one was written.
not_idle() {
    mkdir -p "$HOME/.config/crimson" && echo 'option kiosk_idle 6' >"$HOME/.config/crimson/crimsonrc" &&
        on ann press p && start crimson --kiosk && see Name && type_text $'\r' && click_on Lobby &&
        see 'Enter watch' && type_text $'\r' && see '^Live' && on ann seconds_pass 8 && lacks 'idle for' &&
        on ann press p && ends 0 && see 'idle for too long'
}
check "a spectator is idle only while the run stands still" on cy not_idle
