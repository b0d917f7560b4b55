/* A player's build: the perks taken, with what each does. */
#pragma once

#include "sim/world.h"
#include "ui/widgets.h"

/* How many different perks have been taken. */
int build_size(const World *world);

/* The rows that they all need in `width` columns. */
int build_rows(const World *world, int width);

/* Draws as many as fit, from the `first`. Returns the number of the one after the last drawn. */
int build_draw(Grid *grid, Rect area, const World *world, int first);

/* Takes the bottom of `side` for the perks: described if there is room, and otherwise named. */
void build_draw_beside(Grid *grid, Rect *side, const World *world);

/* The weapon in each player's hand, and its figures. Takes the rows from the top of `area`. */
void build_draw_weapons(Grid *grid, Rect *area, const World *world);
