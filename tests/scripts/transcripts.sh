#!/usr/bin/env bash
# Replays every transcript in tests/scripts, the README and docs, and compares what comes back.
#
# In a ```console block, a line that starts with "(crimson) " goes to the debugger and one that starts
# with "$ " to the shell; the others are the answers expected. Each heading starts a new debugger.
# The lines of a block follow its first after "        > ", and a shell's line goes on after a backslash.
# UPDATE=1 rewrites the answers.

# shellcheck source=tests/tap.sh
. "$(dirname "${BASH_SOURCE[0]}")/../tap.sh"

mkdir tests
ln -s "$TOP_SRCDIR/tests/captures" tests/captures
mkfifo "$scratch/questions" "$scratch/answers"
debugger=

end_session() {
    [[ -n $debugger ]] || return 0
    exec 3>&- 4<&-
    wait "$debugger"
    (($? <= 2)) || echo "the debugger crashed"
    debugger=
}

# Through pipes, so an answer that was not flushed would never come.
ask() {
    local answer
    if [[ -z $debugger ]]; then
        crimson debug --keep-going <"$scratch/questions" >"$scratch/answers" 2>&1 &
        debugger=$!
        exec 3>"$scratch/questions" 4<"$scratch/answers"
    fi
    printf '%s\necho end of answer\n' "$1" >&3
    while IFS= read -r -t 120 answer <&4 && [[ $answer != "end of answer" ]]; do
        [[ $answer != stdin:* ]] || answer="error: ${answer#*: }"
        [[ $answer != "error: note: "* && $answer != "error: warning: "* ]] || answer=${answer#*: }
        printf '%s\n' "$answer"
    done
}

run_in_shell() {
    local command=$1 line
    while [[ $command == *\\ ]] && IFS= read -r line; do
        printf '%s\n' "$line"
        command+=$'\n'$line
    done
    bash -c "$command" 2>&1 </dev/null
}

replay() {
    local line inside='' question=''
    while IFS= read -r line; do
        if [[ -n $question && $line == '        > '* ]]; then
            question+=$'\n'${line#*> }
            printf '%s\n' "$line"
            continue
        fi
        [[ -z $question ]] || ask "$question"
        question=
        case $inside$line in
        '```console') inside=: ;;
        ':```') inside= ;;
        '#'*) end_session ;;
        ':(crimson) '* | ':$ '*) ;;
        :*) continue ;;
        esac
        printf '%s\n' "$line"
        case $inside$line in
        ':(crimson) '*) question=${line#* } ;;
        ':$ '*) run_in_shell "${line#* }" ;;
        esac
    done <"$1"
    end_session
}

holds_true() {
    grep -qx '```console' "$1" || ! echo "there is no transcript in it" || return
    replay "$1" >"$scratch/replayed"
    [[ -z ${UPDATE:-} ]] || cp "$scratch/replayed" "$1"
    diff -u "$1" "$scratch/replayed"
}

# all_commands_appear PATTERN FILE...: NAME in the pattern stands for each command.
all_commands_appear() {
    local name names missing=
    names=$("$TOP_BUILDDIR/tests/scripts/manual" names) && [[ -n $names ]] || return
    for name in $names; do
        grep -Eq "${1//NAME/$name}" "${@:2}" || missing+=" $name"
    done
    echo "missing:$missing"
    [[ -z $missing ]]
}

manual_is_current() {
    local page=$TOP_SRCDIR/man/crimson-debugger.7
    {
        sed '/^\.\\" From the command records/q' "$page"
        "$TOP_BUILDDIR/tests/scripts/manual"
        sed -n '/^\.\\" End of the command records/,$p' "$page"
    } >"$scratch/page"
    [[ -z ${UPDATE:-} ]] || cp "$scratch/page" "$page"
    diff -u "$page" "$scratch/page"
}

for transcript in "$TOP_SRCDIR"/{tests/scripts/*.md,README.md,docs/debugging.md,docs/parity.md}; do
    check "${transcript#"$TOP_SRCDIR"/}" holds_true "$transcript"
done
check "every command is in a transcript" all_commands_appear "^(\(crimson\)| +>) +NAME( |$)|-e '?NAME\b" \
    "$TOP_SRCDIR"/tests/scripts/*.md
check "and in a seed of the fuzzer" all_commands_appear '^NAME( |$)' "$TOP_SRCDIR"/tests/fuzz/seeds/commands/*
check "the manual lists the commands as their records do" manual_is_current
