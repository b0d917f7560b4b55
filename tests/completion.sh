#!/usr/bin/env bash
# The help and Bash completion know every subcommand of the table, and every option of the source.

# shellcheck source=tests/tap.sh
. "$(dirname "${BASH_SOURCE[0]}")/tap.sh"
# shellcheck source=data/crimson.bash
. "$TOP_SRCDIR/data/crimson.bash"

# offers WORD...: what is offered, a line each, for the last word of "crimson WORD...".
offers() {
    local COMP_WORDS=(crimson "$@") COMP_CWORD=$# COMPREPLY=()
    _crimson
    printf '%s\n' "${COMPREPLY[@]}"
}

completes() { diff <(tr ' ' '\n' <<<"$1") <(offers "${@:2}"); }

check "a command" completes "sweep" sw
check "a command of a group" completes "verify" replay v
check "an option" completes "--exact" replay verify --ex
check "an option after a file" completes "--until" replay shrink a.json --u
check "not an option that the help only mentions" completes "" replay verify --m
check "a value" completes "typo tutorial" play --mode t
check "a value after =" completes "rush" sweep --mode = r
check "a value for an export" completes "sextant" replay export a.json --blocks s
check "a quest" completes "2.1 2.10" debug --quest 2.1
check "files are left to bash" completes "" test ""

# With two bad options after it, nothing runs whether or not the first takes a value.
takes_its_options() {
    local option
    for option in $(offers "$@" -); do
        echo "$option" >>offered
        [[ $option == --help || $option == --version ]] && continue
        crimson "$@" "$option" --no-such --no-such 2>complaint </dev/null
        (($? == 2)) && finds_none -F "unknown option '$option'" complaint || return
    done
}

is_offered() { offers "${@:1:$#-1}" "" | grep -qx "${!#}"; }

tr -d '\n' <"$TOP_SRCDIR/src/cli/cli.c" | grep -oE '\{"[a-z]*", +"[a-z]+",' | tr -d '{",' >table
check "the table was found" grep -qx "replay verify" table
check "crimson takes the options offered" takes_its_options
while read -ra command; do
    check "${command[*]} is offered" is_offered "${command[@]}"
    check "${command[*]} has its help" gives 0 "Usage: crimson ${command[*]}" crimson "${command[@]}" --help
    check "${command[*]} takes the options offered" takes_its_options "${command[@]}"
done <table

every_option_is_offered() {
    cat "$TOP_SRCDIR"/src/cli/{,*/}*.[ch] | grep -oE '\{"[a-z-]+", +[a-z]+_argument' |
        sed -E 's/\{"([a-z-]+).*/--\1/' | sort -u >defined
    grep -qx -- --junit defined && finds_none -vxFf offered defined
}
check "every option is offered" every_option_is_offered

# The help lists an option's values in words: "a, b or c".
offers_what_the_help_lists() {
    diff <(offers play "$1" "" | sort) <(crimson play --help |
        sed -nE "s/ \\(the default\\)//; s/^  $1 [A-Z]+ +(.* or [a-z0-9]+).*/\\1/p" |
        sed 's/ or /,/' | tr -d ' ' | tr , '\n' | sort)
}
for option in --mode --players --colors --look --layout; do
    check "the values of $option" offers_what_the_help_lists "$option"
done
