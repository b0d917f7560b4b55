/* Comparing statuses. */
#include "wire/host_status.h"

#include <string.h>

bool host_status_equals(const HostStatus *a, const HostStatus *b)
{
    return a->mode == b->mode && a->quest == b->quest && a->tick == b->tick &&
           a->score == b->score && a->watchers == b->watchers && a->seat == b->seat &&
           a->invited == b->invited && a->unlisted == b->unlisted && a->halt == b->halt &&
           a->reach == b->reach && a->halted_by == b->halted_by && a->perk_entry == b->perk_entry &&
           a->countdown == b->countdown && a->players_ready == b->players_ready &&
           !memcmp(a->allowed, b->allowed, sizeof a->allowed) && a->heard == b->heard &&
           a->given_up == b->given_up && a->place == b->place && !strcmp(a->player, b->player) &&
           !strcmp(a->guest, b->guest) && !strcmp(a->watching, b->watching) &&
           !strcmp(a->title, b->title) && !strcmp(a->unranked, b->unranked);
}
