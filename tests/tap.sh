# shellcheck shell=bash
# What the shell tests share: TAP output, a scratch folder as home, and checks on a command's result.
# To run one by hand: bash tests/NAME.sh

set -u
TOP_SRCDIR=${TOP_SRCDIR:-$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)}
TOP_BUILDDIR=${TOP_BUILDDIR:-$TOP_SRCDIR/build}
CRIMSON=${CRIMSON:-$TOP_BUILDDIR/crimson}

scratch=$(mktemp -d)
export HOME=$scratch/home PATH=${CRIMSON%/*}:$PATH
unset "${!XDG_@}" NO_COLOR STY SSH_TTY
export CRIMSON_SDL= # neither the speaker nor the pads of whoever runs the tests
mkdir "$HOME"
cd "$scratch" || exit

tap_count=0
tap_cleanups=()

# at_exit FUNCTION: call it when the script ends.
at_exit() { tap_cleanups+=("$1"); }

tap_finish() {
    local cleanup
    for cleanup in "${tap_cleanups[@]}"; do "$cleanup"; done
    chmod -R u+w "$scratch"
    rm -rf "$scratch"
    echo "1..$tap_count"
}
trap tap_finish EXIT

# check NAME COMMAND...: one test, which passes if the command does. Its output shows if it fails.
check() {
    local name=$1
    shift
    tap_count=$((tap_count + 1))
    if "$@" >"$scratch/.output" 2>&1; then
        echo "ok $tap_count - $name"
    else
        echo "not ok $tap_count - $name"
        awk '{ print "# " $0 }' "$scratch/.output"
    fi
}

# gives STATUS TEXT COMMAND...: the command exits with STATUS, and prints TEXT on either stream.
gives() {
    local want=$1 text=$2 output status
    shift 2
    output=$("$@" 2>&1)
    status=$?
    printf 'wanted status %s and: %s\ngot status %s and: %s\n' "$want" "$text" "$status" "$output"
    [[ $status == "$want" && $output == *"$text"* ]]
}

# is_silent STATUS COMMAND...: the command exits with STATUS, and has nothing for standard output.
is_silent() {
    local output status
    output=$("${@:2}")
    status=$?
    printf 'wanted status %s and no output\ngot status %s and: %s\n' "$1" "$status" "$output"
    [[ $status == "$1" && -z $output ]]
}

# finds_none GREP-ARGUMENT...: grep could look, and found nothing.
finds_none() {
    grep "$@"
    (($? == 1))
}

# json_holds FILTER [FILE]: there is one JSON value, and the filter is true of it.
json_holds() { jq -es "length == 1 and (.[0] | $1)" "${@:2}"; }

# same_output COMMAND... -- COMMAND...: both succeed, and print the same, which isn't nothing.
same_output() {
    local first=() one other
    while [[ $1 != -- ]]; do
        first+=("$1")
        shift
    done
    one=$("${first[@]}") && other=$("${@:2}") && [[ -n $one ]] && diff <(echo "$one") <(echo "$other")
}
