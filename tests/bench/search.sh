# shellcheck shell=bash disable=SC2154 # tests/bench/run sets $scratch and $captures
# Looking ahead.

# solve_speed QUEST: the search's ticks, beside the step alone on the line that it found.
solve_speed() {
    local spent stepping
    spent=$(/usr/bin/time -f '%U %S' ./crimson solve quest "$1" -o "$scratch/solved.json" --jobs 1 --json \
        2>&1 >"$scratch/answer")
    stepping=$(./crimson bench "$scratch/solved.json")
    awk -v quest="$1" -v spent="$spent" -v tried="$(jq .ticks_tried "$scratch/answer")" '{
        split(spent, times)
        rate = tried / (times[1] + times[2])
        printf "solving %s: %.0f ticks/s, %.2f of the step alone (target 0.7)\n", quest, rate, rate / $(NF - 1)
    }' <<<"$stepping"
}

for quest in 1.8 2.6 4.7; do solve_speed $quest; done

echo "two jobs: $(speed_up ./crimson solve quest 2.6 -o "$scratch/solved.json") times one (target 1.7)"

for effort in 8 40; do
    echo "memory, at effort $effort: $(measure '%M kB' ./crimson solve quest 2.10 -o "$scratch/solved.json" \
        --effort $effort) (target 500 MB)"
done

for death in basics/4-eaten rush/run-1 survival/run-3; do
    echo "rescuing $death: $(measure '%e s' ./crimson debug "$captures/$death.json.gz" -e rescue) (target 2)"
done
