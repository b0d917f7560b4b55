#!/usr/bin/env bash
# `crimson debug` as other programs meet it: options, statuses, JSON, odd files and lost output.

# shellcheck source=tests/tap.sh
. "$(dirname "${BASH_SOURCE[0]}")/../tap.sh"

unset TERM
eaten=$TOP_SRCDIR/tests/captures/basics/4-eaten.json.gz

# feed FORMAT [OPTION...]: the script is what printf makes of FORMAT.
feed() {
    # shellcheck disable=SC2059
    printf "$1" | crimson debug "${@:2}"
}

# prints TEXT COMMAND...: it succeeds, and TEXT is all that it writes.
prints() {
    local output
    output=$("${@:2}" 2>&1) && diff <(echo "$1") <(echo "$output")
}

# answers FILTER SCRIPT [OPTION...]: the filter holds of the array of replies.
answers() {
    feed "$2" --json --keep-going "${@:3}" >replies 2>&1
    cat replies
    jq -es "length > 0 and ($1)" replies
}

repeated() { head -c "$2" /dev/zero | tr '\0' "$1"; }

check "moving and poking print nothing" prints "tick = 9" \
    feed 'new survival\nkeys W\ngive 3\nstep 10\nmark a\nbreak 0\nback\nprint tick'
echo 'step 2' >two
check "-x, -e and standard input run in order" prints "tick = 23" \
    feed 'step 20' -e step -x two -x - -e 'print tick'
check "the run's options" prints $'settings.seed = 9\ncount(player) = 2\nsettings.quest = 10 (1.10)' \
    feed 'p settings.seed\np count(player)\np settings.quest' --mode quest --quest 1.10 --seed 9 --players 2
check "-e takes several lines" prints "tick = 4" crimson debug -e $'step 4\nprint tick' -e ''
check "a capture and --at" prints "tick = 50" feed 'p tick' "$eaten" --at 50
check "--bot plays" gives 0 'shots_fired > 0 = 1' crimson debug --bot -e 'step 300' -e 'print shots_fired > 0'
check "--help" gives 0 "--keep-going" crimson debug --help
check "an unknown option" gives 2 "--jsno" crimson debug --jsno
check "a missing capture" gives 2 "absent.json: No such file" feed '' absent.json
check "a missing script" gives 2 "absent: No such file" crimson debug -x absent
check "a folder for a script" gives 2 "Is a directory" crimson debug -x .

check "a failed assertion is status 1" gives 1 "stdin:2: assertion failed" feed 'step\nassert tick == 2'
check "an unmet until is status 1" gives 1 "stdin:1: until" feed 'until 0 max 5'
check "a mistake is status 2" gives 2 "-e:2: unknown command" crimson debug -e step -e stpe
stops_at_the_first_error() { [[ $(feed 'echo a\nassert 0\necho b' 2>/dev/null) == a ]]; }
check "the first error ends a script" stops_at_the_first_error
check "--keep-going gives the worst status" gives 2 last feed 'assert 0\nstpe\nassert 0\necho last' --keep-going
check "quit ends every source" prints a crimson debug -e 'echo a' -e quit -e 'echo b'

printf '\n\nassert tick == 1\n' >inner
echo 'source inner' >outer
check "an error names the sourced file" gives 1 "inner:3: assertion failed" crimson debug -x outer
printf 'source ./itself\nsource itself\n' >itself
check "a script that sources itself" gives 2 "itself:2: itself sources itself" crimson debug --keep-going -x itself
for depth in {1..20}; do echo "source deep$((depth + 1))" >"deep$depth"; done
check "scripts nested too deep" gives 2 "nested more than 16 deep" crimson debug -x deep1

check "a script as Windows saves it" prints "Player.Weapon_ID = 3 (shotgun)" \
    feed '\xef\xbb\xbfNEW Survival SEED 2\r\n\r\n\tGive\tShotGun # why\r\nkeys w lmb\r\nPRINT Player.Weapon_ID\r\n'
check "a blank line repeats nothing in a script" prints "tick = 1" feed 'step\n\n\nprint tick'
check "control codes are not passed on" prints "?[2J" feed 'echo \033[2J'
check "nor are they in an error" gives 2 "'?[2J'" feed '\033[2J'
check "UTF-16 is named" gives 2 "stdin:1: this is not text" feed '\xff\xfes\0t\0'
repeated x 1000000 >long
printf '\necho after\n' >>long
check "a line of a megabyte" gives 2 $'long:1: the line is longer than 4096 bytes\nafter' crimson debug --keep-going -x long
check "deep brackets" gives 2 "nested too deeply" crimson debug -e "print $(repeated '(' 4000)"
check "deep signs" gives 2 "nested too deeply" crimson debug -e "print $(repeated '!' 4000)1"
check "a long sum" gives 0 "= 2001" crimson debug -e "print $(repeated + 2000 | sed 's/+/1+/g')1"
check "continue gives up in a script" gives 0 "stopped at tick 216000" feed 'pause on\ncontinue'

