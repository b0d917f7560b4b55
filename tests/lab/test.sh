#!/usr/bin/env bash
# crimson test: scripts, golden output, captures, and the reports that CI reads.
# shellcheck disable=SC2016 # the variables are the debugger's

# shellcheck source=tests/tap.sh
. "$(dirname "${BASH_SOURCE[0]}")/../tap.sh"

mkdir -p good/deep bad empty
crimson debug -e 'step 130' -e 'save good/deep/run.json'
printf 'load run.json\nsource more\nprint tick\n' >good/deep/files.crimson
echo 'goto end' >good/deep/more
echo 'tick = 130' >good/deep/files.out
printf '\xef\xbb\xbfecho a\r\necho b\r\n' >good/windows.crimson
printf '\xef\xbb\xbfa\r\nb' >good/windows.out
echo 'echo unchecked' >good/10.crimson
echo 'assert tick == 0' >good/9.crimson

check "a folder, in order" gives 0 "PASS: good/9.crimson
PASS: good/10.crimson
PASS: good/deep/files.crimson
PASS: good/deep/run.json
PASS: good/windows.crimson
5 tests: 5 passed, 0 failed" crimson test good

printf 'new rush\nstep 70\nassert tick == 7\n' >"bad/it's # TODO.crimson"
printf 'for $i in 1..12\n step\n print tick\nend\nnew rush\n' >bad/golden.crimson
printf 'tick = %s\n' 1 2 3 4 five 6 7 8 9 10 11 12 >bad/golden.out
sed '/^{"tick":60,/s/"rng_calls":[0-9]*/"rng_calls":7/' good/deep/run.json >bad/run.json
printf 'echo ]]> <a b="&"> \x01 \xff \xef\xbf\xbf \x1b[31m\necho ok 9\necho Bail out!\nassert 1 < 0 && 1\n' \
    >$'bad/<&"\n\xff.crimson'
printf 'other \x1b \xef\xbf\xbd ]]>\n' >$'bad/<&"\n\xff.out'

check "a failed assertion" gives 1 "bad/it's # TODO.crimson:3: assertion failed at tick 70" crimson test bad
check "a difference" gives 1 "@@ -2,7 +2,7 @@
 tick = 2
 tick = 3
 tick = 4
-tick = five
+tick = 5
 tick = 6
 tick = 7
 tick = 8
Debug: crimson debug bad/golden.crimson --at 5" crimson test bad/golden.crimson
check "a divergence" gives 1 $'Field: rng_calls\n  Expected: 7' crimson test bad/run.json
check "no control code is printed" finds_none -P '[\x01\x1b]' <(crimson test bad)

opens() { bash -c "$(crimson test "$1" | sed -n 's/^Debug: //p') -e 'print tick' -e 'print settings.mode'"; }
check "the command opens the failed run" gives 0 $'tick = 70\nsettings.mode = 2 (rush)' opens "bad/it's # TODO.crimson"
check "or the run that printed the wrong line" gives 0 $'tick = 5\nsettings.mode = 1 (survival)' opens bad/golden.crimson
check "a script that lacks its -x is refused" gives 2 "9.crimson is a script: -x runs it" crimson debug good/9.crimson -e step
cp good/deep/run.json capture.crimson
check "a capture opens under any name" gives 0 "tick = 130" crimson debug capture.crimson --at 1 -e 'goto end' \
    -e 'print tick'

proved() {
    crimson test --tap "$1" >report.tap
    prove --exec cat report.tap
}
check "prove accepts the TAP" gives 0 "Tests=5" proved good
check "and sees each failure, whatever its name or output" gives 1 "Failed 4/4 subtests" proved bad

junit_says() { [[ $(xmllint --xpath "$1" report.xml) == "$2" ]]; }
echo 'stpe' >error.crimson
check "bad input is worse than a failure" gives 2 "10 tests: 5 passed, 4 failed, 1 with bad input" \
    crimson test --junit report.xml good bad error.crimson
