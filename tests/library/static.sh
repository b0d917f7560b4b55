#!/usr/bin/env bash
# The static library, as another program meets it.

# shellcheck source=tests/library/rig.sh
. "$(dirname "${BASH_SOURCE[0]}")/rig.sh"

library=$TOP_BUILDDIR/libcrimson-sim.a

check "it shows sim.h's names and no others" same_output declared -- exported "$library"
check "a program may have names that the core has" build_guest "$library"
export LC_ALL=C
check "that program plays Survival as the debugger's bot does" plays_as_the_bot survival 1
check "and Typ-o" plays_as_the_bot typo 4

# Turkish has a decimal comma, and its capital I is not that of i.
in_turkish() {
    local turkish=(env LC_ALL=tr_TR.ISO8859-9)
    if [[ -d /usr/share/i18n ]]; then # glibc, whose locales are compiled as they are needed
        localedef -i tr_TR -f ISO-8859-9 "$scratch/tr_TR.ISO8859-9" || return
        turkish+=("LOCPATH=$scratch")
    fi
    "${turkish[@]}" ./guest 1 2>said | cmp - survival.json && grep 'still 0,5' said
}
check "its locale changes nothing, and stays its own" in_turkish

documented() {
    local name
    for name in $(declared); do
        grep -q "^\.Nm $name\b" "$TOP_SRCDIR/man/crimson-sim.3" && echo "$name"
    done
}
check "crimson-sim(3) has every function" same_output declared -- documented
