# shellcheck shell=bash
# Bash completion for crimson. Commands and options come from its --help, and files from bash.

# _crimson_help [COMMAND...]
_crimson_help() {
    "${COMP_WORDS[0]/#\~/$HOME}" "$@" --help 2>/dev/null
}

# _crimson_commands [WORD...]: the names that may follow "crimson WORD...", by the rows of the usage.
_crimson_commands() {
    _crimson_help | sed -nE "s/^ +crimson ${*:+$* }([a-z]+) .*/\\1/p" | sort -u
}

# _crimson_options [COMMAND...]: those that begin a row of its help, and those of its usage.
_crimson_options() {
    {
        echo ' --help'
        _crimson_help "$@" | sed -nE -e 's/^ +(-[a-z-]+)(, -[a-z-]+)?.*/ \1\2/p' -e '/^Usage:/p'
    } | grep -oE -- '[[ ]--?[a-z][a-z-]*' | cut -c2- | sort -u
}

_crimson_values() {
    case $1 in
    --mode) echo survival rush quest typo tutorial arena ;;
    --quest) echo {1..5}.{1..10} ;;
    --players) echo 1 2 ;;
    --colors) echo 24bit 256 8 none ;;
    --look) echo letters sprites ;;
    --blocks) echo quadrant half sextant ;;
    --theme) echo crimson contrast amber ;;
    --flashes | --music) echo on off ;;
    --format) echo cast wav ;;
    --fps) echo 30 60 ;;
    --layout) echo qwerty azerty qwertz dvorak colemak ;;
    esac
}

_crimson() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}
    local command=() names words at

    # Bash makes three words of --mode=rush.
    [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}
    [[ $word == = ]] && word=

    names=$(_crimson_commands)
    for ((at = 1; at < COMP_CWORD; at++)); do
        [[ $'\n'$names$'\n' == *$'\n'"${COMP_WORDS[at]}"$'\n'* ]] || break
        command+=("${COMP_WORDS[at]}")
        names=$(_crimson_commands "${command[@]}")
    done

    words=$(_crimson_values "$before")
    if [[ -z $words && $word == -* ]]; then
        words=$(_crimson_options "${command[@]}")
    elif ((at == COMP_CWORD)); then
        words=$names
    fi
    # shellcheck disable=SC2207 # mapfile is newer than the bash of macOS
    COMPREPLY=($(compgen -W "$words" -- "$word"))
}

complete -o default -F _crimson crimson
