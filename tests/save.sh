#!/usr/bin/env bash
# What `save` refuses and warns of, and the captures that are read with care.

# shellcheck source=tests/tap.sh
. "$(dirname "${BASH_SOURCE[0]}")/tap.sh"

sample=$TOP_SRCDIR/tests/samples/2/branches.json
crimson debug -e 'keys LMB' -e 'step 130' -e 'perk fastshot' -e 'step 170' -e 'save good.json'

warns_of_replaced_checkpoints() {
    jq 'del(.commands)' good.json >lossy.json &&
        crimson debug lossy.json -e 'save lossy.json' -e 'save lossy.json' >out 2>err && [[ ! -s out ]] &&
        diff err - <<<"-e:1: warning: lossy.json diverged at tick 180; its checkpoints are replaced with this run's own"
}
check "saving over a capture that diverges warns, on standard error" warns_of_replaced_checkpoints

records_over_a_divergence() {
    jq 'del(.commands)' good.json >lossy.json &&
        gives 0 'warning: lossy.json diverged at tick 180' crimson debug lossy.json --record lossy.json -e step
}
check "and so does --record" records_over_a_divergence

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
