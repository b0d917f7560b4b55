#!/bin/bash
# A walk through every menu, by keys and by mouse.
# shellcheck source=tests/tty/tmux.sh
. "$(dirname "$0")/tmux.sh"

rc=$HOME/.config/crimson/crimsonrc

back_to_title() { press Escape && see 'unofficial remake'; }

title() {
    start crimson
    see 'unofficial remake.*10tons' && see '▸ Tutorial' && see 'Typ-o-Shooter +locked'
}
check "the title starts a newcomer on the tutorial" title

quests() {
    press Home Enter && see '1\.1 +Land Hostile.*open' && lacks 'Minor Alien' && press Right &&
        see '2\.10 .*locked' && click_on 'Stage 5' && see '5\.10' && click_on ← &&
        see '4\.10' && click_on → && see '5\.10' && press h && see 'open hardcore' && back_to_title
}
check "locked quests hide their titles" quests

arsenal() {
    click_on 'Weapons and perks' && see 'Pistol +126 +1\.4 +12 ' && see 'quest 1\.1' && press Tab &&
        see 'Kills are messier' && back_to_title
}
check "weapons and perks are listed" arsenal

scores() { click_on 'Scores and replays' && press 5 && see 'The last 50 runs' && back_to_title; }
check "the scores open" scores

help_pages() {
    press '?' && see 'Tap to move' && click_on Legend && see zombie && press Right &&
        see 'moves +tap arrows' && see 'Bksp only swaps' && press Right &&
        see 'Take over' && press Right && see 'RT +Fire' && press Right &&
        see banteg/crimson && click_on 'Esc back' && see 'unofficial remake'
}
check "the help names the way of moving, and has a legend and credits" help_pages

options() {
    click_on Options && click_on 'Keyboard layout' && see 'Keyboard layout +azerty' &&
        grep -x 'option layout azerty' "$rc"
}
check "an option is changed and saved" options

bindings() {
    press End Enter && see 'Move up +z ' && press Enter && see 'press a key' && press i &&
        see 'Move up +i ' && grep -x 'bind i up' "$rc" && grep -x 'bind w none' "$rc"
}
check "a key is rebound and saved" bindings

tutorial() {
    start crimson play --mode tutorial
    see 'Lesson 1 of 9' && see 'Lesson 2 of 9' && see 'iqsd' && eventually walks && press : &&
        enter 'set tutorial_stage 5' && enter 'set tutorial_wave 3' && press Escape &&
        see 'Lesson 6 of 9: wave 3/7' && press : && enter 'set tutorial_stage 8' && press Escape &&
        see 'Lesson 9 of 9' && press Enter && see 'Tutorial complete' && see 'Kills, start to end' &&
        lacks 'Score|High scores'
}
walks() { press i && shows 'Lesson 3 of 9'; }
check "the tutorial names the keys that are bound, and can be finished" tutorial

pause_menu() {
    start crimson play --seed 1
    see 'iqsd move' && press Escape && click_on Help && see 'tap iqsd' && press Escape &&
        click_on 'Save and go' && see '▸ Resume your run' && click_on Players && see 'Players +2' &&
        click_on Rush && see 'arrows move &'
}
check "the pause menu leads to the help and back to the title" pause_menu

save_the_screen() {
    press F12 && see 'Saved the screen' && grep 'arrows move &' "$HOME"/.local/share/crimson/screens/*.txt
}
check "F12 saves the screen" save_the_screen

plain() {
    start -x 160 -y 50 crimson --ascii --colors none
    see 'unofficial remake' && LC_ALL=C lacks '[^ -~]' && tm capture-pane -p -e -t game >styled &&
        finds_none -E $'\e''\[(3[0-8]|4[0-8])' styled && press q && ends 0
}
check "--ascii and --colors none are obeyed" plain

# The ground is lit in any mode, so it has a colour of its own wherever the picture is whole.
ground_is_lit() { tm capture-pane -p -e -t game | head -n 1 | grep -q '48;2;'; }

true_colour() {
    start env COLORTERM=truecolor crimson play --seed 1
    see 'arrows fire' && eventually ground_is_lit && press : && see 'between ticks' && press Escape &&
        see 'arrows fire' && time_passes && ground_is_lit
}
check "24-bit colour outlasts a visit to the console" true_colour

dim_behind() { press Escape && see 'Give up' && ground_is_lit; }
check "and the arena keeps its colours behind a dialog" dim_behind

old_scores() {
    mkdir -p old/crimson && cp -R "$TOP_SRCDIR"/tests/samples/1/{scores.json,replays} old/crimson &&
        chmod -R u+w old && start env XDG_DATA_HOME="$PWD/old" crimson &&
        click_on 'Scores and replays' && press 5 && see 'Ann: .*:[0-9]{2} no replay' &&
        lacks 'Race it' && press Down && see 'Rush .*Race it'
}
check "a score of release 1.0 can be raced, or says that it has no replay" old_scores
