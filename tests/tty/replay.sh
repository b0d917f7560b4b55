#!/bin/bash
# The replay viewer.
# shellcheck source=tests/tty/tmux.sh
. "$(dirname "$0")/tmux.sh"

crimson debug -e 'new survival seed 3' -e 'bot on' -e 'step 7200' -e 'save run.json' >/dev/null

opens_playing() {
    start crimson replay play run.json --at 3600
    see 'Playing +1x .* -0:5[0-9] +tick'
}
check "it starts at once, at --at" opens_playing

step_and_seek() {
    press Space Home && see 'Paused.* tick 0$' && press Right . . , && see 'tick 301$' &&
        press NPage && see 'tick 3901$' && click 57 24 && see 'End.* tick 7200$'
}
check "it pauses, steps both ways, and seeks by key and by the bar" step_and_seek

speeds() {
    press - - - && see ' 0\.25x' && press + + + + + + + && see ' 16x' && press Left Space &&
        see 'End.* tick 7200$'
}
check "its speed goes from 0.25x to 16x, and it stops at the end" speeds

debug_here() {
    press PPage d && enter 'print tick + 1' && see '= 3601' &&
        type_text 'back 100' && press Enter '`' && see 'Paused.* tick 3500$'
}
check "the debugger opens here, and the viewer goes on from where it is left" debug_here

take_over() {
    press t && see 'HELD.*tick 3500' && press p && see 'wasd move' && press C-c && ends 0 &&
        zcat "$HOME"/.local/state/crimson/suspended/* | json_holds .metadata.assisted
}
check "a run is taken over, and earns nothing" take_over

echo '{' >bad.json
check "a bad file is refused by name" gives 2 bad.json crimson replay play bad.json
