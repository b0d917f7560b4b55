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

enters_with() { give_name ann && see Code && type_text "$1" && press Enter && see Survival; }
check "a code can be pasted" enters_with $'\e[200~ '"$code"$'\r\e[201~'

reset() {
    local new
    new=$(crimson kiosk reset Ann) && give_name ann && see Code && enter "$code" &&
        see 'not the code' && enters_with "$new" && finds_none -r "$new" "$players" &&
        click_on Survival && see 'zqsd move'
}
check "the host resets a code, and the player keeps the rest" reset
check "but not one of nobody's" gives 2 "nobody is called 'bob' in $players" crimson kiosk reset bob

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

# shellcheck disable=SC2016
as_shell() {
    start env XDG_DATA_HOME="$scratch/theirs" bash -c 'exec -a "$0" "$@"' "$1" "$CRIMSON" "${@:2}" &&
        see 'Welcome to Crimson' && enter ann && see 'is taken' && press C-c && ends 0
}
check "as a login shell it is the kiosk, in its own home" as_shell -crimson-kiosk
check "whatever command sshd hands it" as_shell crimson-kiosk -c 'touch reached'
check "or whatever arguments su does" as_shell /usr/bin/crimson-kiosk debug -e 'save reached'
check "and so is crimson itself, if it was made the shell" as_shell -crimson
check "with a command too" as_shell crimson -c id

old_account() { rm -rf "$players/ann" && cp -R "$TOP_SRCDIR/tests/samples/1/players/ann" "$players" && chmod -R u+w "$players"; }
is_hashed() { json_holds '.version == 2 and .name == "Ann" and (has("code") | not)' "$players/ann/account.json"; }
migrates() { old_account && "$@" && is_hashed && enters_with k7wq2m9xcd; }
check "the host hashes an old account's code" migrates gives 0 'Hashed 1 code.' crimson kiosk upgrade
check "or else its owner's return does" migrates enters_with K7WQ2-M9XCD

dropped_by() {
    mkdir -p "$HOME/.config/crimson"
    echo "option $1 1" >"$HOME/.config/crimson/crimsonrc"
    start crimson --kiosk && ends 0 && see "$2"
}
check "an idle player is dropped" dropped_by kiosk_idle 'idle for too long'
check "a visit has an end" dropped_by kiosk_session 'time on this server is up'

undying() {
    rm -rf "$players/ann/suspended"
    enters_with k7wq2m9xcd && click_on Survival && see 'Esc menu' && press : &&
        enter 'set player.health 1e30'
}
make_ticks_heavy() { enter 'set elapsed_ms 100000000' && see '> 100000000'; }
saved_edits() { zcat "$players"/ann/suspended/*.json.gz | json_holds '.commands | length == 2'; }

limit_holds() {
    echo 'option kiosk_idle 6' >"$HOME/.config/crimson/crimsonrc"
    undying && make_ticks_heavy && enter 'step 200000' && ends 0 && see 'idle for too long' &&
        saved_edits
}
check "a limit interrupts a command, and the run is saved" limit_holds

# To play that future again would take more than the two seconds, and leave another status.
gone() {
    rm "$HOME/.config/crimson/crimsonrc"
    undying && enter 'goto 20000' && see 'tick 20000 ' && enter 'back 15000' && make_ticks_heavy &&
        see 'edit in the past' && kill -HUP "$(program_pid)" && ends 0 && saved_edits
}
check "a hang-up saves at once, even with an edit in the past" gone
