#!/usr/bin/env bash
# The shared library, from C and from Python.

# shellcheck source=tests/library/rig.sh
. "$(dirname "${BASH_SOURCE[0]}")/rig.sh"

export CRIMSON_SIM=$TOP_BUILDDIR/$SHARED_LIBRARY LD_LIBRARY_PATH=$TOP_BUILDDIR \
    DYLD_LIBRARY_PATH=$TOP_BUILDDIR

if [[ $SHARED_LIBRARY == *.dylib ]]; then
    check "it shows sim.h's names and no others" same_output declared -- exported "$CRIMSON_SIM"
else
    check "it shows sim.h's names and no others" same_output declared -- exported -D "$CRIMSON_SIM"
    check "it has a soname" gives 0 "soname: [libcrimson-sim.so.1]" readelf -d "$CRIMSON_SIM"
fi
check "a program may have names that the core has" build_guest "$CRIMSON_SIM"
check "that program plays Rush as the debugger's bot does" plays_as_the_bot rush 2

# ASan's runtime must be the first thing that a process loads.
asan_runtime() {
    [[ ${CFLAGS-} == *-fsanitize=address* ]] || return 0
    ldd "$CRIMSON_SIM" | grep -o '/[^ ]*libasan[^ ]*' || $CC -print-file-name="libclang_rt.asan-$(uname -m).so"
}

policy() {
    LD_PRELOAD=$(asan_runtime) ASAN_OPTIONS=detect_leaks=0 python3 "$TOP_SRCDIR/docs/examples/policy.py" "$@"
}

saves_its_best() {
    local score ticks
    policy best.json 2 >said && read -r _ _ _ _ score _ ticks _ <said &&
        gives 0 "PASS: All $ticks ticks match" crimson replay verify --exact best.json &&
        json_holds ".final | .score == $score and .kills > 20" best.json &&
        json_holds 'any(.commands[]; .command | startswith("pick"))' best.json
}
check "the Python example plays, takes perks, and saves a capture that verifies" saves_its_best

# The adapter calls the program, which has a runtime of its own.
adapts() {
    mkdir bin && printf '#!/bin/sh\nexec env -u LD_PRELOAD "%s" "$@"\n' "$CRIMSON" >bin/crimson &&
        chmod +x bin/crimson &&
        PATH=$PWD/bin:$PATH crimson fuzz --runs 5 --every 50 --against "LD_PRELOAD=$(asan_runtime) ASAN_OPTIONS=detect_leaks=0 \
        python3 '$TOP_SRCDIR/docs/examples/adapter.py'"
}
check "the example of an adapter agrees with the fuzzer's runs" gives 0 "nothing was found" adapts
