/*
 * What a player's screen and a watcher's share: a venue, its news, and the dialogs about its run.
 */
#pragma once

#include "play/venue.h"
#include "screens/game/game_view.h"
#include "screens/screens.h"

typedef struct {
    Venue *venue;
    GameView view;
    bool is_only;    /* there is no screen beneath it, so a refusal is the program's status */
    RunId run;       /* that was last met */
    bool saw_result; /* of that run */
    RunId covered;   /* that any dialog over the screen is about */
    bool saw_going, saw_trouble; /* of the host */
    uint32_t messages;           /* how many of the chat's have been seen */
    bool has_lent;
    Next next; /* a dialog's answer */
    RunPlan plan;
} Visit;

/* It takes the venue. */
void visit_open(Visit *visit, const App *app, Venue *venue);
void visit_close(Visit *visit, App *app);

/* For Screen.serve. A dialog about a run that has been replaced, or has gone on, is closed. */
bool visit_serve(Visit *visit, App *app, const Wait *wait);

/* True once for each run that begins. */
bool visit_meets_new_run(Visit *visit);

/* For Screen.update: says any news, opens the result when it comes, and leaves if refused. */
void visit_follow(Visit *visit, App *app);

/* Each opens over the screen. */
void visit_open_dialog(Visit *visit, App *app, const Screen *dialog);
void visit_open_console(Visit *visit, App *app);

/* For Screen.resume. Returns the dialog's answer. */
Next visit_resume(Visit *visit);

/* Until there is a run to show: says what is being waited for. */
void visit_draw_wait(const Visit *visit, App *app, Grid *grid);
