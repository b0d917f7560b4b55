/* A guest may be a stranger: all that they can do is hold keys, and make requests. */
#include "match/guest_seat.h"

enum { SILENCE_US = 1000000 };

bool guest_seat_admit(GuestSeat *seat, Peer *peer, Match *match, SimError *refusal)
{
    if (!match_admit(match, peer->name, input_queue_source(&seat->hands), refusal))
        return false;
    *seat = (GuestSeat){peer, input_queue_idle(), .presence = PRESENCE_ARRIVING};
    return true;
}

bool guest_seat_carry(GuestSeat *seat, Match *match)
{
    seat->hands = input_queue_idle();
    return match_admit(match, seat->peer->name, input_queue_source(&seat->hands), NULL);
}

bool guest_seat_hear(GuestSeat *seat, Match *match, const Record *record, SimError *refusal)
{
    seat->heard_at = clock_now();
    if (record->kind == RECORD_HANDS) {
        if (record->input.keys != seat->hands.held.keys)
            seat->keyed_at = seat->heard_at;
        input_queue_add(&seat->hands, record->tick, record->input);
        return true;
    }
    if (record->kind != RECORD_REQUEST)
        return error_set(refusal, "a guest may only play");
    if (record->request.kind == REQUEST_PRESENCE && record->request.value < PRESENCES)
        seat->presence = record->request.value;
    match_request(match, GUEST, record->request);
    seat->peer->heard++;
    return true;
}

bool guest_seat_is_stalled(const GuestSeat *seat)
{
    return seat->presence == PRESENCE_STALLED ||
           (seat->presence == PRESENCE_PLAYING && clock_now() >= seat->heard_at + SILENCE_US);
}

void guest_seat_report(const GuestSeat *seat, Match *match)
{
    const Presence presence = guest_seat_is_stalled(seat) ? PRESENCE_STALLED : seat->presence;

    if (seat->peer)
        match_request(match, GUEST, (Request){REQUEST_PRESENCE, (uint8_t)presence});
}

int64_t guest_seat_deadline(const GuestSeat *seat)
{
    return seat->peer && seat->presence == PRESENCE_PLAYING && !guest_seat_is_stalled(seat)
               ? seat->heard_at + SILENCE_US
               : CLOCK_NEVER;
}
