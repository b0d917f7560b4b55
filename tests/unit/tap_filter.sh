#!/usr/bin/env bash
# Runs a unit test. cmocka 1.1.5 writes a skip as "not ok", which TAP counts as a failure.
set -o pipefail
"$@" | sed 's/^not \(ok [0-9]* # SKIP \)/\1/'
