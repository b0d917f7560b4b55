#!/usr/bin/env bash
# What make leaves behind: an installation that works by itself, and a report of any failed test.

# shellcheck source=tests/tap.sh
. "$(dirname "${BASH_SOURCE[0]}")/tap.sh"

prefix=$scratch/root/usr
run_make() { env -u MAKEFLAGS "${MAKE:-make}" -C "$TOP_BUILDDIR" LDCONFIG="touch $scratch/told" "$@"; }
check "make install" run_make install DESTDIR="$scratch/root" prefix=/usr
check "a staged install leaves the loader alone" test ! -e told

check "the installed program debugs and verifies" gives 0 "PASS: All 60 ticks match" sh -c \
    "'$prefix/bin/crimson' debug -e 'step 60' -e 'save run.json' && '$prefix/bin/crimson' replay verify run.json"
[[ ! -x $TOP_BUILDDIR/crimson-sdl ]] ||
    check "the helper is in libexec" gives 2 "is for crimson" "$prefix/libexec/crimson-tty/crimson-sdl"
check "the kiosk's login shell is installed, and takes no orders" \
    gives 2 "needs a terminal" "$prefix/bin/crimson-kiosk" debug -e step
check "the manual and the completion are installed" ls "$prefix"/share/man/man{3/crimson-sim.3,5/crimson-capture.5,5/crimsonrc.5} \
    "$prefix"/share/man/man{6/crimson.6,6/crimson-kiosk.6,7/crimson-debugger.7} "$prefix/share/bash-completion/completions/crimson"

build_example() {
    local flags
    flags=$(PKG_CONFIG_PATH=$prefix/lib/pkgconfig pkg-config --define-variable=prefix="$prefix" --cflags --libs crimson-sim)
    # shellcheck disable=SC2086 # each is several words
    ${CC:-cc} ${CFLAGS-} -std=c99 -pedantic -Werror -o example "$TOP_SRCDIR/docs/examples/step.c" $flags
}
check "the example builds against the installed library" build_example

expected=$(crimson debug -e 'new survival seed 7' -e 'give shotgun' -e 'keys LMB' -e 'aim 900 512' -e 'step 600' \
    -e 'print shots_fired' | tail -n 1)
check "it plays the same run as the debugger" gives 0 "${expected:-the debugger said nothing}" ./example

# As configure sets it for --program-suffix=-x.
with_suffix() { run_make "$1" prefix="$scratch/own" program_transform_name='s&$$&-x&'; }
check "make install, with a suffix" with_suffix install
check "the kiosk's link follows it" gives 2 "needs a terminal" own/bin/crimson-kiosk-x debug -e step
check "and so does its completion" gives 0 '_crimson crimson-x' \
    bash -c '. own/share/bash-completion/completions/crimson-x && complete -p crimson-x'
[[ -z ${SHARED_LIBRARY-} || ! -e $TOP_BUILDDIR/$SHARED_LIBRARY ]] || check "the loader is told of the library" test -e told
uninstalls() { with_suffix uninstall && is_silent 0 find own ! -type d; }
check "make uninstall leaves nothing" uninstalls

keeps_the_report() {
    printf 'echo 1..1; echo not ok 1 - planted' >fails.sh
    ! run_make check-TESTS TESTS="$scratch/fails.sh" \
        TEST_SUITE_LOG="$scratch/report.log" && grep planted report.log
}
check "make keeps the report of a failed test" keeps_the_report

# On a machine with only a shell and its usual tools.
play_bare() {
    local tool
    mkdir -p bare
    for tool in awk bash dirname getconf uname; do ln -sf "$(command -v $tool)" bare; done
    PATH=$scratch/bare CRIMSON_BUILD_DIR=$scratch/unbuilt "$TOP_SRCDIR/play"
}
check "without apt, ./play names Homebrew's packages" gives 2 \
    "brew install make autoconf automake pkgconf ncurses libedit jansson zlib libsodium cmocka" play_bare
check "and FreeBSD's" gives 2 \
    "pkg install gmake autoconf automake pkgconf ncurses libedit jansson libsodium cmocka" play_bare
