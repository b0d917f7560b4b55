#!/bin/bash
# The debugger on a run in another terminal: from scripts, and full-screen.
# shellcheck source=tests/tty/tmux.sh
. "$(dirname "$0")/tmux.sh"

listed() { crimson live --json | json_holds "$1" >/dev/null; }
plays_on() { eventually listed ".tick > $(crimson live --json | jq .tick) + 10"; }
is_assisted() { crimson replay list --json | json_holds ".assisted == $1" >/dev/null; }

start crimson play --seed 1 --record run.json
check "the run is listed" eventually listed '.tick > 30'

exact_steps() {
    printf '%s\n' 'mark here' 'step 7' 'assert tick == here + 7' 'break tick == here + 20' continue \
        'assert tick == here + 20' 'back 15' | crimson attach && plays_on && is_assisted false
}
check "steps and stops are exact, and looking costs nothing" exact_steps

held_input() {
    press d && crimson attach -e 'until player.pos_x > 520 max 600' && press x &&
        crimson attach --json -e 'print player.pos_x' | json_holds '.value > 520'
}
check "the player's keys are played" held_input

check "a failed assertion is status 1" gives 1 "assertion failed" crimson attach -e 'assert 0'
for command in 'new rush' 'load run.json' 'switch main'; do
    check "$command is refused" gives 2 "refused while attached" crimson attach -e "$command"
done

edit() {
    crimson attach -e 'back 20' -e 'give shotgun' -e detach && see Shotgun && plays_on &&
        eventually is_assisted true
}
check "an edit in the past reaches the player, and makes the run assisted" edit

full_screen() {
    on gdb start crimson attach && on gdb see '\(crimson\)' && see 'A debugger has the run' &&
        gives 2 "another debugger has the run" crimson attach -e step &&
        on gdb enter 'goto 10' && see 'the run: tick 10 ' && see Pistol &&
        on gdb enter 'goto end' && on gdb enter 'mark now' && on gdb enter 'break tick == now + 30' && on gdb enter continue &&
        on gdb see 'breakpoint 1 at tick' && on gdb enter detach && on gdb ends 0 && plays_on
}
check "full-screen, the player's screen shows each command" full_screen

lose_debugger() {
    crimson attach -e 'set player.health 100000' && on gdb start crimson attach &&
        see 'A debugger has' && kill -KILL "$(on gdb program_pid)" && plays_on &&
        on gdb start crimson attach && see 'A debugger has' && press Escape &&
        click_on 'Detach the debugger' && plays_on && on gdb ends 2 && on gdb see 'taken the run back'
}
check "a debugger that is killed, or detached by the player, lets the run go on" lose_debugger

lose_host() {
    on gdb start crimson attach -e continue && see 'A debugger has' && hang_up && on gdb ends 2 &&
        on gdb see 'has left the run' && crimson replay verify --exact run.json
}
check "losing the host is status 2, and what was played verifies" lose_host
