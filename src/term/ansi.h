/*
 * Cells into bytes for a terminal with 24-bit colour, all of which speak ANSI. Curses would need a
 * direct-colour entry for that: servers seldom have one, and for root it may refuse to be given
 * one.
 */
#pragma once

#include "render/grid.h"
#include "term/pen.h"

/* All zero is a terminal that shows nothing known. */
typedef struct {
    Grid painted;
    int x, y; /* of the cursor; x is past the last column if that is in doubt */
} AnsiScreen;

/*
 * Adds what makes the screen show `grid`, or with `afresh` all of that, for pen_squeeze() to
 * shorten. It asks for nothing that a multiplexer might lack.
 */
void ansi_paint(AnsiScreen *screen, const Grid *grid, bool afresh, PenOutput *out);
