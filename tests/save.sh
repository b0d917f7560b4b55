#!/usr/bin/env bash
# What `save` refuses and warns of, and the captures that are read with care.

# shellcheck source=tests/tap.sh
. "$(dirname "${BASH_SOURCE[0]}")/tap.sh"

sample=$TOP_SRCDIR/tests/samples/2/branches.json
crimson debug -e 'keys LMB' -e 'step 130' -e 'perk fastshot' -e 'step 170' -e 'save good.json'

keeps_what_diverges() {
    jq 'del(.commands)' good.json >lossy.json && chmod 600 lossy.json && cp lossy.json was.json &&
        crimson debug -e 'save lossy.json' -e 'save lossy.json' >out 2>err && [[ ! -s out ]] &&
        cmp was.json lossy.json.~1~ && [[ $(find . -name 'lossy.json.~*' -perm 600) == ./lossy.json.~1~ ]] &&
        diff err - <<<"-e:1: warning: lossy.json had checkpoints that don't hold, from tick 180; it is kept as lossy.json.~1~"
}
check "saving over a capture that diverges keeps it, and says so on standard error" keeps_what_diverges

records_over_a_divergence() {
    cp was.json lossy.json && gives 0 'kept as lossy.json.~2~' crimson debug lossy.json --record lossy.json -e step &&
        cmp was.json lossy.json.~2~ && crimson replay verify --exact lossy.json
}
check "and so does --record" records_over_a_divergence

note=$(printf 'é%.0s' {1..300})
cat >own.json <<END
{"metadata": {"mode": "survival", "seed": 1, "duration_ticks": 90, "note": "$note\n", "build": 7, "writer": "a port"},
 "checkpoints": [{"tick": 7, "elapsed_ms": 112, "command_hash": 1}, {"Tick_Counter": 60, "player": {"size": 48}},
                 {"tick": 80, "player": {"weapon_id": 1}}],
 "extra": [1, {"a": "]"}]}
END
cp own.json own-was.json

# still_has FILE TICKS: the file verifies, and has its own words, and its own checkpoints of those ticks.
still_has() {
    crimson replay verify --exact "$1" && json_holds '.metadata.note == "'"$note"'\n" and .metadata.build == 7 and
        .extra == [1, {a: "]"}] and [.checkpoints[] | select((.elapsed_ms or .player) and .clock == null).tick] == '"$2" "$1"
}
saves() { crimson debug own.json "${@/#/-e}" -e 'save own.json'; }
saves
check "load and save keep a file's own checkpoints and metadata" still_has own.json '[7, 60, 80]'
check "with one checkpoint to a tick" json_holds '[.checkpoints[].tick] == [0, 7, 60, 80, 90]' own.json
cp own.json once.json
saves
check "and nothing more the next time" cmp own.json once.json
check "nor any backup" test ! -e own.json.~1~
saves 'save full.json every 20'
check "a full checkpoint replaces only one that says no more" still_has full.json '[7, 60]'
saves 'goto 70' 'give shotgun' 'save own.json' 2>/dev/null
check "an edit drops those that no longer hold" still_has own.json '[7, 60]'
check "and the old file is kept, once" diff <(cat own.json.~*) once.json
cp own-was.json own.json
check "as it is when the run is cut short" gives 0 "from tick 80; it is kept as own.json.~2~" saves 'goto 70' truncate

keeps_remarks() {
    jq '.inputs[0].why = "open fire"' good.json | tee remarks.json >was.json &&
        gives 0 'it is kept as remarks.json.~1~' crimson debug remarks.json -e 'save remarks.json' &&
        cmp was.json remarks.json.~1~
}
check "a file whose inputs have remarks is kept too" keeps_remarks

on_events() {
    crimson debug -e 'keys LMB' -e 'step 100' -e 'keys' -e 'give shotgun' -e 'step 9' -e "save on.json $1" &&
        crimson replay verify --exact on.json && json_holds "[.checkpoints[] | select(.clock).tick] == $2" on.json
}
check "a full checkpoint follows each event" on_events 'on shot weapon' '[49, 92, 101]'
# shellcheck disable=SC2016 # the variable is the debugger's
in_a_horde() {
    crimson debug -e 'for $i in 1..20' -e 'spawn alien_king_grid 99 99' -e end -e 'step 2' -e 'spawn 3 9 9' -e 'step 2' \
        -e 'give shotgun' -e 'step 2' -e 'save horde.json on weapon' 2>/dev/null &&
        json_holds '[.checkpoints[] | select(.clock).tick] == [5]' horde.json
}
check "and no other, though the journal overflows" in_a_horde
check "with 'every' too" on_events 'on weapon every 50' '[0, 50, 100, 101, 109]'

