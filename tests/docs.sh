#!/usr/bin/env bash
# The manual pages are clean, and list what the program has.

# shellcheck source=tests/tap.sh
. "$(dirname "${BASH_SOURCE[0]}")/tap.sh"

# What the pages refer to need not be installed: each other, and the manuals of other programs.
is_clean() {
    mandoc -T lint "$1" >complaints
    (($? <= 1)) && finds_none -v 'referenced manual not found' complaints
}

for page in "$TOP_SRCDIR"/man/*.[3567]; do
    check "${page##*/} is clean" is_clean "$page"
done

refers_to_pages_that_exist() {
    local name section
    sed -n 's/^\.Xr \(crimson[^ ]* [0-9]\).*/\1/p' "$TOP_SRCDIR"/man/*.[3567] | sort -u >references
    [[ -s references ]] || return
    while read -r name section; do
        [[ -f $TOP_SRCDIR/man/$name.$section ]] || ! echo "there is no $name($section)" || return
    done <references
}
check "the pages refer to pages that exist" refers_to_pages_that_exist

lists_every_captured_field() {
    local name
    crimson debug "$TOP_SRCDIR/tests/captures/chaos/1.json.gz" -e 'give flamethrower' -e 'keys LMB' \
        -e 'drop nuke 99 99' -e 'step 9' -e 'bonus fireblast' -e 'spawn 3 9 9' -e dump >dumped &&
        tail -n 1 dumped | jq -r 'del(.draws) | .. | objects | keys[]' >names && grep -qx pos_x names || return
    while read -r name; do
        grep -qw "$name" "$TOP_SRCDIR/man/crimson-capture.5" || ! echo "$name is missing" || return
    done < <(sort -u names)
}
check "crimson-capture(5) names every field of a full checkpoint" lists_every_captured_field
