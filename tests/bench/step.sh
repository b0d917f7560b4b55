# shellcheck shell=bash disable=SC2154 # tests/bench/run sets $root, $captures and $scratch
# The step at each width of vector, beside release 1.0.0 where git has it.

release_commit=c6227e4c2f434c420e6f6c9f5a379cbc3d5b9169
steppers=()

build_release() {
    mkdir "$scratch/release"
    git -C "$root" archive "$release_commit" | tar -x -C "$scratch/release"
    quietly env -u CRIMSON_BUILD_DIR "$scratch/release/play" --version
}

# A stepper is the release, or a number of lanes, which this tree's program takes from $LANES.
program_of() {
    if [[ $1 == 1.0.0 ]]; then echo "$scratch/release/build/crimson"; else echo tests/matrix/narrow; fi
}

# All at once on one core, so that whatever else slows the machine slows each alike.
race() {
    local core stepper
    core=$(taskset -cp $$ | grep -o '[0-9]*$')
    for stepper in "${steppers[@]}"; do
        LANES=$stepper taskset -c "$core" "$(program_of "$stepper")" bench "$1" "$1" "$1" \
            >"$scratch/$stepper.rates" &
    done
    wait
}

mean_rate() {
    awk '{ sum += $(NF - 1) } END { if (NR != 3) exit 1; print sum / NR }' "$scratch/$1.rates"
}

# instructions STEPPER FILE: in sim_step(), for each tick.
instructions() {
    local ticks
    ticks=$(./crimson replay info "$2" | sed -n 's/^ticks: //p')
    LANES=$1 valgrind -q --tool=callgrind --toggle-collect=sim_step --callgrind-out-file="$scratch/calls" \
        "$(program_of "$1")" replay verify --exact "$2" >/dev/null || return
    echo $(($(sed -n 's/^totals: //p' "$scratch/calls") / ticks))
}

if git -C "$root" cat-file -e "$release_commit" 2>/dev/null; then
    build_release
    steppers+=(1.0.0)
else
    echo "Release 1.0.0 is left out: it is built from git's history, which isn't here."
fi
for lanes in 1 4 8 16; do
    if LANES=$lanes tests/matrix/narrow --version >/dev/null 2>&1; then steppers+=("$lanes"); fi
done

echo "Targets: the widest at 1.3 times 1.0.0, and 4 lanes at 1.5 times 1."
for name in typical horde; do
    race "$captures/bench/$name.json.gz"
    first_rate=$(mean_rate "${steppers[0]}") plain_rate=$(mean_rate 1)
    printf '%-8s %9s %12s %8s %18s\n' "$name" ticks/s "times ${steppers[0]}" 'times 1' 'instructions/tick'
    for stepper in "${steppers[@]}"; do
        rate=$(mean_rate "$stepper") count=- # valgrind has no AVX-512
        [[ $stepper == 16 ]] || count=$(instructions "$stepper" "$captures/bench/$name.json.gz")
        awk -v name="$stepper" -v rate="$rate" -v first="$first_rate" -v plain="$plain_rate" \
            -v count="$count" 'BEGIN {
            printf "%8s %9d %12.2f %8.2f %18s\n", name, rate, rate / first, rate / plain, count
        }'
    done
done
(cd "$captures/bench" && "$OLDPWD/crimson" bench hour.json.gz)
