/*
 * Private to the client: the venue of a run that a server owns. Alone, it plays a match of its own,
 * and sends the timeline after it. Otherwise it follows the server's, and guesses ahead of it.
 */
#pragma once

#include "remote/audit.h"
#include "remote/guess.h"
#include "remote/uplink.h"

/* NOLINTNEXTLINE(*.Padding): there is one, and its members are grouped by job */
struct FarVenue {
    Venue venue; /* whose run and ghost are this one's to free */
    Uplink *uplink;
    InputSource hands[SIM_MAX_PLAYERS];
    Presence presence; /* as the screen has it */
    Presence told_presence;

    /* What the server has said. */
    ClockTurn turn;
    bool is_in_turn;   /* the run on view is that turn's, and is still to be played */
    bool is_returning; /* the link has dropped since it was */
    RunReader reader;  /* whose run is the one on view, or the next */
    bool is_hearing;   /* a turn of this venue's has begun on this connection */
    bool has_status;   /* of that turn */
    HostStatus status;
    Run *ghost;
    Chat chat;
    Phrase trouble;
    Ending ending;
    bool has_ending, is_described;
    bool is_changed; /* by any of that */

    /* With the clock. */
    Match *match;
    RunWriter writer;
    int32_t told_tick; /* that it shows */
    int64_t countdown_us;

    /* Without it. */
    Guess guess;
    Moment *truth;
    int64_t grew_at;
    uint32_t halting; /* the count of requests at the last that will stop the clock */

    Audit audit;
    RunId differed;

    Run *lent, *copy; /* the second is NULL while the first is the match's own */
    bool is_at_console;
    RunWriter as_lent;
    int32_t lent_at;
};

/* For the uplink. These are far_turns.c's, but for `tell`. */
bool far_venue_hear(FarVenue *far, const Packet *packet, SimError *error);
void far_venue_drop(FarVenue *far);

/* Takes up a turn that has all come. Returns whether there is something new to show. */
bool far_venue_settle(FarVenue *far);

/* Alone and unwatched, ticks wait to go with a ping. */
void far_venue_tell(FarVenue *far, bool pings, Wait *wait);

/* Between the two files. */

void far_venue_refresh(FarVenue *far);
void far_venue_ask(FarVenue *far, RequestKind kind, int value);

/* Sends a stretch, and the tick that the run shows if that is not its last. */
void far_venue_put_run(FarVenue *far, RunWriter *writer, const Run *run);

/* Frees the match and the run on view. */
void far_venue_clear(FarVenue *far);

/* The tick of the server's run that is to be shown. */
int32_t far_venue_servers_tick(const FarVenue *far);

/* Goes a bounded way towards a tick, and returns whether it is there. */
bool far_venue_approach(Run *run, Moment *moment, int32_t tick);
