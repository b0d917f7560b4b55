#!/usr/bin/env bash
# Without a terminal, the full-screen program says what to do and sends no control codes.
# shellcheck source=tests/tap.sh
. "$(dirname "$0")/../tap.sh"

check "the menu points to ssh -t" gives 2 "ssh -t" crimson </dev/null
check "so does play" gives 2 "ssh -t" crimson play </dev/null
check "nothing goes to standard output" is_silent 2 crimson play </dev/null
