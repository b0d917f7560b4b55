# shellcheck shell=bash
# Drives the real program in a private tmux server. Source this in place of tests/tap.sh.
#
#   start [-x COLS -y ROWS] COMMAND...   run it in a fresh pane, 80x24 by default
#   press KEY...    type_text TEXT    enter LINE    click COLUMN ROW [BUTTON]    resize COLS ROWS
#   see REGEX       lose REGEX   ends STATUS                  wait for these; each shows the screen if it fails

# shellcheck source=tests/tap.sh
. "$(dirname "${BASH_SOURCE[0]}")/../tap.sh"

export LC_ALL=C.UTF-8
unset TMUX
patience=${PATIENCE:-60} # seconds, since the machine may be loaded or the build sanitized
pane=game

# on PANE COMMAND...: does any of these in another terminal.
on() {
    local pane=$1
    "${@:2}"
}

# doze HUNDREDTHS: sleeps for under a second without starting a process, since it is done so often.
mkfifo "$scratch/.never"
doze() { read -r -t "0.$(($1 / 10))$(($1 % 10))" <>"$scratch/.never" || true; }

tm() { tmux -u -f "$scratch/tmux.conf" -S "$scratch/tmux" "$@"; }
cat >"$scratch/tmux.conf" <<'END'
set -g default-terminal tmux-256color
set -g default-shell /bin/sh
set -g escape-time 0
set -g exit-empty off
set -g status off
END

# `source level-up` earns one perk, from a fixed offer: a roll depends on the tick, and some perks
# bring more levels, or death.
cat >"$scratch/level-up" <<'END'
set perk_pending_count 1
set perk_choices[0] fastshot
set perk_choices[1] fastloader
set perk_choices_dirty 0
END

# The program saves as it is hung up on, so it must be gone before the scratch folder is.
hang_up() {
    local pid
    pid=$(program_pid 2>/dev/null)
    tm kill-session -t "$pane" 2>/dev/null
    [[ -z $pid ]] || eventually is_gone "$pid"
}

is_gone() { [[ $(ps -o stat= -p "$1") != [^Z]* ]]; }

hang_up_all() {
    local name
    for name in $(tm list-sessions -F '#S' 2>/dev/null); do on "$name" hang_up; done
}

stop_tmux() {
    hang_up_all
    tm kill-server 2>/dev/null
}
at_exit stop_tmux

# The command runs under a shell that stays, so that what it left on the screen can be read.
start() {
    local size=(-x 80 -y 24)
    if [[ $1 == -x ]]; then
        size=("${@:1:4}")
        shift 4
    fi
    hang_up
    rm -f "$scratch/$pane.status" "$scratch/$pane.pid"
    # shellcheck disable=SC2016
    tm new-session -d -s "$pane" "${size[@]}" -c "$PWD" bash -c '
        trap : INT
        (echo $BASHPID >"$0.pid"; exec "$@")
        echo $? >"$0.status"
        exec cat' "$scratch/$pane" "$@"
    eventually test -s "$scratch/$pane.pid"
}

program_pid() { cat "$scratch/$pane.pid"; }
screen() { tm capture-pane -p -t "$pane"; }
resize() { tm resize-window -t "$pane" -x "$1" -y "$2"; }
type_text() { tm send-keys -t "$pane" -l -- "$1"; }

# Keys come at a person's pace: the same key twice within 120 ms is auto-repeat, and so is Esc with
# what follows it a sequence.
press() {
    local key
    for key; do
        tm send-keys -t "$pane" -- "$key"
        doze 20
    done
}

enter() { type_text "$1" && press Enter; }

# Columns and rows count from 1. BUTTON is 0 for the left and 2 for the right.
click() { type_text $'\e'"[<${3:-0};$1;$2M"$'\e'"[<${3:-0};$1;$2m"; }

# click_on TEXT: where it first stands on the screen.
click_on() {
    local line before row=0
    see "$1" || return
    while IFS= read -r line; do
        row=$((row + 1))
        before=${line%%"$1"*}
        [[ $before == "$line" ]] || break
    done < <(screen)
    click $((${#before} + 1)) "$row"
}

# eventually COMMAND...: it succeeds before patience runs out. A long wait looks less often.
eventually() {
    local until=$((SECONDS + patience)) hundredths=2
    until "$@"; do
        if ((SECONDS > until)); then
            echo "gave up on: $*"
            screen
            return 1
        fi
        doze "$((hundredths += hundredths < 30 ? 3 : 0))"
    done
}

shows() { screen | grep -Eq -- "$1"; }
lacks() { screen >"$scratch/.screen" && finds_none -Eq -- "$1" "$scratch/.screen"; }
see() { eventually shows "$1"; }
lose() { eventually lacks "$1"; }

# Waits until the run's clock has moved on, so that what was pressed has been played.
time_passes() {
    local clock
    eventually read_clock && lose "$clock"
}
read_clock() { clock=$(screen | grep -Eom1 '[0-9]+:[0-9]{2}'); } # a notice may cover it for a while

ends() {
    eventually test -s "$scratch/$pane.status" || return
    echo "wanted status $1, got $(cat "$scratch/$pane.status")"
    screen
    [[ $(cat "$scratch/$pane.status") == "$1" ]]
}
