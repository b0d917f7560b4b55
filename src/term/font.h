/* Stand-ins for the glyphs that would not show on this terminal. */
#pragma once

#include "render/grid.h"

typedef struct {
    bool console;     /* the Linux console's, which has the glyphs of code page 437 */
    bool no_sextants; /* the C library is older than they are, so curses would drop them */
} Font;

/* That of the terminal of this type, which may be NULL. */
Font font_of(const char *terminal);

void font_fit(Font font, Grid *grid);
