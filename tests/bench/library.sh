# shellcheck shell=bash disable=SC2154 # tests/bench/run sets $root and $scratch
# Reading a world from C and from Python, in Survival.

install_missing python3:python3
tests/bench/columns
echo "Python: $(CRIMSON_SIM=$PWD/libcrimson-sim.so python3 "$root/docs/examples/policy.py" \
    "$scratch/best.json" | tail -n 1) (target 50000)"
