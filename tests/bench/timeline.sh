# shellcheck shell=bash disable=SC2154 # tests/bench/run sets $hour and $scratch
# Piling edits on one tick, and refusing a save that is too large.

for rounds in 3000 30000 300000; do
    echo "$rounds rounds of set, back and step: $(measure '%U s' ./crimson debug -e 'step 100' \
        -e "for \$i in 1..$rounds" -e 'set kill_count 1' -e back -e step -e end)"
done
echo "refusing to save every tick of an hour: $(measure '%U s' ./crimson debug "$hour" \
    -e "save $scratch/large.json every 1" 2>/dev/null)"
