/* Who sits where, and when a seat holds the run. */
#include <stdio.h>
#include <string.h>

#include "match/internal.h"

void match_sit(Match *match, int seat, InputSource source)
{
    match->seats[seat] = (Seat){source, .state = SEAT_TAKEN};
}

bool match_admit(Match *match, const char *name, InputSource source, SimError *refusal)
{
    Party *party = &match->terms.party;
    const SeatState state = party->invited ? match->seats[GUEST].state : SEAT_NONE;
    const bool returns = strcmp(name, party->guest) == 0;

    if (state == SEAT_NONE)
        return error_set(refusal, "this run has no seat for a guest; 'play --invite' offers one");
    if (state == SEAT_TAKEN)
        return error_set(refusal, "the seat is taken");
    if (state == SEAT_KEPT && !returns)
        return error_set(refusal, "the seat is kept for %s", party->guest);

    /* Anyone can call themselves a guest, so one who comes back may be another. */
    party->changed_hands |= party->guest[0] && run_timeline(match->run)->length > 0 &&
                            (!returns || !strcmp(name, ANONYMOUS));
    snprintf(party->guest, sizeof party->guest, "%s", name);
    match->seats[GUEST] = (Seat){source, SEAT_TAKEN, .presence = PRESENCE_ARRIVING};
    match_settle(match);
    return true;
}

void seat_clear(Match *match, int seat, SeatState state)
{
    match->seats[seat] = (Seat){.state = state};
    match->asker = match->asker == seat ? NOBODY : match->asker;
    match->chooser = match->chooser == seat ? NOBODY : match->chooser;
}

void match_lose_guest(Match *match)
{
    if (match->seats[GUEST].state == SEAT_TAKEN && match->terms.party.invited)
        seat_clear(match, GUEST, SEAT_KEPT);
    match_settle(match);
}

const Party *match_party(const Match *match)
{
    return &match->terms.party;
}

Halt seat_halt(const Match *match, int seat)
{
    static const Halt absences[PRESENCES] = {
        [PRESENCE_ARRIVING] = HALT_GET_READY,
        [PRESENCE_IN_MENU] = HALT_MENU,
        [PRESENCE_STALLED] = HALT_LINK,
    };
    const Seat *place = &match->seats[seat];

    if (place->state != SEAT_TAKEN)
        return place->state == SEAT_NONE || place->is_spare ? HALT_NONE : HALT_NO_GUEST;
    return match->chooser == seat && place->presence != PRESENCE_STALLED
               ? HALT_PERKS
               : absences[place->presence];
}

bool seats_have_company(const Match *match)
{
    return match->terms.party.invited && match->seats[GUEST].state == SEAT_TAKEN;
}
