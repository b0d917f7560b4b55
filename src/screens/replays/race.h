/* Racing a ghost: another run, kept at the tick being played, and only looked at. */
#pragma once

#include "screens/game/game_view.h"

/*
 * Brings the ghost up to `world`, gives it to the view, and takes the bottom of the view's side to
 * say who leads. With no ghost, the view has none.
 */
void race_draw(Grid *grid, GameView *view, Run *ghost, const World *world);

/* All zero is yet to be judged. */
typedef struct {
    Moment finish; /* the ghost's, on its way there */
    Phrase words;  /* who won and by how much, as their board would have it */
    Look look;
} Verdict;

/* Plays the ghost towards its end until `deadline`, and once there judges it. True when done. */
bool race_judge(Verdict *verdict, Run *ghost, const World *world, int64_t deadline);
