/*
 * All that a client knows of its server, through one connection after another. It has no terminal
 * and no process, its time is the tunnel's, and it takes the server for a stranger.
 */
#pragma once

#include "match/recording.h"
#include "play/venue.h"
#include "remote/picture.h"
#include "wire/run_reader.h"

typedef struct FarVenue FarVenue;

/* Set the first three; `ghost` and `record` may be left as NULL. It must stay where it is. */
typedef struct {        /* NOLINT(*.Padding): there is one */
    const Store *store; /* the player's own, for a bug report */
    Profile *profile;   /* which is given the server's progress, to show with a result */
    Errand ticket;      /* at first, what the player has come for */
    Run *ghost;         /* of the player's own, to race in any run with its settings. It is taken */
    Recording *record;

    Tunnel tunnel;
    bool is_up; /* the server has greeted */
    int64_t round_trip_us, pinged_at;
    bool is_at_frame;  /* the venue has just advanced */
    uint32_t requests; /* sent on this connection */
    bool is_touched;   /* the owner sets it for any key, which a kiosk must hear of */

    Picture picture;
    FarVenue *venue; /* of the run that is on view; or NULL */
    bool expects_replay;
    RunReader replay;

    /* For the owner to act on, and clear. */
    bool has_page;
    Page page; /* with `replay.run`, for PAGE_REPLAY */
    SimError notice;
    bool is_stale; /* there is something new to show */

    bool is_over; /* and there is to be no other connection, for the reason in `farewell` */
    Remark farewell;
} Uplink;

/* When a server has greeted through `tunnel`; and when that has ended or gone silent. */
void uplink_begin(Uplink *uplink);
void uplink_drop(Uplink *uplink);
void uplink_give_up(Uplink *uplink, const char *why);
void uplink_free(Uplink *uplink);

/* Before a poll, says what is due; and after it, takes what has come, up to any page. */
void uplink_await(Uplink *uplink, Wait *wait);
void uplink_serve(Uplink *uplink);

/* The venue of a page that the server has opened. */
Venue *uplink_open_venue(Uplink *uplink, Role role);

/* Has the server host a run from the tick that it shows, earning nothing. It takes the run. */
Venue *uplink_take_over(Uplink *uplink, Run *run);
