/*
 * This terminal as the host of whatever it plays. It owns the clock, keeps the log, and serves
 * watchers, a guest and a debugger. It outlasts each run, so that they can follow into the next.
 */
#pragma once

#include "play/attempt.h"
#include "play/guest_seat.h"

typedef struct {
    Server server;
    bool is_shared;    /* it listens at --socket, and not in the store */
    Attempt *attempt;  /* NULL between runs */
    RunId run;         /* that the guest and the debugger were let in to */
    HostStatus status; /* as the host's own screen is to show it */
    bool unlisted;     /* `option spectators off` */
    GuestSeat guest;
    Peer *debugger;
    RunReader orders; /* the debugger's changes */
    bool is_stale;    /* the status has changed since the screen was last told so */
    SimError news;    /* for the player to be told; or empty */
} Host;

/* It must stay where it is. It listens in the store once it has a run, unless told where to. */
void host_open(Host *host);
bool host_listen_at(Host *host, const char *socket, SimError *error);
void host_close(Host *host);

/* When an attempt has begun a run, and its own seats are filled; and when it is about to end. */
void host_take(Host *host, Attempt *attempt);
void host_release(Host *host, const Attempt *attempt);

/* Plays the ticks that a frame is due. `trouble` is this terminal's: HOLD_LINK, HOLD_CRAMPED or
 * none. */
void host_advance(Host *host, int64_t elapsed_us, Hold trouble);
bool host_is_running(const Host *host);

/* Whether a second player, if there is one, would be at this terminal. */
bool host_shares_keyboard(const Host *host);

void host_await(Host *host, Wait *wait);

/* Returns whether the screen has something new to show. */
bool host_serve(Host *host, const Wait *wait);

/* What the host's player can do about the others. */
typedef enum {
    ORDER_DISMISS,    /* the guest, and play on with the seat closed */
    ORDER_PLAY_ALONE, /* with the seat empty, but open as it was */
    ORDER_INVITE,     /* anyone, to a seat that is closed or kept */
    ORDER_DETACH,     /* the debugger */
    ORDERS,
} Order;

bool host_may_order(const Host *host, Order order);
void host_order(Host *host, Order order);
