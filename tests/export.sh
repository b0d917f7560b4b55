#!/usr/bin/env bash
# crimson replay export: the asciicast's form, and what a terminal shows when it is played.

# shellcheck source=tests/tty/tmux.sh
. "$(dirname "${BASH_SOURCE[0]}")/tty/tmux.sh"

crimson debug --seed 3 -e 'bot on' -e 'step 240' -e 'give flamethrower' -e 'bonus nuke' -e 'step 61' -e 'save run.json'
cp run.json before.json

cast() { crimson replay export run.json -o /dev/stdout "$@"; }
cast_holds() { cast "${@:2}" | jq -es "$1"; }
sent() { cast "$@" | jq -j 'arrays | .[2]'; }

check "the header" cast_holds '.[0] | .version == 2 and .width == 80 and .height == 24 and .duration == 5.017'
check "events are output, in order, to the last tick" \
    cast_holds '.[1:] | all(length == 3 and .[1] == "o") and (map(.[0]) | . == sort and first == 0 and last == 5.017)'
check "a span of ticks, at 30 frames a second" cast_holds '.[1:] | map(.[0]) | unique | length == 31 and last == 1' \
    --from 240 --to 300
check "or at 60" cast_holds '.[1:] | map(.[0]) | unique | length == 61' --from 240 --to 300 --fps 60
check "a size" cast_holds '.[0] | .width == 132 and .height == 43' --size 132X43 --to 0

# sends REGEX [OPTION...], and never_sends
sends() { sent --from 290 "${@:2}" >bytes && grep -qE "$1" bytes; }
never_sends() { sent --from 290 "${@:2}" >bytes && grep -q Health bytes && finds_none -qE "$1" bytes; }
check "24-bit colour by default" sends '48;2;'
check "256 colours" never_sends '8;2;' --colors 256
check "eight" never_sends '8;[25];' --colors 8
check "ASCII" never_sends $'[^ -~\e\r\b]' --ascii
check "sprites" sends '▟|▙' --look sprites
check "and not otherwise" never_sends '▟|▙'

elsewhere() { TERM=dumb LC_ALL=C NO_COLOR=1 COLUMNS=20 TERMINFO=/nowhere cast --from 290; }
check "the terminal and locale don't matter" same_output cast --from 290 -- elsewhere

# A line for each byte of a captured pane, with its colours. A blank's ink can't be seen.
as_seen() {
    LC_ALL=C awk -v RS='\033' '{
        end = index($0, "m")
        color[substr($0, 2, 1)] = substr($0, 2, end - 1)
        for (i = end + 1; (byte = substr($0, i, 1)) != ""; i++)
            print byte, color[4], byte ~ /[ \n]/ ? "" : color[3]
    }'
}

# ends_on OPTION...: the screen, with its colours, once the cast has been played.
ends_on() {
    sent "$@" >bytes && start bash -c 'cat bytes; printf "\033]2;played\a"; exec cat' &&
        eventually is_played && tm capture-pane -p -e -t game >shown && grep -q Flamethrower shown &&
        as_seen <shown
}
is_played() { [[ $(tm display-message -p -t game '#{pane_title}') == played ]]; }
for look in letters sprites; do
    check "$look: playing up to a tick leaves what seeking it draws" \
        same_output ends_on --look $look -- ends_on --look $look --from 301
done

while IFS='|' read -r arguments complaint; do
    # shellcheck disable=SC2086
    check "refused: $arguments" gives 2 "$complaint" crimson replay export $arguments
done <<'END'
-o out.cast|there is no file to export
run.json|-o OUT must say where to write
run.json run.json -o out.cast|one file is exported at a time
missing.json -o out.cast|missing.json: No such file or directory
run.json -o ./run.json|is the capture itself
run.json -o nowhere/out.cast|nowhere/out.cast: cannot be written
run.json -o /dev/full|No space left on device
run.json -o out.cast --from 9 --to 8|--to 8 is before --from 9
run.json -o out.cast --to 302|run.json ends at tick 301, before tick 302
run.json -o out.cast --from 302|run.json ends at tick 301, before tick 302
run.json -o out.cast --size 100|'100' is not COLSxROWS
run.json -o out.cast --size 79x24|columns: '79' is not a whole number from 80 to 600
run.json -o out.cast --size 80x251|rows: '251' is not a whole number from 24 to 250
run.json -o out.cast --look pixels|'pixels' is not one of letters, sprites
run.json -o out.cast --look sprites --colors 8|sprites need 256 colours
END
check "a refusal writes nothing" test ! -e out.cast
check "and the capture is as it was" cmp run.json before.json
