# shellcheck shell=bash disable=SC2154 # tests/bench/run sets $captures and $scratch
# Questions about a whole run, beside a replay of it.

# The first two are the yardstick. No creature ever has slot 383, so all of the run is read for it.
questions=('print tick' verify 'life creatures[383]' 'life creatures[7]'
    'events 0 end where amount > 100' 'events 0 end where 1')

# All at once on one core, so that whatever else slows the machine slows each alike.
core=$(taskset -cp $$ | grep -o '[0-9]*$')
for i in "${!questions[@]}"; do
    # shellcheck disable=SC2016
    /usr/bin/time -o "$scratch/asked.$i" -f '%U %S' taskset -c "$core" ./crimson debug \
        "$captures/bench/typical.json.gz" -e 'goto end' -e 'for $i in 1..20' -e "${questions[i]}" \
        -e end >/dev/null &
done
wait
for ((i = 2; i < ${#questions[@]}; i++)); do
    awk -v name="${questions[i]}" '{ time[NR] = $1 + $2 } END {
        printf "%s: %.2f times a replay (target 1.5)\n", name, (time[3] - time[1]) / (time[2] - time[1])
    }' "$scratch"/asked.{0,1,"$i"}
done
