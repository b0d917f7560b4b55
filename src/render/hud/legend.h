/* What the arena's glyphs mean, for the help screen. */
#pragma once

#include "render/grid.h"

/* The rows that the whole legend needs in `width` columns. */
int legend_height(int width);

/* A few creatures and a player in the grid's look and blocks, for choosing among them. */
void legend_preview(Grid *grid, Rect area);

/* Draws as much of it as fits, in columns. */
void legend_draw(Grid *grid, Rect area);
