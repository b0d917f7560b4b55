#!/usr/bin/env bash
# The debugger's screen on a real terminal: as `crimson debug`, and as the console in a game.

# shellcheck source=tests/tty/tmux.sh
. "$(dirname "${BASH_SOURCE[0]}")/tmux.sh"

# At 80x24 the arena is the 28 columns of rows 2 to 15.
arena() { screen | sed -n 2,15p | grep -Eo '^.{0,28}'; }
arena_is_not() { [[ $(arena) != "$1" ]]; }

edits_a_line() {
    type_text 'rint 6 * 9x' && press BSpace C-a && type_text p && press End Left C-d &&
        enter 7 && see '^6 \* 7 = 42'
}

recalls_history() {
    enter 'echo between' && press Up Up && enter '0' && see '^6 \* 70 = 420'
}

completes_a_path() {
    type_text 'print player.hea' && press Tab && see '^heading +health' &&
        type_text l && press Tab && see 'print player\.health *$' &&
        press Enter && see '^player\.health = [0-9]'
}

steps_and_repeats() {
    enter 'goto 10' && see 'held +tick 10 ' && enter 'step 5' && see 'tick 15 ' &&
        press Enter && see 'tick 20 ' && see '\* elapsed_ms +320 +was 240' &&
        enter 'stepi' && see 'tick 20 +before [a-z]' && enter 'step' && see 'tick 21 +between ticks'
}

pokes_the_arena() {
    local before
    before=$(arena)
    enter 'spawn alien_boss 200 200' && eventually arena_is_not "$before" &&
        enter 'set player.health 77' && see '\* player\.health +77 +was 100'
}

works_as_a_prompt() {
    check "$1 edits a line" edits_a_line
    check "$1 recalls history" recalls_history
    check "$1 completes a path" completes_a_path
    check "$1 steps, and repeats on an empty line" steps_and_repeats
    check "$1 pokes, and the arena and the watch pane show it" pokes_the_arena
}

shows_gates() {
    see 'console closed +pause off +freeze off' && enter 'console open' &&
        see 'held .*console open' && enter undo && see 'console closed'
}

selects_a_creature() { click 6 4 && see 'creatures\[[0-9]+\] +2 \(alien\)'; }

runs_until_interrupted() {
    enter continue && see '^ running ' && press C-c && see '^ held ' && see '^held at tick'
}

stops_at_a_breakpoint() {
    enter 'goto 0' && enter 'break tick == 90' && enter c && see '^breakpoint 1 at tick 90' &&
        see '^ held +tick 90 '
}

interrupts_a_long_step() {
    enter 'step 5000000' && press C-c && see '^interrupted at tick' && enter 'goto 90' && see 'tick 90 '
}

interrupts_a_loop() {
    enter 'while 1' && enter 'echo again' && enter end && see '^ busy ' && see '^Working; Ctrl-C' && press C-c &&
        see 'interrupted$' && see '^ held ' && press Escape && see 'player\.health' &&
        lacks 'only interrupts'
}

follows_a_stops_commands() {
    enter 'break phase clock if tick < 120' && enter commands && enter 'print tick' && enter c && enter end &&
        enter 'break tick == 130' && enter c && see '^breakpoint . at tick 130' && lacks PgDn && enter delete &&
        enter 'goto 90' && see 'tick 90 '
}

scrolls_a_long_reply() {
    enter 'help commands' && see '^Runs' && see 'more: PgDn' && press NPage && lose '^Runs' &&
        press Escape && see 'player\.health'
}

seeks_on_the_timeline() { click 4 17 && see 'tick 0 '; }
uses_more_room() { resize 160 50 && see 'kill .* hurt .* death' && see 'Ctrl-D quits'; }
quits_and_records() { press C-d && ends 0 && crimson replay verify run.json; }

remembers_history() {
    start crimson debug --at 30 run.json && see 'held +tick 30 ' && press C-r && type_text '6 * 7' &&
        see "^\(search '6 \* 7'\) print 6 \* 70" && press C-r Enter && see '^6 \* 7 = 42' &&
        press C-r && type_text goto && press C-c && see '^\(crimson\) *$' && enter quit && ends 0
}

opens_over_a_game() {
    start crimson play --mode survival --seed 1 && see '[Pp]istol' && press '`' && see '^ held +tick'
}

plays_on_from_there() {
    enter 'mark poked' && press '`' && lose '^ held ' && sleep 0.5 && press '`' && see '^ held ' &&
        lose 'held +tick 21 ' && enter 'goto poked' && see 'held +tick 21 ' && see 'player\.health +77'
}

forgets_marks_of_the_last_run() {
    start crimson play --mode survival --seed 1 && see '[Pp]istol' && time_passes &&
        press '`' && enter 'mark old' &&
        press '`' && lose '^ held ' && press Escape && click_on 'Start again' &&
        see 'Are you sure' && press y && lose 'Start again' &&
        press '`' && enter 'goto old' && see "unknown mark 'old'"
}

start crimson debug --record run.json
check "the debugger opens held at tick 0" see '^ held +tick 0 '
works_as_a_prompt "the debugger"
check "the status line shows the gates" shows_gates
check "a click selects a creature" selects_a_creature
check "continue runs until Ctrl-C" runs_until_interrupted
check "continue stops at a breakpoint" stops_at_a_breakpoint
check "a long reply raises the log, and scrolls" scrolls_a_long_reply
check "a click on the timeline seeks" seeks_on_the_timeline
check "a larger terminal gets more panes" uses_more_room
check "Ctrl-D quits, and the poked run verifies" quits_and_records
check "the history outlasts the program" remembers_history

check "the console opens over a game, and holds it" opens_over_a_game
works_as_a_prompt "the console"
check "the game goes on from the console, which keeps its marks" plays_on_from_there
check "Ctrl-C interrupts a long step" interrupts_a_long_step
check "a loop shows that it is running, and Ctrl-C ends it" interrupts_a_loop
check "the log follows what a stop's commands print" follows_a_stops_commands
check "a run that is started again has none of the old marks" forgets_marks_of_the_last_run

# Terminfo has an entry of this name, which says that it describes nothing.
on_a_generic_terminal() {
    start env TERM=unknown crimson debug && enter 'print 6 * 7' && see '= 42' && press C-d && ends 0
}
check "the line editor leaves curses its own idea of the terminal" on_a_generic_terminal
