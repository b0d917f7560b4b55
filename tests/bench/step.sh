# shellcheck shell=bash disable=SC2154 # tests/bench/run sets $captures and $scratch
# The step at each width of vector, beside the plain path, which is a width of 1.

widths=()
for lanes in 1 4 8 16; do
    if LANES=$lanes tests/matrix/narrow --version >/dev/null 2>&1; then widths+=("$lanes"); fi
done

# All at once on one core, so that whatever else slows the machine slows each alike.
race() {
    local core lanes
    core=$(taskset -cp $$ | grep -o '[0-9]*$')
    for lanes in "${widths[@]}"; do
        LANES=$lanes taskset -c "$core" tests/matrix/narrow bench "$1" "$1" "$1" >"$scratch/$lanes.rates" &
    done
    wait
}

mean_rate() {
    awk '{ sum += $(NF - 1) } END { if (NR != 3) exit 1; print sum / NR }' "$scratch/$1.rates"
}

# instructions LANES FILE: in sim_step(), for each tick.
instructions() {
    local ticks
    ticks=$(./crimson replay info "$2" | sed -n 's/^ticks: //p')
    LANES=$1 valgrind -q --tool=callgrind --toggle-collect=sim_step --callgrind-out-file="$scratch/calls" \
        tests/matrix/narrow replay verify --exact "$2" >/dev/null || return
    echo $(($(sed -n 's/^totals: //p' "$scratch/calls") / ticks))
}

echo "Target: 4 lanes at 1.5 times the plain path."
for name in typical horde; do
    race "$captures/bench/$name.json.gz"
    plain_rate=$(mean_rate 1)
    printf '%-8s %9s %12s %18s\n' "$name" ticks/s 'times plain' 'instructions/tick'
    for lanes in "${widths[@]}"; do
        rate=$(mean_rate "$lanes") count=- # valgrind has no AVX-512
        [[ $lanes == 16 ]] || count=$(instructions "$lanes" "$captures/bench/$name.json.gz")
        awk -v lanes="$lanes" -v rate="$rate" -v plain="$plain_rate" -v count="$count" \
            'BEGIN { printf "%8s %9d %12.2f %18s\n", lanes, rate, rate / plain, count }'
    done
done
(cd "$captures/bench" && "$OLDPWD/crimson" bench hour.json.gz)
