/* How a run is laid out while it is played or watched: the arena, and a column beside it. */
#pragma once

#include "render/arena/arena.h"
#include "run/run.h"
#include "store/scores.h"
#include "ui/widgets.h"

/* All zero is ready to be arranged. */
typedef struct {
    Viewport viewport;
    Rect side; /* the HUD fills what the screen leaves of this */
    bool zoomed;
    int seat;           /* 1 or 2 to follow that player and put them first; 0 for both */
    const World *ghost; /* these two are as in ArenaOptions */
    WeaponNote *weapon_note;
} GameView;

void game_view_arrange(GameView *view, Rect room);

/* Draws the arena and the HUD, with Typ-o's typed line. */
void game_view_draw(GameView *view, const App *app, Grid *grid, Run *run);
void game_view_draw_moment(GameView *view, Grid *grid, const Moment *now, bool spare);

/* Goes towards a tick for up to a frame, so that a far seek shows its progress. True once there. */
bool game_view_approach(Run *run, int32_t tick);

/* A band across the top of the arena. */
void game_view_banner(const GameView *view, Grid *grid, const char *text);

/* "Survival", or "1.2 Minor Alien Breach". */
Phrase mode_title(int32_t mode, int32_t quest);

/* What a result is ranked by: a score, or a time. */
Phrase result_figure(const Result *result);
