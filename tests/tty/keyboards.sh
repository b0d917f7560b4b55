#!/bin/bash
# Other keyboards, other terminals' ways of sending keys, and keys that come at the wrong moment.
# shellcheck source=tests/tty/tmux.sh
. "$(dirname "$0")/tmux.sh"

recorded() { crimson replay verify --exact run.json && json_holds "$1" run.json; }
begin() {
    rm -f run.json
    start crimson play --seed 7 --record run.json "$@" && see 'Esc menu'
}
console() { press '`' && see '\(crimson\)' && enter "$1" && press Escape && lose '\(crimson\)'; }

picks_with() {
    begin "${@:2}" && console 'source level-up' && press Space && see 'Choose a perk' &&
        type_text "$1" && lose ' 2  [A-Z]' && press C-c && ends 0 &&
        recorded 'any(.commands[]; .command == "pick 2")'
}
check "AZERTY picks a perk with Shift" picks_with $'\e[233:50:50;2;50u'
check "and without Shift or reports" picks_with é --layout azerty

quits_with() { start crimson && see Survival && type_text "$1" && ends 0; }
check "a Cyrillic layout quits, with reports" quits_with $'\e[1081::113;;1081u'
check "and without" quits_with й

unknown_layout() { begin && type_text ς && see 'Change your keyboard layout'; }
check "a layout that can't work is said to be one" unknown_layout

colemak() {
    begin && type_text $'\e[114::115u' && see 'Reload: on this keyboard, press g' &&
        see 'wars move' && type_text $'\e[100::103u' && see 'd auto-aim: on'
}
check "Colemak is known by its reports, and the hints follow" colemak

super() { start crimson && see Survival && type_text $'\e[113;9u?' && see 'Help'; }
check "Super and q is not q" super

alt_left() {
    begin && press '`' && see '\(crimson\)' && type_text $'print 2\e\e[D40 + ' && press Enter &&
        see '= 42' && press Escape && time_passes && press C-c && ends 0 &&
        recorded 'all(.inputs[]; .keys // [] | index("LMB") | not)'
}
check "Alt-Left as two escapes moves by a word, and fires nothing" alt_left

last_instruction() {
    begin --mode rush && press Up f && see 'auto-aim: on' && time_passes && press C-c && ends 0 &&
        recorded '[.inputs[] | .keys == ["LMB"] and has("aim_offset")] | any and (.[-1] | not)'
}
check "auto-aim takes the gun from a tapped direction" last_instruction

double_tap() {
    begin && type_text ffp && see PAUSED && press p && lose PAUSED && see 'auto-aim: off'
}
check "a second press counts, however soon it comes" double_tap

# Esc closes the console on a run that is over, and the keys follow it in the same breath.
dies_amid() {
    begin "${@:2}" && press '`' && enter 'set player.health 0' && enter 'step 600' &&
        type_text $'\e[27u'"$1" && see 'Game over' && see 'What next' && see '▸ Play again' &&
        press Home Enter && lose 'Game over'
}
check "typing on after a death in Typ-o chooses nothing" dies_amid $'jaws\rq \r' --mode typo
check "nor do moves, shots and clicks in a fight" dies_amid $'s\e[B q\r\e[<0;40;18M\e[<35;40;19M'