to_full_disk() { crimson debug -e 'print tick' >/dev/full; }
check "a full disk" gives 2 "cannot write the output: No space" to_full_disk
to_closed_pipe() {
    yes 'print tick' | crimson debug --keep-going | head -1
    return "${PIPESTATUS[1]}"
}
check "a closed pipe" gives 2 "cannot write the output: Broken pipe" to_closed_pipe

records_despite_an_error() {
    feed 'give 3\nstep 70\nstpe' --record kept.json
    gives 0 "All 70 ticks" crimson replay verify kept.json
}
check "--record saves what a failed script did" records_despite_an_error

records_despite_a_signal() {
    local pid
    mkfifo commands
    crimson debug --record signalled.json <commands >progress &
    pid=$!
    exec 3>commands
    printf 'step 80\necho ready\n' >&3
    until [[ -s progress ]] || ! kill -0 $pid; do sleep 0.05; done
    kill -TERM $pid
    exec 3>&-
    wait $pid
    (($? == 143)) && gives 0 "All 80 ticks" crimson replay verify signalled.json
}
check "--record saves on SIGTERM" records_despite_a_signal

for command in 'load kept.json' 'save stolen' 'source two'; do
    check "a kiosk refuses $command" gives 2 "switched off in a kiosk" crimson debug --kiosk -e "$command"
done

draws_the_arena() {
    feed 'screen 40 20' >before && feed 'spawn alien_boss 100 100\nscreen 40 20' >after &&
        ! cmp before after && (($(wc -l <after) == 20 && $(wc -L <after) <= 40))
}
check "screen draws the arena at the size asked" draws_the_arena
screen_is_repeatable() {
    LC_ALL=C feed 'goto 300\nscreen' "$eaten" >before &&
        LC_ALL=C.UTF-8 feed 'goto end\nback 5\ngoto 300\nscreen' "$eaten" >after &&
        [[ -s before ]] && cmp before after
}
check "screen is the same by any route and in any locale" screen_is_repeatable

check "JSON: one object a command" answers 'map(.command) == ["step 3", "print tick"] and all(.ok and .tick == 3)' \
    'step 3\n\n# nothing\nprint tick'
check "JSON: errors" answers \
    'map([.ok, .status, .file, .line]) == [[false, 2, "stdin", 1], [false, 1, "stdin", 2]] and (.[0].error | test("step"))' \
    'stpe \xff"\nassert 0'
check "JSON: values" answers \
    'map(.value)[:3] == [1, 0.6, null] and .[0].name == "pistol" and .[3].value.health == 100' \
    'p player.weapon_id\np 0.6f\np 1e38f * 10\np player'
check "JSON: list and dump" answers '.[1].rows[0].pos_x == 7 and .[2].world.creatures[0].pos_x == 7' \
    'spawn weak_alien 7 7\nlist creatures\ndump'
check "JSON: stops and why" answers \
    '.[1].stops[0].old == 100 and .[2].change.tick == .[1].tick and .[2].change.events[0].cause == "bite"' \
    'watch player.health\ncontinue\nwhy player.health' "$eaten"
check "JSON: the last tick" answers \
    '(.[1].phases | map(.draws) | add) == (.[2].draws | map(.draws) | add) and (.[3].changes | any(.path == "elapsed_ms" and .new == 16))' \
    'step\nphases\nrng\ndiff 0'
echo step >deep
check "JSON: a block's replies have a depth, and its own is last" answers \
    'map([.command, .depth]) == [["step", 2], ["source deep", 1], ["if 1", null], ["step", null]]' \
    'if 1\nsource deep\nend\nstep'
check "JSON: a failure fails all that hold it" answers \
    'map([.depth, .status, .line]) == [[2, 1, 3], [1, 1, 2], [null, 1, 1]]' \
    'if 1\nif 1\nassert 0\nend\nend'
check "JSON: a stop's commands" answers \
    '.[3:] | map([.command, .depth, .tick]) == [["c", 1, 2], ["c", 1, 4], ["c", null, 5]] and (.[2].stops | length) == 3' \
    'b tick == 2 || tick == 4\ncommands\nc\nend\nb tick == 5\nc'
check "JSON: values, rows and events" answers \
    '.[1].values[1].name == "pistol" and .[2].rows == [[0, null], [1, 0]] and .[3].events[0].tick == 1 and .[4].output == "a\tb"' \
    'step\np 1, player.weapon_id\ncsv nearest(creatures).index\nevents 0 1\nprintf "a\\tb"'

check "a function has help" gives 0 "nearest(bonuses).pos_x" crimson debug -e 'help Nearest'
check "an unclosed block" gives 2 "stdin:2: this 'while' has no 'end'" feed 'step\nwhile 1\nif 1\nend'
echo 'if 1' >unclosed
check "a block ends in its own file" gives 2 "unclosed:1: this 'if' has no" feed 'source unclosed\nend'
check "a block spans several -e" prints $'1\n2' crimson debug -e "for \$i in 1..2" -e "echo \$i" -e end
check "an unset variable" gives 2 "stdin:3: the variable \$n is not set" feed "if 1\n\nstep \$n\nend"
check "a variable that is no number" gives 2 'it is "two words"' feed "set \$w = \"two words\"\ngive \$w"
check "a bad format" gives 2 "stdin:2: the format cannot have '%n'" feed '\nprintf "%%n", 1'
printf 'define f\nf\nend\n' >recursive
check "an error names the file of its definition" gives 2 "recursive:2: commands are nested" \
    crimson debug -x recursive -e f
