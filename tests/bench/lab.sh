# shellcheck shell=bash disable=SC2154,SC2016 # tests/bench/run sets $scratch; $seed is the debugger's
# Sweeps and tests. An input edit is timed by tests/bench/seek.

# sweep_speed SEEDS RUN...: the bot plays each seed to its end, beside the step alone on those runs.
sweep_speed() {
    local sweep=(./crimson sweep "${@:2}" --seeds "1..$1" --bot -e continue) spent
    "${sweep[@]}" -e "save $scratch/swept-\$seed.json" --csv tick 2>/dev/null | tail -n +2 >"$scratch/rows"
    spent=$(measure '%U %S' "${sweep[@]}" --jobs 1 2>/dev/null)
    cut -d , -f 1 "$scratch/rows" | xargs -I @ ./crimson bench "$scratch/swept-@.json" |
        paste -d ' ' "$scratch/rows" - | awk -F '[ ,]' -v name="${*:2}" -v spent="$spent" '
        { ticks += $3; stepping += $3 / $(NF - 1) }
        END {
            split(spent, times)
            seconds = times[1] + times[2]
            printf "sweeping %s: %.0f ticks/s, %.2f of the step alone (target 0.5)\n", name,
                ticks / seconds, stepping / seconds
        }'
}

sweep_speed 6 survival
sweep_speed 20 rush
sweep_speed 20 quest 3.5

echo "two jobs: $(speed_up ./crimson sweep rush --seeds 1..200 --bot -e continue --csv score 2>/dev/null) times one (target 1.8)"

for cases in 1000 100000; do
    echo "memory, sweeping $cases cases: $(measure '%M kB' ./crimson sweep --jobs 2 --seeds "1..$cases" \
        -e step --csv rng_state 2>/dev/null)"
done

mkdir "$scratch/tests"
for seed in {1..1000}; do
    printf 'new rush seed %d\nkeys LMB\nstep 60\nassert shots_fired\nprint tick\n' "$seed" >"$scratch/tests/$seed.crimson"
    echo 'tick = 60' >"$scratch/tests/$seed.out"
done
echo "$(./crimson test "$scratch/tests" | tail -n 1), in $(measure '%e s' ./crimson test "$scratch/tests") (target 1)"
