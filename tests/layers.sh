#!/usr/bin/env bash
# The rules of the source tree's shape, as docs/architecture.md gives them.

# shellcheck source=tests/tap.sh
. "$(dirname "${BASH_SOURCE[0]}")/tap.sh"

cd "$TOP_SRCDIR" || exit

none() { ! "$@"; }

above=()
for layer in cli screens term debug store render capture run scene base; do
    if ((${#above[@]})); then
        check "src/$layer includes no layer above it" \
            none grep -rnE "#include \"(src/)?($(IFS='|' && echo "${above[*]}"))/" "src/$layer" --include='*.[ch]'
    fi
    above+=("$layer")
done

check "sim includes nothing from src" none grep -rnP '#include "(?!sim/|data/)' sim --include='*.[ch]'
check "only src/term includes curses or libedit" \
    none grep -rnE '#include <(n?curses|term|histedit|editline)[./w]' sim src --include='*.[ch]' --exclude-dir=term
check "sim allocates nothing, opens nothing and reads no clock" \
    none grep -rnE '\b([mc]alloc|realloc|strdup|fopen|f?printf|time|clock|rand|getenv)\([^)]' sim --include='*.[ch]'

small_members_have_rows() {
    local member
    for member in $(sed -nE 's/^ +(bool|char|u?int(8|16)_t) ([^;(]*);.*/\3/p' sim/world.h | sed 's/\[[^]]*\]//g' | tr , ' '); do
        grep -qE "[ .]${member}[,)]" sim/field_table.c || ! echo "$member has no row" || return
    done
}
check "every flag and byte of World has a row in the table of fields" small_members_have_rows
