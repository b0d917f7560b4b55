#!/usr/bin/env bash
# The debugger's prompt: what is pasted into it, open blocks, and the history that two share.

# shellcheck source=tests/tty/tmux.sh
. "$(dirname "${BASH_SOURCE[0]}")/tmux.sh"

paste() { printf '%b' "$1" | tm load-buffer - && tm paste-buffer -p -t game; }

waits_for_each_line() {
    paste 'goto 0\nbreak tick == 500\ncontinue\nstep 7\n' && see '^ held +tick 507 '
}

takes_tabs_and_blanks() {
    paste 'step\t3\n\n\t\n\techo all\tdone\n' && see '^all done' && see '^ held +tick 510 '
}

is_not_repeated() {
    paste 'step 10\n' && see 'tick 520 ' && press Enter && enter 'print tick' && see '^tick = 520'
}

joins_what_is_typed() {
    type_text 'goto ' && paste '0\ncontinue\nstep 1' && enter 1 && see '^ held +tick 511 '
}

stops_at_an_error() {
    paste 'until tick < 0 max 5\nstep 100\nstep 200' && see 'rest of the paste was not run' &&
        see '^ held +tick 516 ' && see '^\(crimson\) *$'
}

runs_a_block() {
    # shellcheck disable=SC2016
    paste 'for $i in 1..3\n\tstep $i\n' && see '^ +> *$' && enter end && see '^ held +tick 522 '
}

drops_a_block() { enter 'while 1' && see '^ +> *$' && press C-c && see '^\(crimson\) *$'; }

is_interrupted() {
    paste 'freeze on\nuntil tick < 0\necho too late\n' && see '^ running max' && press C-c &&
        see '^(held at|interrupted)' && enter 'echo next' && see '^next' && lacks 'too late'
}

takes_pastes() {
    check "$1 runs a pasted line once the last has stopped" waits_for_each_line
    check "$1 takes pasted tabs and blank lines as a file's" takes_tabs_and_blanks
    check "$1 does not repeat a pasted step" is_not_repeated
    check "$1 joins a paste to what is typed round it" joins_what_is_typed
}

start crimson debug
see '^ held ' >/dev/null
takes_pastes "the debugger"
check "an error drops the rest of a paste" stops_at_an_error
check "a block may be pasted, and ended by hand" runs_a_block
check "Ctrl-C drops an open block" drops_a_block
check "and the rest of a paste" is_interrupted

# The second debugger opens and closes in another window while the first is open.
shares_the_history() {
    local history=$HOME/.local/state/crimson/history
    start crimson debug && see '^ held ' && enter 'echo first' && see '^first' &&
        tm new-window -t game crimson debug && lose '^first' && see '^ held ' && enter 'echo second' &&
        press C-d && see '^first' && press C-d && ends 0 &&
        diff <(tail -n 3 "$history") <(printf 'echo\\040%s\n' next second first)
}
check "two debuggers keep each other's history" shares_the_history

start crimson play --mode survival --seed 1
{ see '[Pp]istol' && press '`' && see '^ held '; } >/dev/null
takes_pastes "the console"
