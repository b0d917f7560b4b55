# shellcheck shell=bash disable=SC2154 # tests/bench/run sets $captures and $scratch
# Verifying, seeking, changes made in a loop, and the memory that they take.

hour=$captures/bench/hour.json.gz

# search COMMAND...: its cost from the end of `typical`, where it finds nothing until tick 0.
search() {
    local file=$captures/bench/typical.json.gz through searched
    through=$(measure %U ./crimson debug "$file" -e 'goto end')
    searched=$(measure %U ./crimson debug "$file" -e 'goto end' "${@/#/-e}")
    awk -v a="$through" -v b="$searched" -v name="${*: -1}" \
        'BEGIN { printf "%s: %.2f times replaying the ticks (target 2)\n", name, (b - a) / a }'
}

tests/bench/cost "$captures"/*/*.json.gz
echo "verifying with two jobs: $(speed_up ./crimson replay verify "$captures") times one"

tests/bench/seek "$hour"
search 'break player.size != 48' reverse-continue
search 'why player.size'

# shellcheck disable=SC2016
for change in 'keys W at $i*2-1' 'keys W at 2*($n-$i)' 'keys W at random(2*$n)' \
    $'goto random(2*$n)\ngive shotgun'; do
    for rounds in 4000 32000 256000; do
        echo "$rounds rounds of ${change/$'\n'/; }: $(measure '%U s' ./crimson debug -e 'new tutorial' \
            -e "set \$n = $rounds" -e 'step 2*$n' -e 'for $i in 1..$n' -e "$change" -e end \
            -e 'goto end' -e 'print rng_state' 2>/dev/null)"
    done
done
for rounds in 3000 30000 300000; do
    echo "$rounds rounds of set, back and step: $(measure '%U s' ./crimson debug -e 'step 100' \
        -e "for \$i in 1..$rounds" -e 'set kill_count 1' -e back -e step -e end)"
done
echo "refusing to save every tick of an hour: $(measure '%U s' ./crimson debug "$hour" \
    -e "save $scratch/large.json every 1" 2>/dev/null)"

echo "memory, playing and saving an hour: $(tests/bench/hour "$scratch/hour.json.gz") (target 32 MB)"
echo "memory, debugging hour: $(measure '%M kB' ./crimson debug "$hour" -e 'goto end') (target 150 MB)"
echo "memory, debugging that recording: $(measure '%M kB' ./crimson debug "$scratch/hour.json.gz" -e 'goto end')"
restless 2160000
echo "ten hours, with the aim moving on every tick: $(measure '%M kB, %e s' ./crimson debug \
    "$scratch/restless.json" -e 'goto end')"

start=$(date +%s%N)
for _ in {1..200}; do ./crimson debug -e 'print tick' >/dev/null; done
echo "starting a script: $((($(date +%s%N) - start) / 200000)) microseconds (target 5000)"
