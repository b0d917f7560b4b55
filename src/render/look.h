/*
 * The glyphs and colours of everything drawn, from data/looks.tsv. Each lookup answers for the
 * grid's theme, colour depth and character set, so a caller need not ask which they are.
 *
 * Pages, panels and menus share one paper, which grid_clear() lays. Their looks are:
 *   LOOK_TEXT, LOOK_DIM, LOOK_STRONG   ordinary, lesser and stressed words
 *   LOOK_TITLE, LOOK_ACCENT            headings; keys, and values that changed
 *   LOOK_GOOD, LOOK_BAD, LOOK_INFO     success, errors, names and notes
 *   LOOK_BORDER, LOOK_RULE             a panel's box; a quiet dividing line
 *   LOOK_SELECTED, LOOK_STATUS, LOOK_ALERT   bands: the chosen item, a status line, a warning
 */
#pragma once

#include "render/grid.h"

typedef enum {
#include "data/looks.ids"
    LOOK_COUNT,
} Look;

enum { THEME_CRIMSON, THEME_CONTRAST, THEME_AMBER, THEME_COUNT };

/* The name of a value of Grid.theme, which must be below THEME_COUNT. */
const char *theme_name(int theme);

Style look_style(const Grid *grid, Look look);

/* Glyph `variant` of the look, counting round and round; a blank if it has none. */
uint32_t look_glyph(const Grid *grid, Look look, unsigned variant);

/* What the help calls it, or NULL if it goes without saying. */
const char *look_legend(Look look);

/* A bar one row high, filled to `share` (0 to 1) with one of the LOOK_BAR_ looks. */
void look_bar(Grid *grid, int x, int y, int width, Look look, float share);

/* The look's glyph as a block three columns wide, as a player or a bonus is in the arena. */
void look_chip(Grid *grid, int x, int y, Look look);
