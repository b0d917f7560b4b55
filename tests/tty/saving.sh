#!/bin/bash
# What the player is told when saving goes wrong, and a run that outlives its terminal.
# shellcheck source=tests/tty/tmux.sh
. "$(dirname "$0")/tmux.sh"

data=$HOME/.local/share/crimson
mkdir -p "$data" "$HOME/.config/crimson"

hang_up_and_resume() {
    local banner
    start crimson play --seed 1
    see 'wasd move' && time_passes && press p && see PAUSED &&
        banner=$(screen | grep -Eo 'tick [0-9]+ ') && hang_up && start crimson &&
        see '▸ Resume your run' && press Enter && see "HELD.*$banner"
}
check "a hang-up saves the run, and the next start offers it, held" hang_up_and_resume

give_up() {
    press Escape && click_on 'Give up' && see 'Are you sure' && press y && see 'Given up' &&
        see 'What next' && click_on 'Back to the menu' && see 'unofficial remake' && lacks Resume
}
check "giving it up asks, and shows a result" give_up

# Going through a day of ticks takes far longer than the test waits.
leave_while_catching_up() {
    local run=$HOME/.local/state/crimson/suspended/z.json.gz
    echo '{"metadata": {"mode": "survival", "seed": 1, "duration_ticks": 5000000}}' | tee before >"$run"
    start crimson
    see '▸ Resume your run' && press Enter && see 'Catching up' && press C-c && ends 0 &&
        cmp before "$run" && rm "$run"
}
check "a long run shows its progress as it resumes, and is safe if left meanwhile" leave_while_catching_up

damaged() {
    echo '{"format":' >"$data/profile.json"
    start -x 160 -y 50 crimson
    see 'set aside as' && press q && ends 2 && see 'crimson: .*profile\.json:2: ' &&
        grep format "$data"/profile.json.damaged-*
}
check "a damaged profile is set aside, and named on the screen and on leaving" damaged

homeless() {
    start env -u HOME crimson play --seed 1
    see 'wasd move' && see 'A crash would lose this run' && time_passes && press C-c && ends 2 &&
        see 'could not save the run in progress'
}
check "with no home it plays, and says what was not saved" homeless

printf 'option snap on\noption colors lots\n' >"$HOME/.config/crimson/crimsonrc"
check "a mistake in crimsonrc is refused by line" gives 2 "crimsonrc:2: colors: 'lots'" crimson

check "the sample replays of release 1 verify" \
    crimson replay verify --exact "$TOP_SRCDIR"/tests/samples/1/{replays,suspended}
