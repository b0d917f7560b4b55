/*
 * Watching a run: playing it either way at any speed, seeking, and jumping between its milestones.
 * It moves run_now(), never past the run's end, and the run may grow or change between calls.
 */
#pragma once

#include "play/chronicle.h"
#include "run/pacer.h"
#include "screens/game/game_view.h"
#include "ui/app.h"

/* All zero plays on from where the run is. transport_free() releases it. */
typedef struct {
    bool paused, backwards;
    int speed;    /* as a power of two */
    bool growing; /* more ticks are coming, so it waits at the end in place of pausing */
    bool is_live; /* its owner keeps the run at the present, and it only shows that */
    int32_t loop; /* where playing starts again from the end */

    bool seeking, dragging;
    int32_t wanted;
    Pacer pacer;
    Rect bar;
    Chronicle chronicle;
} Transport;

void transport_free(Transport *transport);

/* The tick being shown or sought. */
int32_t transport_position(const Transport *transport, const Run *run);
void transport_go_to(Transport *transport, const Run *run, int64_t tick);

/* Finishes any seek now, for what can't begin until then. Ctrl-C still gets through. */
void transport_arrive(Transport *transport, Run *run);

/* For a Screen's own. transport_handle() returns whether the event was one of the transport's. */
bool transport_toggles(const App *app, const TermEvent *event);
bool transport_handle(Transport *transport, const App *app, const Run *run, const TermEvent *event);
bool transport_update(Transport *transport, const App *app, Run *run, int64_t elapsed_us);
Audible transport_audible(const Transport *transport, Run *run);

/* Takes the bottom row of `room` for the bar. */
void transport_draw_bar(Transport *transport, Grid *grid, Rect *room, const Run *run);

/*
 * Between them these draw the whole screen. The first arranges the view, and draws the bar and the
 * transport's hints, followed by the caller's. The second draws the run, and what has just
 * happened.
 */
void transport_draw_controls(Transport *transport, App *app, Grid *grid, GameView *view, Run *run,
                             const Hint *hints, int count);
void transport_draw_run(const Transport *transport, App *app, Grid *grid, GameView *view, Run *run);
