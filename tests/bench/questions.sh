# shellcheck shell=bash disable=SC2154 # tests/bench/run sets $captures and $scratch
# Questions about a whole run, beside a replay of it; and changes made in a loop.

# twenty_times COMMAND: the processor's seconds to go to the end of `typical` and run it 20 times.
twenty_times() {
    # shellcheck disable=SC2016
    measure '%U %S' ./crimson debug "$captures/bench/typical.json.gz" -e 'goto end' \
        -e 'for $i in 1..20' -e "$1" -e end | awk '{ print $1 + $2 }'
}

idle=$(twenty_times 'print tick') replays=$(twenty_times verify)

# No creature ever has slot 383, so all of the run is read for it.
for question in 'life creatures[383]' 'life creatures[7]' 'events 0 end where amount > 100' \
    'events 0 end where 1'; do
    awk -v total="$(twenty_times "$question")" -v idle="$idle" -v replays="$replays" \
        -v name="$question" 'BEGIN {
        printf "%s: %.2f times a replay (target 1.5)\n", name, (total - idle) / (replays - idle)
    }'
done

# shellcheck disable=SC2016
for change in 'keys W at $i*2-1' 'keys W at 2*($n-$i)' $'goto random(2*$n)\ngive shotgun'; do
    for rounds in 500 4000 32000; do
        echo "$rounds rounds of ${change/$'\n'/; }: $(measure '%U s' ./crimson debug -e 'new tutorial' \
            -e "set \$n = $rounds" -e 'step 2*$n' -e 'for $i in 1..$n' -e "$change" -e end \
            -e 'goto end' -e 'print rng_state' 2>/dev/null)"
    done
done
