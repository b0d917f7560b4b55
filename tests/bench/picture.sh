# shellcheck shell=bash
# shellcheck disable=SC2154 # tests/bench/run sets captures
# The terminal: bytes, processor time, and lag on slow links.

tests/bench/wire ./crimson "$captures/bench"
