#!/usr/bin/env bash
# Every reference capture replays exactly.

# shellcheck source=tests/tap.sh
. "$(dirname "${BASH_SOURCE[0]}")/tap.sh"

crimson replay verify --exact --json "$TOP_SRCDIR/tests/captures" >results.json

matches() {
    jq -es --arg folder "$1" --argjson count "$2" '
        map(select(.file // "" | startswith($folder))) |
        (map(select(.result != "pass")) | if length > 0 then error(tojson) else true end) and
        length == $count' results.json
}

for folder in "$TOP_SRCDIR"/tests/captures/*/; do
    files=("$folder"*.json*)
    check "all ${#files[@]} captures in $(basename "$folder") match" matches "$folder" ${#files[@]}
done
