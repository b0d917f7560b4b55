#!/bin/bash
# Two of a kiosk's visitors win quest 1.1 together over SSH, one on a slow link, while a third watches.
# shellcheck source=tests/tty/sshd.sh
. "$(dirname "$0")/sshd.sh"

patience=$((patience * 3)) # the quest is played in real time
data=$HOME/.local/share/crimson

cat >relay <<END
exec 3<>/dev/tcp/127.0.0.1/$port
pv -qL 16000 <&3 &
cat >&3
kill \$!
END

# log_in NAME [SSH-OPTION...]
log_in() {
    start "${connect[0]}" "${@:2}" "${connect[@]:1}" && see Name && enter "$1" && see 'Claim it' &&
        press Enter && see 'Write this code down' && press Enter && see Lobby
}

invite() {
    log_in ann && click_on Players && see 'Players +2 ' && click_on Players && see '2, invite' &&
        click_on Quests && see 'Land Hostile' && press Enter && see 'Waiting for player two' && press f
}
check "the host invites" on ann invite

spectate() {
    log_in cy && see 'ann +a seat is free' && click_on Lobby && see 'only watch' && press v &&
        see '^Live' && on ann see '1 watching'
}
check "a visitor finds the run in the lobby, and watches" on cy spectate

take_seat() {
    log_in bob -o "ProxyCommand=bash $scratch/relay" && click_on Lobby && see 'take the seat' &&
        press Enter && see 'with ann' && press f && on cy see 'ann & bob'
}
check "another takes the seat, through a slow relay" on bob take_seat

poke() { press d && enter 'set player.health 0' && see 'player.health +0' && press '`' && see '^Live'; }
check "the watcher's console has only a copy" on cy poke

for name in ann bob cy; do
    check "$name sees the quest won" on $name see 'Quest complete'
done
check "both names are on the board" json_holds \
    '.runs | length == 1 and (.[0] | .ranked and .name == "ann" and .partner == "bob")' "$data/scores.json"

only_ann_advances() { json_holds '.unlocked == 1' "$data/players/ann/profile.json" && [[ ! -e $data/players/bob/profile.json ]]; }
check "only the host's profile advances" only_ann_advances
check "the recording verifies" crimson replay verify --exact "$data/replays"

next_quest() { press Enter && lacks 'Quest complete'; }
go_on() { eventually next_quest && on bob see 'Minor Alien Breach' && on cy see 'Minor Alien Breach' && see 'with bob'; }
check "Next quest keeps all three together" on ann go_on
