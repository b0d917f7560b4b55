#!/usr/bin/env bash
# crimson sweep: its rows, its figures, its failures and its refusals.
# shellcheck disable=SC2016 # the variables are the debugger's

# shellcheck source=tests/tap.sh
. "$(dirname "${BASH_SOURCE[0]}")/../tap.sh"

# rows STATUS EXPECTED ARGUMENT...: the sweep's standard output is exactly that.
rows() {
    crimson sweep "${@:3}" >got 2>said
    (($? == $1)) && diff - got <<<"$2"
}

check "rows go by seed, then by value" rows 0 'seed,a,b,status,$seed * $a
3,-1,x,0,-3
3,-1,y,0,-3
3,0,x,0,0
3,0,y,0,0
1,-1,x,0,-1
1,-1,y,0,-1
1,0,x,0,0
1,0,y,0,0' --seeds 3,1 --vary a=-1..0 --vary 'b=x, y' -e 'echo unseen' --csv '$seed * $a'

agrees_with_the_debugger() {
    local script=(-e 'give shotgun' -e 'bot on' -e 'step 400')
    rows 0 "seed,status,tick,rng_state
9,0,400,$(crimson debug --quest 1.2 --seed 9 "${script[@]}" -e 'print rng_state' | cut -d ' ' -f 3)" \
        "$@" --seeds 9 "${script[@]}" --csv tick --csv rng_state
}
check "a case is the run that the debugger plays" agrees_with_the_debugger --quest 1.2
check "the run may be given in words" agrees_with_the_debugger quest 1.2
check "or in one" agrees_with_the_debugger 'quest 1.2'
check "'new' takes the case's seed and the run's options" rows 0 \
    $'seed,status,settings.seed,settings.hardcore,settings.players,settings.unlocked,shots_fired > 0\n4,0,4,1,2,9,1' \
    --seeds 4 --hardcore --players 2 --unlocked 9 --bot -e 'new rush' -e 'step 200' \
    --csv 'settings.seed, settings.hardcore, settings.players, settings.unlocked, shots_fired > 0'
check "unless it names its own" rows 0 $'seed,status,settings.seed\n4,0,11' --seeds 4 -e 'new rush seed $seed + 7' \
    --csv settings.seed
check "an option that the script goes against is refused" gives 2 "goes against --players" crimson sweep --players 2 \
    -e 'new rush players 1'
printf 'new quest 1.2\nstep $seed\n' >set-up.crimson
check "a script is a run" rows 0 $'seed,status,tick,settings.seed,settings.quest\n3,0,4,3,2' set-up.crimson --seeds 3 \
    -e step --csv 'tick, settings.seed, settings.quest'

column() { crimson sweep -e '' "${@:2}" 2>/dev/null | tail -n +2 | cut -d , -f "$1" | paste -sd ' '; }
check "a seed counts once" diff <(column 1 --seeds 5..7,1..3,1..3,2..9,6 --seeds 0,9) - <<<'5 6 7 1 2 3 4 8 9 0'
check "and so does a value" diff <(column 2 --vary v=2,a,1..3,a,02) - <<<'2 a 1 3 02'
check "a range of quests" diff <(column 2,4 --vary q=1.9..2.1,1.1 --csv '$q') - <<<'1.9,1.9 1.10,1.10 2.1,2.1 1.1,1.1'

# gives_every PLURAL COUNT COMMAND CONDITION
gives_every() { (($(column 4 --vary "x=$1" -e "$3" -e step --csv "$4" | tr -cd 1 | wc -c) == $2)) &&
    (($(column 2 --vary "x=$1" | wc -w) == $2)); }
check "every weapon, and each stays in hand" gives_every weapons 30 'give $x' 'player.weapon_id == $x'
check "every perk" gives_every perks 57 'perk $x' 1
check "every bonus" gives_every Bonuses 14 'bonus $x' 1
check "every template" gives_every templates 68 'spawn $x 9 9' 'count(creatures) > 1'

crimson debug --seed 5 -e 'step 90' -e 'save start.json'
check "from a capture" rows 0 $'seed,n,status,tick\n5,1,0,61\n5,2,0,62' start.json --at 60 --vary n=1,2 \
    -e 'step $n' --csv tick

printf '\xef\xbb\xbffor $i in 1..$seed\r\n  step\r\nend\r\n' >script
check "a script from a pipe serves every case" rows 0 $'seed,status,tick\n1,0,1\n2,0,2' --seeds 1..2 \
    --csv tick -x <(cat script)
check "and so does standard input" rows 0 $'seed,status,tick\n1,0,1\n2,0,2' --seeds 1..2 --csv tick <script
check "a block may span -e" rows 0 $'seed,status,tick\n1,0,2' -e 'for $i in 1..2' -e step -e end --csv tick
check "text is no formula" rows 0 $'seed,v,status,"min(1, 2)",$v\n1,\'=A1,0,1,\'=A1' --vary v==A1 -e step \
    --csv 'min(1, 2), $v'

