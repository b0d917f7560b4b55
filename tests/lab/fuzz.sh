#!/usr/bin/env bash
# crimson fuzz: the core's own invariants, what is reached, and commands that are wrong in every way.
# shellcheck disable=SC2016 # the ports are scripts

# shellcheck source=tests/tap.sh
. "$(dirname "${BASH_SOURCE[0]}")/../tap.sh"

export TMPDIR=$scratch/tmp
mkdir "$TMPDIR"

invariants=(
    'player.pos_x >= 0 && player.pos_x <= 1024 && player.pos_y >= 0 && player.pos_y <= 1024'
    'player.health <= 100 && player.ammo <= max(player.clip_size, 30)'
    'player.reload_timer >= 0 && player.shot_cooldown >= 0 && player.level >= 1'
    'perk_pending_count >= 0 && clock.dt <= 0.1'
    'run_active || outcome != running'
    'count(creatures where !(health == health && size >= 0)) == 0'
    'count(bonuses where pos_x < 32 || pos_x > 992 || pos_y < 32 || pos_y > 992) == 0'
)
crimson fuzz --json --assert "$(printf '(%s) && ' "${invariants[@]}") 1" >report.json
check "the core keeps its invariants" json_holds '.findings == [] and .runs == 200 and .unchecked_ticks == 0' report.json
check "and all of the game is reached" json_holds '([.not_reached[][]] == []) and (.reached | map_values(length)) ==
    {modes: 5, quests: 50, weapons: 32, perks: 57, bonuses: 14, templates: 68, gates: 3, variants: 4, outcomes: 4}' report.json
check "with nothing found, no folder is made" test ! -e fuzz-failures

check "a false invariant is shrunk to what it needs" gives 1 "Fault: at tick 0, player.weapon_id != ion_cannon: left is 23 (ion_cannon), right is 23 (ion_cannon)
Needs: weapon ion_cannon
Least: fuzz-failures/seed-1-run-" crimson fuzz --runs 32 --assert 'player.weapon_id != ion_cannon'
check "each part of one that is false is a cause" json_holds '.failed > 4 and
    ([.findings[].explanation | split(":")[0]] | sort) == ["kill_count < 2", "perk_counts[ninja] == 0"]' \
    <(crimson fuzz --runs 12 --json --assert 'kill_count < 2 && perk_counts[ninja] == 0')
check "what is not reached is named" gives 0 "Not reached, of modes: survival, quest, tutorial
Not reached, of quests: all" crimson fuzz --runs 2 --modes 'rush, TYPO' --assert 1
check "and so are ticks that could not be checked" gives 0 "Not checked: 2 ticks, where the expression had no value" \
    crimson fuzz --runs 2 --assert '999 / tick > 0'

everything() { crimson fuzz --runs 40 --assert 'perk_counts[ninja] == 0' --keep same "$@"; (($? == 1)) && cat same/*; }
check "threads don't change the report or the files" same_output everything --jobs 1 -- everything --jobs 5

crimson fuzz --runs 5 --player-actions-only --assert 'kill_count < 3' --keep played >/dev/null
check "a player's actions are no edits" jq -es 'length > 2 and all(.[]; all(.inputs[].keys[]; . != "G") and
    all(.commands[].command; test("^(perks|pick|type|backspace|submit|tutorial)")))' played/*

# port CODE: one that is right on the probes, which alone are not assisted, and otherwise does that.
port() { printf '%s\n' 'grep -q assisted "$1" || exec crimson replay verify "$1"' "$1" >port; }
fuzz() { crimson fuzz --against 'sh port' --every 1000 "$@"; }

# It crashes on Dodger, and disagrees about a Nuke and about Doctor.
port 'case $(grep "command\":" "$1") in *"perk 26"*) kill -SEGV $$ ;; *"bonus 5"* | *"perk 29"*) exit 3 ;; esac'
fuzz --runs 20 --keep found --json >report.json
check "each cause is reported once, and a crash is a kind of its own" json_holds '.failed > 3 and
    ([.findings[] | [.kind, .needs[], .ticks, .status // .signal]] | sort) == [["crash", "perk dodger", 0, 11],
    ["disagreement", "bonus nuke", 0, 3], ["disagreement", "perk doctor", 0, 3]]' report.json
check "every failure is kept, and verifies" gives 0 "$(jq .failed report.json) passed" crimson replay verify --exact found
check "the command opens it" gives 0 "perk_counts[dodger] = 1" bash -c \
    "$(jq -r '.findings[] | select(.signal).debug' report.json) -e 'print perk_counts[dodger]'"

port 'exec yes'
check "a flood is a finding" gives 1 "FOUND: flood, in 2 runs" fuzz --runs 2 --modes survival

leaves_nothing() {
    mkfifo held
    gives 2 "$1" crimson fuzz --against "exec 3>held; sleep 600 & $2" "${@:3}" &
    cat held && rm held && wait $!
}
check "a command that hangs is ended, with all that it started" leaves_nothing "ran out of time" 'sleep 600 #' --timeout 1
check "as is one that leaves something running" leaves_nothing "status 1 on a tiny capture that is right" false

while IFS='|' read -r option argument message; do
    check "fuzz $option $argument is refused" gives 2 "$message" crimson fuzz --runs 1 "$option" "$argument"
done <<'END'
--against|./nosuch|the command was not found (status 127) on a tiny capture that is right; it said:
--against|true|exits with status 0 on a capture that is wrong in every value
--against|yes|stopped for flooding its output
--against||--against needs a command
--assert|tik|--assert: unknown name 'tik'
--assert|1) && (1|--assert: unexpected
--assert|1 / 0|--assert has a value at no tick
--modes|rush|there is nothing to test
--modes|rush,qest|did you mean 'quest'?
--assert=1|--against=true|and not both
--assert=1|--keep=port|--keep: port: Not a directory
END
check "no temporary file is left" rmdir "$TMPDIR"
