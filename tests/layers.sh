#!/usr/bin/env bash
# The rules of the source tree's shape, as docs/architecture.md gives them.

# shellcheck source=tests/tap.sh
. "$(dirname "${BASH_SOURCE[0]}")/tap.sh"

cd "$TOP_SRCDIR" || exit

layers=(sdl cli screens ui remote play devices input term match lab debug search expr net store wire render sound capture run scene base)

check "the folders of src are these layers" \
    diff <(printf 'src/%s/\n' "${layers[@]}" | sort) <(printf '%s\n' src/*/ | sort)

above=${layers[0]}
for layer in "${layers[@]:1}"; do
    check "src/$layer includes no layer above it" \
        finds_none -rnE "#include \"(src/|(\.\./)+)?($above)/" "src/$layer" --include='*.[ch]'
    above+="|$layer"
done

check "sim includes nothing from src" finds_none -rnP '#include "(?!sim/|data/)' sim --include='*.[ch]'
check "only src/term includes curses or libedit" \
    finds_none -rnE '#include <(n?curses|term|histedit|editline)[./w]' sim src --include='*.[ch]' --exclude-dir=term
check "sim allocates nothing, opens nothing and reads no clock" \
    finds_none -rnE '\b([mc]alloc|realloc|strdup|fopen|f?printf|time|clock|rand|getenv)\([^)]' sim --include='*.[ch]'
check "every lock is taken by descriptor_lock(), which knows of file systems with none" \
    finds_none -rnE '\bflock\([^)]' src --include='*.c' --exclude=descriptor.c

no_folder_is_crowded() {
    find sim src -name '*.c' | sed 's|/[^/]*$||' | sort | uniq -c |
        awk '$1 > 18 { print; crowded = 1 } END { exit crowded || NR < 2 }'
}
check "no folder has more than 18 sources" no_folder_is_crowded

# Inside one, the code before the line ends with a brace, a comma or an equals sign.
only_tables_are_included_in_initialisers() {
    find sim src tests -name '*.[ch]' -exec awk '
        FNR == 1 { inside = 0 }
        /^#include/ && inside && !/"data\// { print FILENAME ":" FNR ": " $0; stray = 1 }
        { sub(/ *\/\*.*/, "") }
        !/^(#| +\*|$)/ { inside = /[{,=]$/ }
        END { exit stray }' {} +
}
check "no #include but a table's stands inside an initialiser" only_tables_are_included_in_initialisers

small_members_have_rows() {
    local member members
    members=$(sed -nE 's/^ +(bool|char|u?int(8|16)_t) ([^;(]*);.*/\3/p' sim/world.h | sed 's/\[[^]]*\]//g' | tr , ' ')
    [[ $members == *plague_infected* ]] || ! echo "sim/world.h was not understood" || return
    for member in $members; do
        grep -qE "[ .]${member}[,)]" sim/fields/table.c || ! echo "$member has no row" || return
    done
}
check "every flag and byte of World has a row in the table of fields" small_members_have_rows
