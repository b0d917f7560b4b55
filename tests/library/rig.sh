# shellcheck shell=bash
# What the tests of the two libraries share.

# shellcheck source=tests/tap.sh
. "$(dirname "${BASH_SOURCE[0]}")/../tap.sh"

# The functions that sim.h declares, sorted.
declared() { sed -nE 's/^[a-zA-Z].*[ *](sim_[a-z_]+)\(.*/\1/p' "$TOP_SRCDIR/sim/sim.h" | sort; }

# exported NM-ARGUMENT...: the global names that a library defines, less those that ASan adds.
exported() { nm -gP "$@" | awk 'NF > 2 && $2 !~ /^[Uvw]$/ && !/asan/ { sub(/^_/, ""); print $1 }' | sort; }

# build_guest LIBRARY
build_guest() {
    # shellcheck disable=SC2086 # each is several words
    ${CC:-cc} ${CFLAGS-} -std=c99 -pedantic -Werror -I"$TOP_SRCDIR/sim" -o guest \
        "$TOP_SRCDIR/tests/library/guest.c" "$1" -lm
}

# plays_as_the_bot MODE NUMBER: the guest's capture verifies, and is the debugger's own run.
plays_as_the_bot() {
    ./guest "$2" >"$1.json" && gives 0 "PASS: All 600 ticks match" crimson replay verify --exact "$1.json" &&
        crimson debug -e "new $1 seed 1" -e 'give ion_rifle' -e 'set player.health 62.5' -e 'bot on' \
            -e 'step 600' -e dump >debugged &&
        same_output tail -n 1 debugged -- crimson debug "$1.json" --at 600 -e dump
}
