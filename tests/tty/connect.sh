#!/bin/bash
# connect through a real sshd and a bad link: to the documented kiosk, and to an ordinary account.
# shellcheck source=tests/tty/sshd.sh
. "$(dirname "$0")/sshd.sh"

mkdir link own
data=$HOME/.local/share/crimson

# An ssh that finds this sshd, behind a round trip of 200 ms or more.
mkdir bin
cat >bin/ssh <<END
#!/bin/sh
exec $TOP_BUILDDIR/tests/tty/relay $scratch/link 100 30 $(command -v ssh) ${connect[*]:1:${#connect[@]}-2} "\$@"
END
chmod +x bin/ssh
call() { start env HOME="$scratch/own" PATH="$scratch/bin:$PATH" crimson connect 127.0.0.1 "$@"; }
servers_tick() { crimson live --json | jq .tick; }
server_passes() { (($(servers_tick) > $1)) 2>/dev/null; }

visit() {
    call && see Name && enter ann && see 'Claim it' && press Enter && see 'Write this code down' &&
        code=$(screen | grep -Eo '[A-Z2-9]{5}-[A-Z2-9]{5}') && press Enter && click_on Options &&
        see 'Key bindings' && press Right Escape && [[ -s own/.config/crimson/crimsonrc ]] &&
        click_on Survival && see 'wasd move' && press f && eventually server_passes 30
}
check "a kiosk's visitor claims a name, sets their own options and plays" visit

stall() { touch link/stall && time_passes && time_passes && time_passes; }
check "they play on through a stall" stall

cut() {
    local stalled_at
    stalled_at=$(servers_tick)
    touch link/cut && see 'Link lost' && rm link/stall link/cut && lose 'Link lost' &&
        eventually server_passes $((stalled_at + 120)) && press Escape && see Paused && press q &&
        ends 0 && see 'kept on the server' &&
        crimson replay verify --exact "$data/players/ann/suspended" &&
        zcat "$data"/players/ann/suspended/*.json.gz | json_holds '.metadata.assisted != true'
}
check "and when it drops they are let back in, with nothing lost and the run still ranked" cut

names_seed() {
    call play --seed 1 && see Name && enter ann && see Code && enter "$code" && ends 2 &&
        see "chooses each run's seed"
}
check "a visitor can't name a seed" names_seed

stop_server
sed -i -e '/ForceCommand/d' -e "s|SetEnv|SetEnv HOME=$HOME PATH=${CRIMSON%/*}:/usr/bin:/bin|" sshd_config
rm -f sshd.pid
check "sshd starts again, for an ordinary account" start_server
sed -i -E "s/ -p [0-9]+ / -p $port /" bin/ssh

together() {
    call play --invite --quest 1.1 && see 'Waiting for player two' && on guest start crimson join &&
        on guest see 'with ' && lose 'Get ready' && eventually server_passes 30 &&
        enter '' && enter hello && on guest see hello
}
check "a player through connect and one at a plain terminal share a run, and talk" together

host_returns() {
    touch link/cut && on guest see 'Waiting for .* to come back' && rm link/cut &&
        on guest lose 'Waiting' && on guest time_passes && time_passes
}
check "the guest waits for a host whose link drops" host_returns

leaves_clean() {
    start crimson connect --via "echo '$(crimson serve </dev/null 2>/dev/null)'; yes" && ends 2 &&
        see 'talking nonsense' && [[ $(tm display -p -t "$pane" '#{alternate_on}#{mouse_any_flag}') == 00 ]]
}
check "a server that talks nonsense is left, and so is the terminal, clean" leaves_clean
