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
check "a script that loses the seed is warned" gives 0 "seed=2: warning: the run has seed 1" crimson sweep \
    --seeds 1..2 -e 'new rush'
check "one that uses it is not" finds_none warning <(crimson sweep --seeds 1..2 -e 'new rush seed $seed + 7' 2>&1)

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
check "an endless case is stopped" rows 1 $'seed,status,tick\n1,1,\n2,0,0' --seeds 1..2 --timeout 1 \
    -e 'while $seed == 1' -e end --csv tick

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
--csv tick+|--csv:
-x nosuch|nosuch: No such file
--keep start.json|--keep: start.json: Not a directory
start.json --seeds 1..2|a capture has its own settings
nosuch.json|nosuch.json: No such file
rsh|did you mean 'rush'?
END
