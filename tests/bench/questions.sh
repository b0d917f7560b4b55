# shellcheck shell=bash disable=SC2154 # tests/bench/run sets $captures and $scratch
# Questions about a whole run, beside a replay of it; and changes made in a loop.

# ten_times COMMAND...: the processor's seconds for ten scripts that open `typical`.
ten_times() {
    # shellcheck disable=SC2016
    measure '%U %S' bash -c 'for _ in {1..10}; do "$@"; done' - \
        ./crimson debug "$captures/bench/typical.json.gz" "${@/#/-e}" | awk '{ print $1 + $2 }'
}

opened=$(ten_times 'goto 0') replayed=$(ten_times 'goto end')

# asked BASE COMMAND...: what the last command costs over BASE.
asked() {
    awk -v base="$1" -v total="$(ten_times "${@:2}")" -v opened="$opened" -v replayed="$replayed" \
        -v name="${*: -1}" 'BEGIN {
        printf "%s: %.2f times a replay (target 1.5)\n", name, (total - base) / (replayed - opened)
    }'
}

asked "$replayed" 'goto end' 'life creatures[383]' # never used, so all of the run is read
asked "$replayed" 'goto end' 'life creatures[7]'
asked "$opened" 'events 0 end where amount > 100'
asked "$opened" 'events 0 end where 1'

# shellcheck disable=SC2016
for change in 'keys W at $i*2-1' 'keys W at 2*($n-$i)' $'goto random(2*$n)\ngive shotgun'; do
    for rounds in 500 4000 32000; do
        echo "$rounds rounds of ${change/$'\n'/; }: $(measure '%U s' ./crimson debug -e 'new tutorial' \
            -e "set \$n = $rounds" -e 'step 2*$n' -e 'for $i in 1..$n' -e "$change" -e end \
            -e 'goto end' -e 'print rng_state' 2>/dev/null)"
    done
done