nested_blocks() { yes 'if 1' | crimson debug --keep-going; }
check "blocks nested too deep" gives 2 "stdin:101: blocks are nested more than 100 deep" nested_blocks
check "a block as Windows saves it" prints $'a\nb' feed "FOR \$W IN a b # two\r\n\r\n\tECHO \$w\r\nEnd\r\n"
check "printf passes on no control code" prints "?[2J?" feed 'printf "\033[2J%%s\\n", "\a"'
endless_output() {
    feed 'while 1\necho again\nend' --keep-going | head -1
    return "${PIPESTATUS[0]}"
}
check "a closed pipe ends a loop" gives 2 "Broken pipe" endless_output

check "a bare carriage return is named" gives 2 "stdin:1: a line ends in a bare carriage return" \
    feed '# check\rassert 0\r'
check "one that hides nothing is a blank" prints "tick = 2" feed 'step\r\r\n\rstep\nprint tick\r'
warns_apart() { [[ -z $(feed 'break phase == 3' 2>warning) ]] && grep '^stdin:1: warning: ' warning; }
check "a warning goes to standard error" warns_apart

notes_apart() { [[ -z $(feed 'step 9\nback 4\ngive 3' 2>note) ]] && grep '^stdin:3: note: edit in the past' note; }
check "and so does a note" notes_apart

check "a no-break space is named" gives 2 "stdin:1: there is a no-break space (U+00A0) after 'step'" \
    feed 'step\xc2\xa05'
check "also where it indents a block's end" gives 2 "stdin:2: there is a no-break space" feed 'if 1\n\xc2\xa0end'
check "also in Latin-1" gives 2 "a no-break space" feed 'step\xa05'
check "also after a file's name" gives 2 "a no-break space" feed 'save odd.json\xc2\xa0'
check "and so is a zero-width one" gives 2 "a zero-width space (U+200B)" feed 'st\xe2\x80\x8bep'
check "but text may have one" prints $'a\xc2\xa0b\n\xc2\xa0' \
    feed 'echo a\xc2\xa0b # \xc2\xa0\nprintf "\xc2\xa0"'

# quiet_answers FILTER SCRIPT: the same as answers, with standard error left out.
quiet_answers() { feed "$2" --json | jq -es "length > 0 and ($1)"; }
check "text that is not UTF-8 keeps its cell" quiet_answers '.[0].rows == [[0, "caf?", 7]] and .[1].value == "?"' \
    'csv "caf\xe9", 7\nprint "\xff"'
check "life and draws give rows with ticks" quiet_answers \
    '(.[2].events | map([.tick, .kind, .template, .cause])) == [[1, "spawn", 29, "edit"]] and
     .[3].draws[0] == {tick: 0, phase: "start", label: "start", value: 41, state: 2745024, number: 1}' \
    'step\nspawn 29 9 9\nlife creatures[1]\ndraws 0 0'
check "a plot gives each line" quiet_answers '.[1] | .max == 3 and (.lines | map(.max)) == [3, 6]' \
    'step 3\nplot tick, tick * 2'
check "status says when the bot is not the one playing" quiet_answers '.[4] | .bot == false and .bot_from == 9' \
    'bot on\nstep 9\nback 4\ngive 3\nstatus'

# saves_as TYPED NAME
saves_as() { crimson debug -e "save $1" -e "load $1" && [[ -s $2 ]]; }
check "a file's name starts from home" saves_as \~/home.json "$HOME/home.json"
check "a file's name in quotes" saves_as "'a #1'\".json\" # it's saved" 'a #1.json'
check "an apostrophe is no quote" saves_as "it's.json # it's saved" "it's.json"
check "nothing else is special" saves_as "~a(1)*\$b\\.json" "~a(1)*\$b\\.json"

# spares STATUS OPTION...: --record leaves a capture as it was.
spares() {
    cp kept.json spared.json && gives "$1" "spared.json is left as it was" \
        crimson debug --record spared.json "${@:2}" && cmp kept.json spared.json
}
check "--record spares a capture when a load fails" spares 2 -e 'load absent.json'
check "also if the script goes on" spares 2 --keep-going -e 'load absent.json' -e 'step 5'
check "and when the script is missing" spares 2 -x absent
check "and when it fails at once" spares 1 -e 'give 3' -e 'assert 0'
check "and when it plays nothing" spares 2 -e 'print tick'
replaces() {
    crimson debug --record anew.json -e 'new rush' && crimson debug --record anew.json -e status &&
        crimson debug --record anew.json -e 'step 3' && crimson debug --record anew.json -e 'step 2' &&
        gives 0 "All 2 ticks" crimson replay verify anew.json
}
check "--record replaces an empty run, and with any that is not" replaces
