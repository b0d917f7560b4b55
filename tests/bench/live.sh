# shellcheck shell=bash
# shellcheck disable=SC2154 # tests/bench/run sets scratch
# Several terminals in one run. The hour is one in which the aim moves on every tick.

restless 217000
tests/bench/live ./crimson "$scratch/restless.json"