figures() { crimson sweep "${@:2}" 2>&1 >/dev/null | tr -s ' ' | grep -xF -- "$1"; }
squares=(--seeds 1..5 --vary 'k=1,-1' -e step --csv '$k * $seed * $seed')
check "the mean, the median and Student's interval" figures "k=1 5 11 9 -1.00632 to 23.0063" "${squares[@]}"
check "for each group" figures "k=-1 5 -11 -9 -23.0063 to 1.00632" "${squares[@]}"
rate=(--seeds 1..5 -e 'set $won = $seed == 2' --csv)
check "a rate has Wilson's interval" figures "all 5 0.2 0 0.0362241 to 0.624465" "${rate[@]}" '$seed == 2'
check "from a variable too" figures "all 5 0.2 0 0.0362241 to 0.624465" "${rate[@]}" '$won'
check "and when it is never true" figures "all 5 0 0 0 to 0.434482" "${rate[@]}" '$seed > 9'
check "a count that is always 0 is no rate" figures "all 5 0 0 0 to 0" "${rate[@]}" kill_count
sorted() { crimson sweep --vary v=2,x,10,-1 -e '' --csv '$seed, $v' "$@" 2>&1 >/dev/null | grep -o '^v=[^ ]*' | paste -sd ' '; }
check "--sort orders every table" diff <(sorted --sort ' $V') - <<<'v=10 v=2 v=-1 v=x v=10 v=2 v=-1 v=x'
check "one case has no interval" figures "all 1 7 7 -" -e 'step 7' --csv tick
check "labels line up in any script" gives 0 $'v=é       1          0          0  -\nv=ab      1' crimson sweep \
    --vary v=é,ab -e '' --csv tick
check "an id has no mean" diff <(crimson sweep -e step --csv player.weapon_id 2>&1 >/dev/null) - <<<'1 case'

failing=(--seeds 1..3 -e 'step 10 * $seed' -e 'assert $seed != 2' -e step --csv tick)
check "a failed case keeps its row" rows 1 $'seed,status,tick\n1,0,11\n2,1,20\n3,0,31' "${failing[@]}" --keep kept/here
check "and is named" grep '^seed=2: -e:2: assertion failed at tick 20' said
check "and is alone in being kept" test "$(ls kept/here)" = seed-2.json
check "where it can be opened" gives 0 "tick = 20" bash -c "$(sed -n 's/.*Debug: //p' said) -e 'print tick'"
check "the figures leave it out" figures "all 2 21 21 -106.062 to 148.062" "${failing[@]}"
check "the worst status is the sweep's" rows 2 $'seed,w,status\n1,nosuch,2\n1,pistol,1' --vary w=nosuch,pistol \
    -e 'give $w' -e 'assert 0'
check "a column with no value is bad input" rows 2 $'seed,status,$nosuch,tick\n1,2,,1' -e step --csv '$nosuch, tick'
check "each endless case is stopped" rows 1 $'seed,status,tick\n1,1,\n2,1,' --seeds 1..2 --timeout 1 --jobs 2 \
    -e 'while 1' -e end --csv tick
check "a continue that is cut off fails" rows 1 $'seed,status,tick\n1,1,216000' -e 'pause on' -e continue --csv tick

interrupted() {
    local sweeper
    mkfifo printed
    crimson sweep --seeds 1..9 --vary n=1,2 -e 'while $seed * $n > 4' -e end --csv '$seed' --keep unfinished \
        >printed 2>said &
    sweeper=$!
    { grep -qm 1 ^3,1, && kill -TERM "$sweeper" && wait "$sweeper"; } <printed
    (($? == 143)) && rmdir unfinished && diff <(tr -s ' ' <said) - <<'END'
interrupted after 5 of 18 cases

$seed n mean median 95% interval
n=1 2 1.5 1.5 -4.8531 to 7.8531
n=2 2 1.5 1.5 -4.8531 to 7.8531
END
}
check "an interrupt gives the figures of the seeds that are done" interrupted

keeps_each_in_the_folder() {
    crimson sweep --vary 'v=../a,.. a,b' -e 'assert 0' --keep odd
    diff <(LC_ALL=C ls odd) - <<<$'seed-1-v-..-a+row1.json\nseed-1-v-..-a+row2.json\nseed-1-v-b.json'
}
check "a value is no path" keeps_each_in_the_folder

everything() { crimson sweep --seeds 1..150 -e 'step ($seed * 37) % 50' -e 'assert $seed % 7' --csv rng_state "$@" 2>&1 || :; }
check "threads don't change the output" same_output everything --jobs 1 -- everything --jobs 3
check "--verbose" gives 0 "seed=1: tick = 0" crimson sweep -e 'print tick' --verbose

ends_with_its_reader() { crimson sweep --seeds 1..90000000 -e step | head -n 1 && ((PIPESTATUS[0] == 2)); }
check "it ends when its reader does" ends_with_its_reader

while IFS='|' read -r arguments message; do
    # shellcheck disable=SC2086 # the arguments are words
    check "$arguments is refused" gives 2 "$message" crimson sweep -e step $arguments
done <<'END'
--seeds 5..1|--seeds: the range 5..1 runs backwards
--seeds 1..x|'x' is not a whole number from 0 to 4294967295
--seeds 1,,2|a value is missing
--seeds 0..4294967295|more than the limit of 100000000 cases
--seeds 1..50000 --vary a=1..50000|more than the limit of 100000000 cases
--vary w|is not NAME=VALUE
--vary w=1 --vary W=2|$W is varied twice
--vary seed=1|varied with --seeds
--vary a-b=1|--vary:
--vary q=2.1..1.1|the range 2.1..1.1 runs backwards
--vary q=1.1..6.1|unknown quest '6.1'
--csv score --sort scor|--sort: unknown column 'scor'; did you mean 'score'?
--sort score|there is no column to sort by
--csv tick+|--csv:
-x nosuch|nosuch: No such file
--keep start.json|--keep: start.json: Not a directory
start.json --seeds 1..2|a capture has its own settings
nosuch.json|nosuch.json: No such file
rsh|did you mean 'rush'?
END
