#!/bin/bash
# A kiosk behind a real sshd, on loopback with throw-away keys: play, drop the link, and resume.
# shellcheck source=tests/tty/tmux.sh
. "$(dirname "$0")/tmux.sh"

sshd=$(PATH=$PATH:/usr/sbin command -v sshd)
if [[ -z $sshd ]]; then
    tap_count=1
    echo "ok 1 # SKIP there is no sshd"
    exit
fi
((EUID != 0)) || mkdir -p /run/sshd # it insists on this when it is root

ssh-keygen -q -t ed25519 -N '' -f host_key
ssh-keygen -q -t ed25519 -N '' -f player_key
echo "kiosk $(cat host_key.pub)" >known_hosts
# The block that docs/ssh.md prints.
# shellcheck disable=SC2016
sed -n '/```sshd_config/,/```$/{/```/!p;}' "$TOP_SRCDIR/docs/ssh.md" >block

# It must hold even on a server that allows everything to everyone else.
in_force_for() {
    printf '%s\n' "HostKey $scratch/host_key" 'X11Forwarding yes' 'PermitTunnel yes' | cat - block >lax &&
        "$sshd" -T -f lax -C "user=$1" >in_force || return
    for line in "${@:2}"; do grep -Fx "$line" in_force || ! echo "no $line" || return; done
}
if ssh -V 2>&1 | grep -Eq '^OpenSSH_([0-8]\.|9\.[01][^0-9])'; then
    tap_count=1
    echo "ok 1 # SKIP the documented block needs OpenSSH 9.2"
    exit
fi
check "the documented block shuts every other door" in_force_for play \
    'forcecommand /usr/local/bin/crimson --kiosk' 'permitemptypasswords yes' 'permittty yes' \
    'permituserrc no' 'disableforwarding yes' 'x11forwarding no' 'allowagentforwarding no' \
    'permittunnel no' 'maxsessions 1' 'unusedconnectiontimeout 10' 'clientaliveinterval 10'
check "and changes nothing for anyone else" in_force_for other \
    'forcecommand none' 'permitemptypasswords no' 'x11forwarding yes'

# The same block for this user, by key alone, and with the program called as sshd calls a shell.
ln -s "$CRIMSON" crimson-kiosk
cat >sshd_config <<END
ListenAddress 127.0.0.1
HostKey $scratch/host_key
AuthorizedKeysFile $scratch/player_key.pub
AuthenticationMethods publickey
PidFile $scratch/sshd.pid
StrictModes no
UsePAM no
Subsystem sftp internal-sftp
END
sed -e "s/User play/User $(id -un)/" \
    -e "s|ForceCommand \(.*\)|ForceCommand exec env HOME=$HOME $scratch/crimson-kiosk -c '\1'|" \
    block >>sshd_config

# sshd writes its pid only once the port is its own, so a port in use is never connected to.
listens_or_quit() { [[ -s sshd.pid ]] || ! kill -0 "$server" 2>/dev/null; }
listen() {
    port=$((20000 + RANDOM % 10000))
    "$sshd" -D -f "$scratch/sshd_config" -E "$scratch/sshd.log" -p "$port" &
    server=$!
    eventually listens_or_quit && [[ -s sshd.pid ]]
}
stop_server() { kill "$server" 2>/dev/null; }
at_exit stop_server
start_server() { listen || listen || listen || ! cat sshd.log; }
check "sshd starts" start_server
[[ -s sshd.pid ]] || exit

connect=(ssh -F /dev/null -p "$port" -i player_key -o IdentitiesOnly=yes -o IdentityAgent=none
    -o BatchMode=yes -o HostKeyAlias=kiosk -o UserKnownHostsFile=known_hosts 127.0.0.1)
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
