#!/bin/bash
# A run waits for a player who has gone, however they went.
# shellcheck source=tests/tty/tmux.sh
. "$(dirname "$0")/tmux.sh"

loses_focus() {
    start crimson play --mode tutorial
    see 'wasd move +qezc diagonally' && lacks 'Link delay' && type_text $'\e[O' && see PAUSED &&
        type_text $'\e[I' && press . && see PAUSED && press p && lose PAUSED && time_passes
}
check "losing the focus pauses, until the player says" loses_focus

# The client is in a pane of the same server, and dies as it would with its SSH connection.
drop_a_client() {
    on other start cat && on bystander start env -u TMUX tmux -S "$scratch/tmux" attach -t other
    on client start env -u TMUX tmux -S "$scratch/tmux" attach -t game && on client see 'wasd move' &&
        time_passes && lacks PAUSED && kill -HUP "$(on client program_pid)" && see PAUSED
}
check "so does the loss of a tmux session's last client, though another session has one" drop_a_client

# screen shows it by the mode of its socket, as tmux does.
drop_screen() {
    touch 1.session && chmod u+x 1.session && start env -u TMUX SCREENDIR="$PWD" STY=1.session crimson play &&
        see 'wasd move' && chmod u-x 1.session && see PAUSED
}
check "or of screen's" drop_screen

bitten_in_silence() {
    start env SSH_TTY=/dev/pts/elsewhere crimson play --mode survival --seed 1
    see 'wasd move' && press : && enter 'set player.health 1000' && enter 'spawn alien_boss 540 512' &&
        press Escape && see 'link may be down' && see PAUSED
}
check "behind mosh, bites that no key answers pause it" bitten_in_silence
