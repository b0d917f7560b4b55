# shellcheck shell=bash disable=SC2154 # tests/bench/run sets $root
# Solving every quest, twice. It takes a quarter of an hour of one processor.

echo "the quests (target: all won, and 2900 s without 2.8)"
"$root/tests/bench/quests"
echo "hardcore (target: all won)"
"$root/tests/bench/quests" --hardcore
