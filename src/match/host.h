/*
 * This process as the host of whatever it plays. It carries the time and the requests to the match,
 * keeps the log, and serves watchers, a guest and a debugger. It outlasts each run, so that they
 * can follow into the next. It needs no terminal.
 */
#pragma once

#include "match/attempt.h"
#include "match/guest_seat.h"

typedef struct {
    Server server;
    bool is_shared; /* it listens at --socket, and not in the store */
    Reach reach;
    bool unlisted;                      /* `option spectators off` */
    bool is_silent;                     /* a kiosk's operator has turned messages off */
    const Store *kiosk;                 /* that says who is muted; or NULL */
    Attempt *attempt;                   /* NULL between runs */
    InputSource hands[SIM_MAX_PLAYERS]; /* of the host's own players */
    HostStatus status;                  /* as the host's own screen is to show it */
    ChatRation ration;
    GuestSeat guest;
    Peer *debugger;
    RunReader orders;   /* the debugger's changes */
    bool is_stale;      /* the status has changed since the screen was last told so */
    bool is_superseded; /* its player has come back elsewhere: it is to save the run, and close */
    SimError news;      /* for the player to be told; or empty */
} Host;

/* It must stay where it is. It listens in the store once it has a run, unless told where to. */
void host_open(Host *host);
bool host_listen_at(Host *host, const char *socket, SimError *error);
void host_close(Host *host);

/* When an attempt has begun; and when it is about to end. */
void host_take(Host *host, Attempt *attempt, const InputSource hands[SIM_MAX_PLAYERS]);
void host_release(Host *host, const Attempt *attempt);

/* These are the first seat's. Each brings the status up to date, and saves a result that is due. */
bool host_request(Host *host, Request request);
bool host_say(Host *host, const char *text, SimError *refusal);

/* Lends the run to the console, which may put another in its place; and takes it back. */
bool host_open_console(Host *host, SimError *refusal);
void host_replace_run(Host *host, Run *run);
void host_close_console(Host *host);

/* Gives the match a frame's time. Returns whether it wants another. */
bool host_advance(Host *host, int64_t elapsed_us);

void host_await(Host *host, Wait *wait);

/* Returns whether the screen has something new to show. */
bool host_serve(Host *host, const Wait *wait);
