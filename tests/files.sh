#!/usr/bin/env bash
# Whatever writes a file respects what its name is, and standard streams may come in any state.

# shellcheck source=tests/tap.sh
. "$(dirname "${BASH_SOURCE[0]}")/tap.sh"

crimson debug -e 'step 9' -e 'save nine.json'
echo 'print 1' >one.crimson

# Each writer takes a name, and puts a line that has $sign there.
by_save() { crimson debug -e "save $1"; }
by_record() { crimson debug -e step --record "$1"; }
by_shrink() { crimson replay shrink nine.json --until 'tick == 2' -o "$1"; }
by_export() { crimson replay export nine.json -o "$1"; }
by_junit() { crimson test one.crimson --junit "$1"; }
by_update() { ln -sf "$1" one.out && crimson test --update one.crimson && rm one.out; }
by_keep() {
    ln -sf "$1" seed-1.json && crimson sweep --seeds 1 -e step -e 'assert 0' --keep .
    (($? == 1))
}

fresh() { rm -f file other && echo old >file; }
is_written() { grep -q "$sign" "$1"; }
is_appended() { [[ $(head -n 1 file) == old ]] && is_written file; }

# A link of our own stands for /dev/stdout, which a writer that went wrong as root would replace.
appends_to_output() { fresh && ln -s /dev/fd/1 other && "$1" other >>file && is_appended; }
appends_to_descriptor() { fresh && "$1" /dev/fd/7 7>>file && is_appended; }
# shellcheck disable=SC2094 # that is the case
appends_to_output_by_name() { fresh && "$1" file >>file && is_appended; }

keeps_a_link() { fresh && ln -s file other && "$1" other && [[ -L other ]] && is_written file; }
keeps_a_dangling_link() { fresh && mv file gone && ln -s file other && "$1" other && [[ -L other ]] && is_written file; }
keeps_a_hard_link() { fresh && ln file other && "$1" other && is_written file; }

keeps_owner_and_mode() {
    local before
    fresh && chmod 646 file || return
    ((EUID != 0)) || chown 12345:54321 file || return
    before=$(stat -c '%u %g %a' file)
    "$1" file && is_written file && [[ $(stat -c '%u %g %a' file) == "$before" ]]
}

feeds_a_fifo() {
    fresh && mkfifo other || return
    timeout 60 cat other >file &
    "$1" other && wait $! && [[ -p other ]] && is_written file
}

while read -r writer sign; do
    habits=(keeps_a_link keeps_a_dangling_link keeps_a_hard_link keeps_owner_and_mode)
    # --update reads the file first.
    [[ $writer == update ]] ||
        habits+=(appends_to_output appends_to_descriptor appends_to_output_by_name feeds_a_fifo)
    for habit in "${habits[@]}"; do
        check "$writer ${habit//_/ }" "$habit" "by_$writer"
    done
done <<'END'
save "metadata"
record "metadata"
shrink "metadata"
keep "metadata"
export "width"
junit <testsuites
update 1 = 1
END

no_output() { "$@" >&-; }
no_input() { "$@" <&-; }
check "a closed output can't be saved to" gives 2 'Bad file descriptor' no_output by_save /dev/fd/1
check "nor does a sweep's own file take its place" gives 2 'cannot be written' \
    no_output crimson sweep --seeds 1..2 -e step --csv tick
check "a closed input is no empty script" gives 2 'Bad file descriptor' no_input crimson debug
check "by any name" gives 2 /dev/fd/0 no_input crimson debug -x /dev/fd/0

# late COMMAND...: its input is a pipe that doesn't block, whose writer stops within a word.
late() {
    { printf st && sleep 0.3 && printf 'ep 3\nprint tick\n'; } | { dd iflag=nonblock count=0 status=none && "$@"; }
}
check "the debugger waits for a late writer" gives 0 'tick = 3' late crimson debug
check "and so does a sweep" gives 0 '1,0,3' late crimson sweep --csv tick
