/* Private to the HUD: a column that is filled from the top, and drops what doesn't fit. */
#pragma once

#include "render/arena/arena.h"
#include "render/look.h"

typedef struct {
    Grid *grid;
    const World *world;
    const Scene *scene;
    const HudOptions *options;
    Rect room;  /* what is left */
    bool roomy; /* there is space for more than the essentials */
} Panel;

enum { PANEL_LINE = 128 };

/* Takes the next row. Past the bottom it is off the grid, where drawing does nothing. */
int panel_row(Panel *panel);

/* A row with words at either end. The right-hand ones win if they meet. */
void panel_pair(Panel *panel, Look left_look, const char *left, Look right_look, const char *format,
                ...) PRINTF_LIKE(5);

/* A row with a name, a bar and a figure. */
void panel_gauge(Panel *panel, const char *name, Look bar, float share, const char *format, ...)
    PRINTF_LIKE(5);

/* A rule with a name in it, and a blank row above if there is room. */
void panel_heading(Panel *panel, const char *name);

/* A number three rows high, at the right, with its name at the left. */
void panel_big_number(Panel *panel, const char *name, const char *digits);

/* The sounds being heard, and the event log, in all the room that is left. */
void news_draw(Panel *panel);

/* The largest square at the top left of `area`. */
void minimap_draw(Grid *grid, Rect area, const Viewport *zoom, const World *world);
