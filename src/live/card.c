/* Names and cards. */
#include "live/card.h"

#include <pwd.h>
#include <string.h>
#include <unistd.h>

Phrase card_account_name(uid_t uid)
{
    const struct passwd *account = getpwuid(uid);
    Phrase name = account ? phrase("%s", account->pw_name) : phrase("user%u", (unsigned)uid);

    name.text[PLAYER_NAME_SIZE - 1] = '\0';
    text_make_plain(name.text);
    return name;
}

Phrase card_name(const char *kiosk_name)
{
    return *kiosk_name ? phrase("%s", kiosk_name) : card_account_name(geteuid());
}

bool card_equals(const Card *a, const Card *b)
{
    return a->mode == b->mode && a->quest == b->quest && a->tick == b->tick &&
           a->score == b->score && a->watchers == b->watchers && a->seat == b->seat &&
           a->unlisted == b->unlisted && a->halt == b->halt && a->halted_by == b->halted_by &&
           a->perk_entry == b->perk_entry && a->players_ready == b->players_ready &&
           a->heard == b->heard && a->place == b->place && !strcmp(a->player, b->player) &&
           !strcmp(a->guest, b->guest) && !strcmp(a->unranked, b->unranked);
}
