#!/usr/bin/env bash
# What connect and serve say when the other end is not what they need. Neither has a terminal here.

# shellcheck source=tests/tap.sh
. "$(dirname "${BASH_SOURCE[0]}")/tap.sh"

refuses() { gives 2 "$1" crimson connect "${@:2}"; }
greeting=$(crimson serve </dev/null 2>/dev/null)

check "serve greets first" grep -Ex 'crimson serve: protocol [0-9]+, rules [0-9]+, release .+' <<<"$greeting"
check "and is told of a client that doesn't" gives 2 "is not 'crimson connect': it said 'y'" \
    bash -c 'yes | crimson serve'

mkdir bin
printf '#!/bin/sh\necho "$*" >&2\nexit 255\n' >bin/ssh
chmod +x bin/ssh
with_own_ssh() { PATH=$scratch/bin:$PATH "$@"; }
check "connect runs ssh" with_own_ssh refuses "-T ann@example.org crimson serve" ann@example.org
check "and says when that fails" with_own_ssh refuses "could not reach example.org" example.org
check "a host can't be an option" with_own_ssh refuses "is not a host" -- -oProxyCommand=id
check "nor can it look like one" with_own_ssh refuses "unknown option" -oProxyCommand=id
check "it needs a host" refuses "give a host"
check "and knows what may follow" with_own_ssh refuses "did you mean 'watch'" example.org wacth
check "a run's options need play" with_own_ssh refuses "go with 'play'" example.org join --seed 1

check "no crimson" refuses "has no crimson" --via 'no-such-crimson serve'
check "no crimson, after a banner" refuses "has no crimson" --via 'echo hello; no-such-crimson'
check "a banner" refuses "prints a banner before crimson starts ('Welcome')" \
    --via 'echo Welcome; crimson serve'
check "an older release" refuses "older than 1.2" --via 'crimson sevre'
check "another program" refuses "is not 'crimson serve': it said 'hello'" --via 'echo hello'
check "one that never stops" refuses "is not 'crimson serve': it said 'y'" --via yes
check "another protocol" refuses "speaks protocol 99 (crimson 9.0)" \
    --via 'echo "crimson serve: protocol 99, rules 1, release 9.0"'
check "other rules" refuses "has revision 99 of the rules (crimson 9.0)" \
    --via "echo '${greeting%%, rules*}, rules 99, release 9.0'"
check "another release that agrees on both gets as far as the screen" refuses "needs a terminal" \
    --via "echo '${greeting%%, release*}, release 9.0'"
check "what the far end prints stays text" refuses "?[2Jout" \
    --via 'printf "\033[2Jout\n"'
check "on its standard error too" refuses "?[2Jerr" --via 'printf "\033[2Jerr\n" >&2'

asked_for_serve() { SSH_ORIGINAL_COMMAND='crimson serve' "$@" </dev/null; }
check "a kiosk serves through its ForceCommand" gives 2 "$greeting" asked_for_serve crimson --kiosk
check "and as a login shell" gives 2 "$greeting" bash -c 'crimson -c "crimson serve" </dev/null'
