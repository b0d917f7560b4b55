/* The second seat, as a socket fills it: the guest's inputs, and whether they are heard. */
#pragma once

#include "match/input_queue.h"
#include "net/server.h"

/* All zero is empty. */
typedef struct {
    Peer *peer;
    InputQueue hands;
    Presence presence;
    int64_t heard_at;
    int64_t keyed_at; /* when their keys last changed */
} GuestSeat;

/* Seats a caller, if the match will have them. `seat` must stay where it is. */
bool guest_seat_admit(GuestSeat *seat, Peer *peer, Match *match, SimError *refusal);

/* Takes whoever is sitting into another match. False if that has no seat for them. */
bool guest_seat_carry(GuestSeat *seat, Match *match);

bool guest_seat_hear(GuestSeat *seat, Match *match, const Record *record, SimError *refusal);

/* Tells the match where the guest is: one who has gone silent in the fight has stalled. */
void guest_seat_report(const GuestSeat *seat, Match *match);
bool guest_seat_is_stalled(const GuestSeat *seat);

/* When that could change with nothing heard. */
int64_t guest_seat_deadline(const GuestSeat *seat);
