#!/bin/bash
# A kiosk behind the documented sshd block: play, drop the link, resume, and try the other doors.
# shellcheck source=tests/tty/sshd.sh
. "$(dirname "$0")/sshd.sh"

# It must hold even on a server that allows everything to everyone else.
in_force_for() {
    printf '%s\n' "HostKey $scratch/host_key" 'X11Forwarding yes' 'PermitTunnel yes' | cat - block >lax &&
        "${sshd[@]}" -T -f lax -C "user=$1" >in_force || return
    for line in "${@:2}"; do grep -Fx "$line" in_force || ! echo "no $line" || return; done
}
check "the documented block shuts every other door" in_force_for play \
    'forcecommand /usr/local/bin/crimson --kiosk' 'permitemptypasswords yes' 'permittty yes' \
    'permituserrc no' 'disableforwarding yes' 'x11forwarding no' 'allowagentforwarding no' \
    'permittunnel no' 'maxsessions 1' 'unusedconnectiontimeout 10' 'clientaliveinterval 10'
check "and changes nothing for anyone else" in_force_for other \
    'forcecommand none' 'permitemptypasswords no' 'x11forwarding yes'

suspended=$HOME/.local/share/crimson/players/ann/suspended

# This waits out its ten seconds while the rest goes on.
"${connect[@]}" -N 2>unused.log &
unused=$!

give_name() { start "${connect[@]}" && see Name && enter ann; }

play() {
    give_name && see 'Claim it' && press Enter && see 'Write this code down' &&
        code=$(screen | grep -Eo '[A-Z2-9]{5}-[A-Z2-9]{5}') && press Enter && click_on Survival &&
        see 'wasd move' && press d f && see 'auto-aim: on' && see '0:0[2-9]'
}
check "a visitor claims a name and plays" play

is_saved() { compgen -G "$suspended/*.json.gz"; }
drop() {
    kill -KILL "$(program_pid)" && eventually is_saved && crimson replay verify --exact "$suspended"
}
check "a dropped connection saves the run" drop

resume() {
    local tick
    tick=$(zcat "$suspended"/*.json.gz | jq .metadata.duration_ticks)
    give_name && see Code && enter "$code" && see '▸ Resume your run' &&
        press Enter && see "HELD.*tick $tick " && press p && see 'wasd move' && press Escape &&
        see Paused && press q && ends 0
}
check "they come back, and resume it where it stopped" resume

check "without -t, and whatever the command, they are told what to do" \
    gives 2 "ssh -t" "${connect[@]}" -n id
check "sftp gets the kiosk, and no files" gives 2 "" "${connect[@]}" -n -s sftp
check "nothing is forwarded" \
    gives 255 "administratively prohibited" "${connect[@]}" -n -W "127.0.0.1:$port"

is_cut_off() { eventually is_gone "$unused" && grep 'terminating inactive connection' sshd.log; }
check "a connection that starts no session is closed" is_cut_off
