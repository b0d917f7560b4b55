#!/bin/bash
# What brings a player back: results, the daily run, races, retries, and choices that stay chosen.
# shellcheck source=tests/tty/tmux.sh
. "$(dirname "$0")/tmux.sh"

captures=$TOP_SRCDIR/tests/captures
data=$HOME/.local/share/crimson

at_console() {
    local line
    press :
    for line; do enter "$line"; done
    press Escape
}

# The results ignore keys until there has been a pause in them.
choose() { see 'What next' && press "$1" && see "$2"; }

# Plain `step` assists nothing, so the run still ranks.
stand_until_eaten() { see 'wasd move' && at_console 'until outcome != 0' && see 'Game over'; }

rush_result() {
    start crimson play --mode rush --seed 7
    stand_until_eaten && see 'Killed by: (Spider|Alien) ' && see 'Time survived +0:[0-9]{2}\.' &&
        lacks 'Score' && see 'Health, start.* 100 +Kills, start.* 0 ' && see '█' &&
        see 'Kills by weapon.*Damage by source' && see 'Spider +[0-9]+ ' && see '1 this run +0:'
}
check "a result names the killer, charts the run, and headlines what its board ranks by" rush_result

last_seconds() {
    choose 5 'Playing +0\.5x' && press End && see 'Killed by: ' && press Escape &&
        see 'Time survived'
}
check "one key replays the last five seconds slowly, and comes back" last_seconds

escape() {
    see 'You could still have got away [0-9.]+ s before: ' && press 6 && see 'What happened.*Health' && press End &&
        see 'What happened.* Dead +The escape.* Health [1-9]' && press Escape && see 'Time survived' &&
        press 7 && see 'HELD at tick' && see UNRANKED
}
check "another plays the death beside an escape, and a third takes over before it" escape

race_a_score() {
    start crimson
    click_on 'Scores and replays' && press 2 && see '▸ +1\. .*Race it' &&
        click_on 'Race it' && see 'Ghost: .* to go' && see 'You are +neck and neck' && stand_until_eaten && see 'A dead heat with the ghost' &&
        see '2 this run' && see 'Race again'
}
check "any score can be raced, and the ghost changes nothing" race_a_score

race_a_file() {
    start crimson play --ghost "$captures/rush/run-1.json.gz"
    see '[0-9]+ kills? behind' && stand_until_eaten && see 'The ghost wins by 0:'
}
check "--ghost races a file, and says how far behind you are" race_a_file
check "a bad ghost is refused by name" gives 2 nosuch.json crimson play --ghost nosuch.json
check "a ghost has its own settings" gives 2 'leave those out' crimson play --ghost x --seed 1
check "so has the daily run" gives 2 'leave those out' crimson play --daily --mode rush

daily() {
    start crimson play --daily
    stand_until_eaten && see 'Daily run of 2[0-9]{3}-' && see '1 this run' &&
        json_holds '.runs[-1] | .ranked and .day > 20000' "$data/scores.json" && start crimson &&
        click_on 'Daily run' && stand_until_eaten && see 'Daily run of' && test ! -e "$data/profile.json"
}
check "the daily run starts from the command line and the title, and ranks" daily

statistics() { start crimson && click_on Statistics && see 'Rush +3 ' && see 'Daily run +2 '; }
check "the statistics count those runs" statistics

perks_shown() {
    start crimson play --seed 1
    see 'wasd move' && at_console 'perk fastshot' 'perk doctor' && press p && see 'Your perks' &&
        see 'Fastshot: 12% less' && press Escape && see 'Pistol: 167 damage a second' &&
        see 'Doctor: Bullets do 20%'
}
check "both pauses show the build, with what each perk does" perks_shown

perk_while_paused() {
    start crimson play --seed 1
    see 'wasd move' && at_console 'set perk_pending_count 1' && press p && see PAUSED &&
        click_on 'choose a perk' && see 'Choose a perk'
}
check "a waiting perk is offered while paused" perk_while_paused

stays_chosen() {
    start crimson play --quest 1.1 --seed 1
    see 'auto-aim: off' && press f && see 'auto-aim: on' && time_passes && press Escape &&
        click_on 'Start again' && see 'Are you sure' && press y && see 'auto-aim: on' && press Escape &&
        click_on 'Save and go' && click_on Rush && see 'auto-aim: on'
}
check "auto-aim stays as it was chosen from one run to the next" stays_chosen

two_players_hints() {
    start crimson play --players 2
    see 'arrows move &' && see 'ijkl fire' && see 'Enter auto-aim: on' && press Enter && see 'Enter auto-aim: off' &&
        see 'f auto-aim: on'
}
check "two players' hints have every key, and each one's auto-aim" two_players_hints

marks_and_retry() {
    start crimson replay play "$captures/quests/played-1.03.json.gz"
    see '─P─*N─+P' && press Space ']' && see 'tick 1577$' && see 'Perk chosen' && press '?' &&
        see 'plays backwards' && press Escape ']' t && see 'HELD at tick 1773' && press p &&
        time_passes && press t && see 'HELD at tick 1773'
}
check "a replay jumps to its marks, and a take-over is retried with one key" marks_and_retry

swap_the_look() {
    start crimson play --look letters
    see 'wasd move' && press v && eventually grep -x 'option look sprites' "$HOME/.config/crimson/crimsonrc" &&
        start crimson --look letters && click_on Options && see 'Look +letters' && start crimson --ascii &&
        see 'unofficial remake' && press v && see 'Sprites need'
}
check "a key swaps the look and saves it, and --look overrules that" swap_the_look

record_over() {
    echo precious | tee before >run.json
    start crimson play --seed 1 --record run.json
    see 'wasd move' && time_passes && press C-c && ends 0 &&
        see 'replaced run.json; what it held is kept as run.json.~1~' && cmp before run.json.~1~ &&
        crimson replay verify --exact run.json
}
check "--record says what it replaced, and keeps it" record_over
