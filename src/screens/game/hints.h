/* Telling a player what to press, in the keys that they really have. */
#pragma once

#include "input/keymap.h"
#include "sim/world.h"
#include "ui/widgets.h"

/* The keys of four actions in a row, from `first`: "wasd", "arrows" or "Home/PgUp/End/PgDn". */
Phrase hints_keys(const App *app, int player, Action first);

/* Takes the bottom of `side` for the keys that matter now. */
void hints_draw(App *app, Grid *grid, Rect *side, const World *world, bool held,
                const bool auto_aim[SIM_MAX_PLAYERS]);

/* Takes the bottom of `side` for the tutorial's lesson. */
void hints_draw_lesson(App *app, Grid *grid, Rect *side, const World *world);
