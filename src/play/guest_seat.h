/* The second seat, when it is another terminal's: who may have it, and what they may do. */
#pragma once

#include "net/server.h"
#include "play/live_run.h"

enum { GUEST = 1 }; /* the guest's player */

/* All zero is a seat that nobody is invited to. */
typedef struct {
    SeatState state;
    Peer *peer;    /* while it is taken */
    bool is_spare; /* the run goes on while it is empty */
    SimInput input;
    uint8_t struck; /* keys held at any time since the last tick */
    Presence presence;
    int64_t heard_at, ready_at;
    bool has_paused, wants_perks;
    int perk_entry; /* that the guest is looking at, from 1; 0 unless they are choosing */
} GuestSeat;

/* The source of the guest's input. `seat` must stay where it is. */
Seat guest_seat_source(GuestSeat *seat);

/* For a run that begins or is resumed. Whoever is sitting stays. */
void guest_seat_begin(GuestSeat *seat, const Party *party);

bool guest_seat_admit(GuestSeat *seat, Peer *peer, Party *party, const LiveRun *live,
                      SimError *refusal);
bool guest_seat_hear(GuestSeat *seat, LiveRun *live, const Record *record, SimError *refusal);

/* When its peer has gone. */
void guest_seat_vacate(GuestSeat *seat);

/* After ticks have been played: takes a perk menu that the guest asked for. */
void guest_seat_follow(GuestSeat *seat, LiveRun *live);

/* Why the seat holds the run, if it does; and when that could change with nothing heard. */
Halt guest_seat_halt(const GuestSeat *seat);
int64_t guest_seat_deadline(const GuestSeat *seat);
