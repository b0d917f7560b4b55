/*
 * The server's half of a run over a link. It sits at a venue as a play screen would, for a player
 * whose hands and screen are at the far end, and who is a stranger.
 */
#pragma once

#include "match/host.h"
#include "match/input_queue.h"
#include "play/venue.h"
#include "remote/audit.h"

/* Set the first three. It lasts as long as the connection, and must stay where it is. */
typedef struct {
    Tunnel *tunnel;
    Host *host;
    Owner owner;

    Venue *venue;  /* or NULL */
    bool was_kept; /* the run of the last one */
    ClockTurn turn;
    RunId run;         /* of that turn */
    bool is_heeded;    /* the client has caught up with it */
    bool needs_turn;   /* though nothing has changed */
    bool has_differed; /* since the client was last sent the run */
    bool is_moving;
    int64_t advanced_at;

    /* What has come. */
    InputQueue hands[SIM_MAX_PLAYERS];
    Record last_hands;
    Presence presence;
    uint32_t requests;
    RunReader orders;
    bool has_show; /* the next stretch is to be left at `show_tick`, and not at its end */
    int32_t show_tick;
    int64_t played_to; /* the time before which the ticks so far could not have been played */
    Run *upload;       /* a run that the client wants to take over, for the owner to take */
    RunReader uploading;

    /* What has gone. */
    RunWriter writer;
    HostStatus status;
    Phrase trouble;
    uint32_t messages;
    bool is_over, is_gone;
    Audit audit;
} FarSeat;

/* It takes the venue. `head_start_us` is how long the client may have been playing already. */
void far_seat_take(FarSeat *seat, Venue *venue, int64_t head_start_us);

/* Closes the venue, if there is one. */
void far_seat_leave(FarSeat *seat);

/* Takes any packet of the client's that is about a run. It fails on any other. */
bool far_seat_hear(FarSeat *seat, const Packet *packet, SimError *error);

/* Before a poll, lets the time pass and tells the client what is new; and after it. */
void far_seat_await(FarSeat *seat, Wait *wait);
void far_seat_serve(FarSeat *seat, const Wait *wait);
