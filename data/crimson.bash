# shellcheck shell=bash
# Bash completion for crimson. Options come from each command's --help, and files from bash.

_crimson() {
    local word=${COMP_WORDS[COMP_CWORD]} command=() words=

    if ((COMP_CWORD > 1)) && [[ ${COMP_WORDS[1]} != -* ]]; then
        command=("${COMP_WORDS[1]}")
        [[ ${COMP_WORDS[1]} == replay ]] && ((COMP_CWORD > 2)) && command+=("${COMP_WORDS[2]}")
    fi
    case ${COMP_WORDS[COMP_CWORD - 1]} in
    --mode) words="survival rush quest typo tutorial" ;;
    --quest) words=$(echo {1..5}.{1..10}) ;;
    --players) words="1 2" ;;
    --colors) words="24bit 256 8 none" ;;
    --look) words="letters sprites" ;;
    --layout) words="qwerty azerty qwertz dvorak colemak" ;;
    *)
        if [[ $word == -* ]]; then
            words=$( (echo --help && "${COMP_WORDS[0]}" "${command[@]}" --help 2>/dev/null) |
                grep -oE -- '--[a-z-]+' | sort -u)
        elif ((COMP_CWORD == 1)); then
            words="play debug replay bench"
        elif [[ ${command[*]} == replay ]]; then
            words="play verify diff info"
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

complete -o default -F _crimson crimson
