/* What the arena's glyphs mean, for the help screen. */
#pragma once

#include "render/grid.h"

/* The rows that the whole legend needs in `width` columns. */
int legend_height(int width);

/* Draws as much of it as fits, in columns. */
void legend_draw(Grid *grid, Rect area);
