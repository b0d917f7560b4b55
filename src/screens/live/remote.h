/* What a watcher's screen and a guest's share: a run that another terminal hosts. */
#pragma once

#include "net/follower.h"
#include "screens/game/game_view.h"
#include "screens/screens.h"

typedef struct {
    Follower follower;
    Role role;
    GameView view;
    bool is_in;   /* the host has let it in, and shown it a run */
    bool is_only; /* there is no screen beneath it, so a refusal is the program's status */
    bool is_unanswered;
    RunId run;        /* that was last shown */
    bool saw_result;  /* of that run */
    bool has_strayed; /* from the host's world, at some checksum of that run */

    Run *copy; /* what the screens over this one have, since the host may replace its run */
    Ending ending;
    Next next;
} Remote;

/* Calls the host. */
void remote_open(Remote *remote, App *app, const char *socket, Role role);
void remote_close(Remote *remote, App *app);

/* The run to show; NULL until there is one. */
Run *remote_run(const Remote *remote);

/* For Screen.serve. A dialog about a run that the host has replaced is closed. */
bool remote_serve(Remote *remote, App *app, const Wait *wait);

/* True once for each run that the host begins. */
bool remote_meets_new_run(Remote *remote);

/* Brings the run to the host's tick, and opens the result when that is its end. */
void remote_keep_up(Remote *remote, App *app);

/* Each opens over the screen, on a copy of the run as it is shown. */
void remote_open_dialog(Remote *remote, App *app, const Screen *dialog);
void remote_open_console(Remote *remote, App *app);

/* For Screen.resume. It pops the screen if the dialog's answer was to leave. */
void remote_resume(Remote *remote, App *app);

/* Until there is a run to show: says what is being waited for. */
void remote_draw_wait(const Remote *remote, App *app, Grid *grid);

/* Takes the bottom of the view's side for who is there, and for why the host has gone. */
void remote_draw_side(Remote *remote, Grid *grid);
void remote_draw_banner(const Remote *remote, Grid *grid);
