#!/usr/bin/env bash
# The captures replay exactly at each width of vector but the widest, which captures.sh has tried.
# The hour-long one would take longer than all the rest, so it is left to build-aux/matrix.

# shellcheck source=tests/tap.sh
. "$(dirname "${BASH_SOURCE[0]}")/tap.sh"

narrow=$TOP_BUILDDIR/tests/matrix/narrow
mapfile -t captures < <(find "$TOP_SRCDIR/tests/captures" -name '*.json*' ! -name 'hour.*')
widths=(1)
for lanes in 4 8 16; do
    if LANES=$lanes "$narrow" --version >/dev/null 2>&1; then widths+=("$lanes"); fi
done

check 'a width that no processor has is refused' gives 77 'LANES must be' env LANES=5 "$narrow" --version
for lanes in "${widths[@]}"; do
    [[ $lanes == 1 || $lanes != "${widths[-1]}" ]] || continue
    check "${#captures[@]} captures match at a width of $lanes" gives 0 "${#captures[@]} passed" \
        env LANES="$lanes" "$narrow" replay verify --exact "${captures[@]}"
done