check "the JUnit file is well formed" xmllint --noout report.xml
check "its counts are its cases'" junit_says \
    'concat(//testsuite/@tests, count(//testcase), //testsuite/@failures, count(//failure), count(//error))' 1010441
check "a case has only the attributes that every schema allows" junit_says \
    'count(//testcase/@*[name() != "name" and name() != "classname"])' 0
check "it has the cause" junit_says 'string(//error/@message)' "error.crimson:1: unknown command 'stpe'; did you mean 'step'?"

everything() { crimson test --junit /dev/stdout good bad "$@" 2>&1 || :; }
check "threads don't change the output" same_output everything --jobs 1 -- everything --jobs 5

updates() {
    mkdir new && cp bad/golden.* good/{9,10}.crimson good/windows.* new &&
        printf 'echo half\nassert 0\n' >new/fails.crimson && echo whole >new/fails.out &&
        gives 1 "4 passed, 1 failed; 2 updated" crimson test --update new &&
        gives 1 "4 passed, 1 failed" crimson test new &&
        diff new/golden.out <(crimson debug -x new/golden.crimson) && grep -x unchecked new/10.out &&
        grep -x whole new/fails.out && cmp good/windows.out new/windows.out && [[ ! -e new/9.out ]]
}
check "--update writes what has changed, and not a failed script's" updates

echo 'step' >silent.crimson
echo 'more' >silent.out
check "output that stops short differs" gives 1 $'@@ -1,1 +0,0 @@\n-more' crimson test silent.crimson

mkdir endless
mkfifo endless/fifo
printf 'while 1\nend\n' >endless/loop.crimson
printf 'load fifo\n' >endless/wait.crimson
check "each test that never ends is stopped" gives 1 "wait.crimson: stopped, since it had not ended after 1 s (see --timeout)
2 tests: 0 passed, 2 failed" crimson test --timeout 1 --jobs 2 endless

killed_while_waiting() {
    local tester
    crimson test --junit report.xml good/9.crimson && junit_says 'count(//error)' 0 || return
    crimson test --junit report.xml endless/wait.crimson &
    tester=$!
    { kill -KILL "$tester" && wait "$tester"; } >endless/fifo
    junit_says 'concat(//testsuite/@errors, count(//error))' 11
}
check "a run that is killed leaves no green report" killed_while_waiting

mkdir -p pairs/.git
echo 'echo new' >pairs/A.CRIMSON
echo old >pairs/A.OUT
echo '{' >pairs/.git/index.json
check "output is found in any letter case, and hidden folders are not searched" gives 1 $'-old\n+new
Debug: crimson debug pairs/A.CRIMSON --at 0\n1 test: 0 passed, 1 failed' crimson test pairs
crimson test --update pairs >/dev/null
check "and is updated where it is" diff <(grep -r new pairs --include='*.[oO]*') - <<<pairs/A.OUT:new
echo lost >pairs/b.out
printf 'a\nb\rc\r' >good/windows.out
printf 'tick = 130\ncaf\xe9\n' >good/deep/files.out

printf 'a\0b\0' >good/10.out
echo 'print tick' >linked.crimson && ln -s moved.out linked.out
while IFS='|' read -r arguments message; do
    # shellcheck disable=SC2086 # the arguments are words
    check "test $arguments is refused" gives 2 "$message" crimson test $arguments
done <<'END'
|there is no path
empty|empty: there is no test in it
nosuch|nosuch: No such file
good/deep/more|a test's name ends in
good/10.crimson|good/10.out: this is not text
good/windows.crimson|good/windows.out:2: the line ends in CR alone
good/deep/files.crimson|files.out:2: the byte 0xe9 is not UTF-8
linked.crimson|linked.out: No such file
pairs|pairs/b.out: no script of the same name
--junit good/9.crimson good/windows.crimson|good/9.crimson is a test's name
good/9.crimson --junit nosuch/a.xml|nosuch/a.xml: cannot be written
END
