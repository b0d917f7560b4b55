#!/usr/bin/env bash
# `crimson debug` on a terminal that cannot move its cursor.

# shellcheck source=tests/tty/tmux.sh
. "$(dirname "${BASH_SOURCE[0]}")/tmux.sh"

opens() {
    start env TERM=dumb crimson debug --record kept.json && see '^\(crimson\)$' &&
        tm pipe-pane -t "$pane" "cat >'$PWD/bytes'"
}

steps_and_repeats() { enter 'step 5' && see '^tick 5$' && press Enter && see '^tick 10$'; }
outlives_an_error() { enter stpe && see "did you mean 'step'" && enter 'p 6 * 7' && see '= 42$'; }

continues_to_a_stop() {
    enter 'display elapsed_ms' && enter 'tbreak tick == 20' && enter continue &&
        see 'breakpoint 1 at tick 20' && see '^1: elapsed_ms = 320$' && enter undisplay
}

interrupts_a_loop() {
    enter 'if 1' && see '^ +>$' && enter 'echo looping' && enter 'while 1' && enter end &&
        enter end && see '^looping$' && press C-c && see 'interrupted$' && see '^held at tick 20$'
}

takes_a_paste() {
    printf 'step\t7\n\n\nprint tick\nback 7\n' | tm load-buffer - && tm paste-buffer -p -t "$pane" &&
        see 'tick = 27$'
}

refuses_a_cut_line() {
    printf 'step 1%5000s\n' 0 | tm load-buffer - && tm paste-buffer -t "$pane" && see 'was not run'
}

drops_a_block() { enter 'while 1' && press C-c && enter 'echo free' && see '^free$'; }
leaves_and_records() { press C-d && ends 0 && gives 0 'All 27 ticks' crimson replay verify kept.json; }
wrote_only_text() { eventually grep -q free bytes && finds_none -q $'\e' bytes; }

check "it opens" opens
check "it steps, and an empty line repeats" steps_and_repeats
check "an error does not end it" outlives_an_error
check "continue runs to a stop, and shows the displays" continues_to_a_stop
check "Ctrl-C ends a loop" interrupts_a_loop
check "a pasted blank line repeats nothing" takes_a_paste
[[ $(uname) != Linux ]] || check "a line that the terminal cut short is not run" refuses_a_cut_line
check "Ctrl-C drops an open block" drops_a_block
check "Ctrl-D leaves, and --record saves" leaves_and_records
check "it wrote no control sequence" wrote_only_text
