#!/usr/bin/env bash
# The captures replay exactly at each width of vector but the widest, which captures.sh has tried.
# The hour-long one would take longer than all the rest, so it is left to build-aux/matrix.
# At every width, the bot plays as it did in release 1.0.0.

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

# A run, then the draws, score and place that release 1.0.0 prints after 6,000 ticks of the bot.
while IFS='|' read -r run draws score x; do
    for lanes in "${widths[@]}"; do
        check "the bot plays $run as in 1.0.0 at a width of $lanes" \
            gives 0 "rng_calls = $draws"$'\n'"score = $score"$'\n'"player[0].pos_x = $x" \
            env LANES="$lanes" "$narrow" debug -e "new $run" -e 'bot on' -e 'step 6000' \
            -e 'print rng_calls' -e 'print score' -e 'print player[0].pos_x'
    done
done <<'END'
survival seed 1|47338|8327|60.646446
rush players 2 seed 2|57644|26526|986.4954
quest 3.4 seed 3|34385|24000|892.08264
END
