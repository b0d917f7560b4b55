/*
 * What `crimson serve` does for one connection. The ordinary menus run here, with the link for
 * their terminal; a run, a replay, the options and the help are handed to the client's own screens.
 */
#pragma once

#include "remote/far_seat.h"
#include "ui/app.h"

typedef struct {
    App *app;
    Tunnel *tunnel;
    FarSeat seat;
    int place; /* the lock on one of a kiosk's; or -1 */

    bool has_begun;  /* the client has said what it has come for */
    bool has_errand; /* which is still to be run, once the player has logged in */
    Errand errand;
    Packet ticket; /* as last sent */
    int64_t head_start_us;
    bool is_calling; /* at the run that the errand named, which may yet refuse */

    View view;
    bool has_unlisted; /* for the client's sake */
    Grid grid, sent;
    bool is_stale, is_touched;
    bool is_dismissed; /* the client has said goodbye */
} Session;

/* The tunnel has been greeted through. The session must stay where it is. */
void session_open(Session *session, App *app, Tunnel *tunnel);

/* Before a poll, and after. The second returns false once the session is over. */
void session_await(Session *session, Wait *wait);
bool session_serve(Session *session, const Wait *wait);

/* Saves the run. Unless the client is to call again, it is told `farewell`, or why else not. */
void session_close(Session *session, bool may_return, const char *farewell);

/* errand.c's: the first screen, and then what the client has come for. */
void errand_begin(Session *session);
void errand_run(Session *session);

/* Serves standard input and output until the client goes. */
void serve(App *app);

/* Whether ssh asked for that, where sshd's ForceCommand has run something else. */
bool serve_is_asked_for(void);
