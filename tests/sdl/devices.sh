#!/usr/bin/env bash
# The real program and helper, with SDL's disk driver for a speaker and its virtual joysticks for pads.

# shellcheck source=tests/tty/tmux.sh
. "$(dirname "${BASH_SOURCE[0]}")/../tty/tmux.sh"

unset "${!SSH_@}" CRIMSON_SDL
export SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=$scratch/speaker VIRTUAL_PADS=$scratch/pads
export SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT=0x0000/0x0000 ASAN_OPTIONS=detect_leaks=0
rc=$HOME/.config/crimson/crimsonrc
mkdir -p "${rc%/*}"
mkfifo pads
exec 7<>pads

helper_pid() { pgrep -P "$(program_pid)"; }

# The last 0.4 s that the speaker has been given.
latest() { [[ -f speaker && $(wc -c <speaker) -gt 76800 ]] && tail -c 76800 speaker | tr -d '\0' | wc -c; }
sounds() { (($(latest || echo 0) > 0)); }
is_silent() { (($(latest || echo 1) == 0)); }

start_afresh() { hang_up && rm -f speaker && start crimson "$@"; }
is_heard() { start_afresh "$@" && eventually sounds; }
check "play is heard, through the helper beside the program" is_heard play --mode survival --seed 3 --bot
mutes() { press m && see 'Sound off' && eventually is_silent && grep -x 'option mute on' "$rc" && press m && eventually sounds; }
check "one key mutes, which is saved" mutes

outlives() { kill "-$1" "$(helper_pid)" && time_passes; }
check "a helper that is stuck costs only the sound" outlives STOP
check "so does one that is killed" outlives KILL
says_why() { press m && see "$1"; }
check "and the game can say so" says_why 'crimson-sdl is not installed, or has ended'

no_device() { start env SDL_AUDIODRIVER=none crimson play --mode rush && see Health && sleep 0.5 && says_why 'no audio device'; }
check "without a device it plays on" no_device

no_helper() { start "${@:2}" && see "$1" && ! helper_pid; }
check "an SSH login starts no helper" no_helper Health env SSH_CONNECTION='a 1 b 22' crimson play --mode rush
check "nor does a kiosk" no_helper '[Nn]ame' crimson --kiosk

crimson debug --seed 3 -e 'bot on' -e 'step 3000' -e 'save run.json'
check "a replay is heard" is_heard replay play run.json --at 600
seeks_quietly() {
    press Space && eventually is_silent || return
    local from
    from=$(wc -c <speaker)
    press Right , . . && press r && see Reverse && time_passes && tail -c "+$from" speaker >since &&
        [[ -s since && $(tr -d '\0' <since | wc -c) -eq 0 ]]
}
check "but not seeking, stepping or going backwards" seeks_quietly

serve='env SSH_CONNECTION=far crimson serve'
hears_guest() {
    on host start env CRIMSON_SDL= crimson play --invite --mode rush && on host see 'crimson join' &&
        start_afresh connect --via "$serve" join && see Health && press f && eventually sounds
}
check "the player's side of connect is heard, with two" hears_guest
hears_watcher() { on host start env CRIMSON_SDL= crimson play --mode survival --bot && on host see Health && is_heard watch; }
check "and so is a run that is watched" hears_watcher
on host hang_up

A=0 B=1 Y=3 UP=11 DOWN=12 LEFT_X=0 LEFT_Y=1 RIGHT_Y=3 TRIGGER=5
pad() { printf '%s\n' "$@" >&7; }
tap() { pad "button $1 $2 1" "button $1 $2 0"; }
with_pads() { hang_up; rm -rf "$HOME/.local"; start env CRIMSON_SDL="$TOP_BUILDDIR/tests/sdl/helper" crimson "$@"; }

works_menus() {
    with_pads && see Survival && pad 'plug 0' && see 'Pad 1: .* RT fires' && see '▸ Tutorial' &&
        pad "axis 0 $LEFT_Y -32000" "axis 0 $LEFT_Y 0" && tap 0 $UP && tap 0 $UP && tap 0 $UP && see '▸ Survival' &&
        see 'A go' && tap 0 $A && see 'RS aim'
}
check "a pad that is plugged in works the menus" works_menus
takes_a_perk() {
    press '`' && enter 'source level-up' && press Escape && see 'choose a perk' && tap 0 $Y && see 'Choose a perk' &&
        tap 0 $B && lose 'Choose a perk' && tap 0 $Y && see 'Choose a perk' && tap 0 $DOWN && tap 0 $A &&
        lose 'Choose a perk' && see Fastloader
}
check "and the perks" takes_a_perk

echo 'bind p2:pad:x fire' >"$rc"
two_play() {
    with_pads play --mode survival --players 2 --seed 1 --record pads.json && pad 'plug 0' 'plug 1' && see 'Pad 2' &&
        pad "axis 0 $LEFT_X -32000" "axis 0 $RIGHT_Y 32000" "axis 0 $TRIGGER 32767" "axis 1 $LEFT_X 32000" 'button 1 2 1' &&
        see ' [0-8]/1[02]' && pad 'unplug 1' && see 'Pad 2 has gone' && see Paused && press C-c && ends 0
}
check "two pads play, and one that goes holds the run" two_play
check "their run is an ordinary capture" gives 0 PASS crimson replay verify --exact pads.json
check "of each pad's sticks and buttons" crimson debug pads.json -e 'goto end' \
    -e 'assert input[0].move_x == -1 && input[0].aim_y == 120 && input[0].keys == 16 && input[1].move_x == 1'

printf '%s\n' '# pads' 'bind pad:strat pause' >"$rc"
bad_binding() { start crimson && ends 2 && screen | tr -d '\n' | grep "crimsonrc:2: unknown button 'pad:strat'; did you mean 'pad:start'"; }
check "a bad binding names its line" bad_binding
