#!/bin/bash
# Playing in a real terminal: keys in, a recording out, however the program ends.
# shellcheck source=tests/tty/tmux.sh
. "$(dirname "$0")/tmux.sh"

# recorded FILE FILTER: the recording verifies, and jq finds the filter true of it.
recorded() { crimson replay verify --exact "$1" && json_holds "$2" "$1"; }
held_tick() { screen | sed -n 's/.* tick \([0-9]*\) .*/\1/p'; }

move_fire_and_quit() {
    start crimson play --mode survival --seed 7 --record run.json
    see 'wasd move' && press d Up && time_passes && press Escape && see Paused && press q &&
        ends 0 && recorded run.json '.metadata.seed == 7 and any(.inputs[]; .keys == ["D", "LMB"])'
}
check "a run is moved in, fired in, quit, and verifies" move_fire_and_quit

use_the_mouse() {
    start crimson play --seed 1 --record run.json
    see 'wasd move' && click 4 3 2 && time_passes && click 40 20 && time_passes && press C-c &&
        ends 0 && recorded run.json 'any(.inputs[]; .walk_to == [75, 107] and .keys == ["LMB"])'
}
check "a right click walks, a left one fires, and Ctrl-C writes the recording" use_the_mouse

ended_by() {
    rm -f run.json
    start crimson play --seed 1 --record run.json
    see 'wasd move' && press W && time_passes && kill -s "$1" "$(program_pid)" && ends 0 &&
        recorded run.json 'any(.inputs[]; .keys == ["W"])'
}
check "SIGTERM writes the recording" ended_by TERM
check "SIGHUP writes the recording" ended_by HUP

# tmux reports no releases, so the test speaks for a terminal that does. Its replies are typed ahead,
# to come before tmux's own; then w goes down and up.
hold_a_key() {
    start sh -c 'read -r go; exec crimson play --seed 1 --record run.json'
    type_text $'\n\e[?0u\e[?31u' && see 'wasd move +arrows' && type_text $'\e[119;1:1u' && time_passes &&
        type_text $'\e[119;1:3u' && time_passes && time_passes && press C-c && ends 0 &&
        recorded run.json '[.inputs[].keys // []][-2:] == [["W"], []]'
}
check "where releases are reported, a key moves for as long as it is held" hold_a_key

hold_and_step() {
    local tick
    start crimson play --seed 1 --record run.json
    see 'wasd move' && time_passes && press p && see PAUSED && tick=$(held_tick) && press . . &&
        see "tick $((tick + 2)) " && press , && see 'Step back\?' && press Enter &&
        see "tick $((tick + 2)) " && lacks UNRANKED && press , && see 'Step back\?' && press y &&
        see "tick $((tick + 1)) " && see UNRANKED && press , && see "tick $tick " && press C-c &&
        ends 0 && see 'your run is kept' && recorded run.json .metadata.assisted
}
check "a paused run steps both ways, asking before it is made unranked" hold_and_step

a_pause_is_silent() {
    start crimson play --seed 1
    see 'wasd move' && press p && see PAUSED && tm pipe-pane -t game "cat >$scratch/sent" &&
        eventually test -e sent && sleep 1 && test ! -s sent && press . && eventually test -s sent
}
check "a paused game sends nothing" a_pause_is_silent

auto_repeat() {
    start crimson play --seed 1
    see 'auto-aim: off' && type_text ffffff && press p && see PAUSED && press p && see 'auto-aim: on'
}
check "auto-repeat toggles nothing" auto_repeat

two_players() {
    start crimson play --seed 1 --players 2 --record run.json
    see 'arrows move &' && press a Down && time_passes && press C-c && ends 0 &&
        recorded run.json 'any(.inputs[]; .player == 1 and (.keys | index("S"))) and
            any(.inputs[]; (.player // 0) == 0 and (.keys | index("A")))'
}
check "two players share the keyboard" two_players

choose_a_perk() {
    start crimson play --seed 1 --record run.json
    see 'wasd move' && press '`' && enter 'set player.experience 2500' && press '`' &&
        see 'Space choose a perk' && press Space && see 'Choose a perk' && press 2 &&
        press C-c && ends 0 &&
        recorded run.json '[.commands[].command][1:3] == ["perks", "pick 2"]'
}
check "a level-up opens the perk choice" choose_a_perk

choose_a_perk_while_paused() {
    start crimson play --seed 1
    see 'wasd move' && press '`' && enter 'source level-up' && press '`' &&
        see 'Space choose a perk' && press p && see PAUSED && press Space && see 'Choose a perk' &&
        press 1 && see PAUSED && lose 'LEVEL UP'
}
check "so it does while paused, and the run stays held" choose_a_perk_while_paused

die_and_go_again() {
    start crimson play --seed 1 --mode rush
    see 'wasd move' && press : && type_text 'set player.health 0' && press Enter Escape &&
        see 'Game over' && see 'earns nothing' && see 'What next' && press Enter && see 'wasd move'
}
check "game over offers another go" die_and_go_again

resize_in_mid_run() {
    start crimson play --seed 1
    see 'wasd move' && resize 160 50 && see '^.{102,}wasd move' && resize 60 20 &&
        see 'too small: 60x20' && resize 80 24 && see '^.{50}wasd move' && time_passes
}
check "a run is laid out again on a resize, and waits in a small terminal" resize_in_mid_run

suspend_and_resume() {
    start env PS1='shell> ' bash --norc -i
    see 'shell>' && enter 'crimson play' && see 'wasd move' && press C-z &&
        see Stopped && enter fg && see PAUSED && press p && see 'wasd move' && time_passes && press C-c &&
        see 'shell>'
}
check "Ctrl-Z suspends, and fg comes back to a pause" suspend_and_resume

# The debugger knows what the first creature will be called.
play_typo() {
    local name
    start crimson play --mode typo --seed 1 --unlocked 50 --record run.json
    name=$(crimson debug --mode typo -e 'step' -e 'print typo_names[0]' | grep -Eo '[a-z]+"?$' | tr -d '"')
    see "\\b$name\\b" && type_text "${name^^}p" && see "> ${name}p_" && press BSpace Enter &&
        see 'Words +1 of 1' && press C-c && ends 0 && recorded run.json '.metadata.mode == "typo"'
}
check "Typ-o takes letters in either case, and shoots the creature named" play_typo

check "without a terminal, it says what to do" gives 2 'ssh -t' crimson play
check "a recording that can't be written is refused at once" \
    gives 2 'nowhere/run.json: cannot be written: No such file' crimson play --record nowhere/run.json
