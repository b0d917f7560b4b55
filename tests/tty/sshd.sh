# shellcheck shell=bash
# A kiosk behind a real sshd, on loopback with throw-away keys. Source this in place of tmux.sh.
# "${connect[@]}" logs in to it.

# shellcheck source=tests/tty/tmux.sh
. "$(dirname "${BASH_SOURCE[0]}")/tmux.sh"

unpacked=${CRIMSON_SSHD:-$TOP_BUILDDIR/sshd}/usr
sshd=$(PATH=$unpacked/sbin:$PATH:/usr/sbin command -v sshd)
if [[ -z $sshd ]]; then
    tap_count=1
    echo "ok 1 # SKIP there is no sshd; build-aux/unpack-sshd fetches one"
    exit
fi
((EUID != 0)) || mkdir -p /run/sshd # it insists on this when it is root

# "${sshd[@]}" runs it. One that was only unpacked must be shown its parts, and the user that its
# package would have added. Its list of users also makes the scratch folder home to a login.
if [[ $sshd == "$unpacked"/* ]]; then
    printf '%s\n' "$(id -un):x:$(id -u):$(id -g)::$HOME:/bin/sh" sshd:x:65534:65534::/:/bin/false >passwd
    sshd=(env LD_PRELOAD=libnss_wrapper.so NSS_WRAPPER_PASSWD="$scratch/passwd" NSS_WRAPPER_GROUP=/etc/group "$sshd")
    for part in session auth; do # from OpenSSH 9.8 and 10.0
        [[ ! -e $unpacked/lib/openssh/sshd-$part ]] || sshd+=(-o "Sshd${part}Path=$unpacked/lib/openssh/sshd-$part")
    done
fi

ssh-keygen -q -t ed25519 -N '' -f host_key
ssh-keygen -q -t ed25519 -N '' -f player_key
echo "kiosk $(cat host_key.pub)" >known_hosts
# The block that docs/ssh.md prints.
# shellcheck disable=SC2016
sed -n '/```sshd_config/,/```$/{/```/!p;}' "$TOP_SRCDIR/docs/ssh.md" >block

if ssh -V 2>&1 | grep -Eq '^OpenSSH_([0-8]\.|9\.[01][^0-9])'; then
    tap_count=1
    echo "ok 1 # SKIP the documented block needs OpenSSH 9.2"
    exit
fi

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
    "${sshd[@]}" -D -f "$scratch/sshd_config" -E "$scratch/sshd.log" -p "$port" &
    server=$!
    eventually listens_or_quit && [[ -s sshd.pid ]]
}
stop_server() { kill "$server" 2>/dev/null; }
at_exit stop_server
start_server() { listen || listen || listen || ! cat sshd.log; }
check "sshd starts" start_server
[[ -s sshd.pid ]] || exit

# shellcheck disable=SC2034
connect=(ssh -F /dev/null -p "$port" -i player_key -o IdentitiesOnly=yes -o IdentityAgent=none
    -o BatchMode=yes -o HostKeyAlias=kiosk -o UserKnownHostsFile=known_hosts 127.0.0.1)