is_silent() { "$@" >out 2>&1 && cat out && [[ ! -s out ]]; }
check "saving over one that verifies does not" is_silent crimson debug -e 'save lossy.json'

# No file may grow past a kilobyte, so a refusal that came of trying would be SIGXFSZ.
refuses_beforehand() (
    ulimit -f 1
    gives 2 'would pass the limit of 512 MiB' \
        crimson debug "$TOP_SRCDIR/tests/captures/bench/hour.json.gz" -e 'save large.json every 1'
)
check "a save past the size limit is refused before any is written" refuses_beforehand

# stopped_by SIGNAL OPTION...: in the middle of a save, which leaves the folder as it was.
# The tests may have been started with the signal ignored, as by nohup.
stopped_by() {
    local pid
    rm -rf folder && mkdir folder && echo old >folder/k.json.gz || return
    env --default-signal="$1" crimson debug "$TOP_SRCDIR/tests/captures/bench/horde.json.gz" \
        "${@:2}" -e 'save folder/k.json.gz every 3' &
    pid=$!
    until (($(find folder -type f | wc -l) > 1)); do kill -0 "$pid" || return; done
    kill "-$1" "$pid"
    wait "$pid"
    (($? == 128 + $(kill -l "$1"))) && [[ $(ls -A folder) == k.json.gz && $(<folder/k.json.gz) == old ]]
}
check "a save that is killed leaves the old file and no temporary one" stopped_by TERM
check "whichever signal ends it" stopped_by USR1
check "and so does one that is interrupted to write a recording" stopped_by HUP --record kept.json

names_are_as_in_a_shell() {
    crimson debug -e 'save ~/x.json' -e "save 'c d.json'" -e "save it's.json" -e 'save a(1).json' \
        -e 'load ~/x.json' -e "load 'c d.json'" && ls "$HOME/x.json" 'c d.json' "it's.json" 'a(1).json'
}
check "a file's name may have ~/ and quotes" names_are_as_in_a_shell

# shellcheck disable=SC2016 # the variables are the debugger's
names_are_passed_on() {
    crimson debug -e "for \$f in ~/y.json 'e f.json'" -e 'save $f' -e end \
        -e 'define keep' -e 'save $arg0' -e end -e 'keep ~/z.json' -e "keep 'g h.json'" &&
        ls "$HOME"/{y,z}.json 'e f.json' 'g h.json'
}
check "also in a loop's words and a command's arguments" names_are_passed_on

for encoding in UTF-16 UTF-16BE UTF-16LE UTF-32; do
    iconv -f UTF-8 -t $encoding good.json >wide.json
    check "a capture in $encoding is called that" gives 2 'UTF-16 or UTF-32' crimson replay verify wide.json
done

jq '.["a\u0000b"] = {"\u0000": "\u0000"} | .metadata["seed\u0000"] = 9' good.json >nul.json
check 'an unknown key may hold \u0000' gives 0 PASS crimson replay verify nul.json
jq '.commands[0].command += "\u0000 more"' good.json >nul.json
check 'a command may not' gives 2 nul.json crimson replay verify nul.json

assisted_if() { # COMMAND ANSWER
    jq --arg command "$1" '.metadata.assisted = false | .commands[0].command = $command' good.json >flag.json &&
        gives 0 "assisted: $2" crimson replay info flag.json
}
check "a run with a poke is assisted, whatever it says" assisted_if 'set player.health 500' yes
check "as is one with a gate" assisted_if 'dt 8' yes
check "but not one with what play can do" assisted_if 'pick 1' no

check "the sample with branches verifies" gives 0 PASS crimson replay verify --exact "$sample"

# refused_with FILTER TEXT: the sample, changed by jq.
refused_with() { jq "$1" "$sample" >bad.json && gives 2 "$2" crimson debug bad.json -e status; }
check "a branch must be listed" refused_with 'del(.branch_list[2])' "branch 'walking' is not in branch_list"
check "once" refused_with '.branch_list += [.branch_list[0]]' "branch 'main' is listed twice"
check "one must be current" refused_with 'del(.branch_list[1])' 'one current branch, not 0'
check "a branch's entries are within it" refused_with '.branch_inputs[0].tick = 900' 'outside its ticks'
check "a mark's name is plain" refused_with '.tick_marks[0].name = "\u001b[2J"' "a mark's name is"
