/* Racing a ghost: another run, kept at the same tick as the one being played, and only looked at.
 */
#pragma once

#include "screens/game/game_view.h"

/*
 * Brings the ghost up to `world`, gives it to the view, and takes the bottom of the view's side to
 * say who leads. With no ghost, the view has none.
 */
void race_draw(Grid *grid, GameView *view, Run *ghost, const World *world);

/* Who won and by how much, as their board would have it. Both worlds are at their end. */
Phrase race_verdict(const World *ghost, const World *world, Look *look);
