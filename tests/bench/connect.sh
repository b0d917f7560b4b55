# shellcheck shell=bash
# shellcheck disable=SC2154 # tests/bench/run sets captures and scratch
# Playing through connect and a relay.

mkdir "$scratch/server"
tests/bench/connect "$PWD/crimson" "$PWD/tests/tty/relay" "$captures/bench/horde.json.gz" "$scratch/server"
