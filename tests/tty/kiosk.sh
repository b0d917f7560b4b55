#!/bin/bash
# --kiosk: names and codes, what can't be reached, and the time limits.
# shellcheck source=tests/tty/tmux.sh
. "$(dirname "$0")/tmux.sh"

players=$HOME/.local/share/crimson/players

give_name() { start crimson --kiosk && see Name && enter "$1"; }

claim() {
    give_name '../An n!' && see 'called Ann yet' && press Enter && see 'Write this code down' &&
        code=$(screen | grep -Eo '[A-Z2-9]{5}-[A-Z2-9]{5}') && press Enter && click_on Options &&
        click_on 'Keyboard layout' && eventually grep azerty "$players/ann/crimsonrc"
}
check "a name is plain text, and is claimed with a code" claim

wrong_codes() {
    give_name ann && see Code && press a Enter && see 'not the code' && press b Enter c Enter && ends 2
}
check "three wrong codes end the visit" wrong_codes

come_back() {
    give_name ANN && see Code && enter "${code,,}" && click_on Survival &&
        see 'zqsd move'
}
check "the code brings back the player's own settings" come_back

refused() { enter "$1" && see "$2" && press C-l; }
no_files() {
    echo 'echo reached' >script
    press F12 && see 'cannot be saved' && press C-z : &&
        refused 'save out.json' "'save' is switched off" &&
        refused 'source script' "'source' is switched off" &&
        refused 'load script' "'load' is switched off" &&
        refused 'option kiosk_idle 9999' 'only the host' && hang_up &&
        [[ ! -e out.json && $(cd "$players/ann" && echo *) == 'account.json crimsonrc suspended' ]]
}
check "neither F12, Ctrl-Z nor the console reaches a file or a shell" no_files

guest() {
    give_name '' && click_on Survival && see 'wasd move' && time_passes && press C-c && ends 0 &&
        [[ $(ls "$players") == ann ]]
}
check "a guest has the defaults, and leaves nothing behind" guest

dropped_by() {
    mkdir -p "$HOME/.config/crimson"
    echo "option $1 1" >"$HOME/.config/crimson/crimsonrc"
    start crimson --kiosk && ends 0 && see "$2"
}
check "an idle player is dropped" dropped_by kiosk_idle 'idle for too long'
check "a visit has an end" dropped_by kiosk_session 'time on this server is up'
