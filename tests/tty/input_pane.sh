#!/usr/bin/env bash
# The debugger's input pane, ghost and status line.

# shellcheck source=tests/tty/tmux.sh
. "$(dirname "${BASH_SOURCE[0]}")/tmux.sh"

opens() { enter 'step 100' && press F4 && see '@ +100 +\. \. \. \. +\. +\. \. +512 +512'; }

toggles_by_key() {
    press Up Up d && see '^\(crimson\) keys \+D at 98' && see ' 98 +\. \. \. D ' && see '^ held +tick 100 ' &&
        press f d && see ' 98 +\. \. \. \. LMB'
}

undoes() { press u && see ' 98 +\. \. \. D LMB' && press u y y && see ' 98 +\. \. \. \. LMB'; }

# At 80x24, tick 100 is on row 9 and the column of W is 41.
toggles_by_click() {
    click 41 11 && see ' 102 +W \. ' && see '^ held +tick 103 ' && click 35 9 && see '^ held +tick 100 '
}

aims_by_click() { click 1 2 && see '^\(crimson\) aim 18, 37 at 100' && see ' 100 .* 18 +37'; }

closes() {
    press Escape && enter 'assert at(103, player.pos_y) < at(102, player.pos_y)' && enter 'print shots_fired' &&
        see '^shots_fired = 1$' && lacks 'assertion failed' && press F4 F4 && see 'player\.health'
}

start crimson debug
see '^ held ' >/dev/null
check "F4 opens the pane at the tick shown" opens
check "a key toggles an input on the chosen row" toggles_by_key
check "which can be undone and redone" undoes
check "a click toggles one, and the arena moves past it" toggles_by_click
check "a click in the arena aims" aims_by_click
check "Esc goes back to the prompt, and F4 hides the pane" closes

shows_a_long_dt() {
    enter 'dt 16.666666' && see '^ held .* dt 16\.666666' && enter 'console open' && enter 'pause on' &&
        enter 'freeze on' && enter 'bot on' && enter stepi &&
        see '^ held +tick 101 .*console.*pause.*freeze.* dt 16\.666666 .*bot'
}
check "the status line has room for a long dt" shows_a_long_dt
