/* A picture as cells. Everything is drawn here first; only term/ knows how it reaches a screen. */
#pragma once

#include <stdio.h>

#include "sim/error.h"

typedef struct {
    int x, y, width, height;
} Rect;

static inline bool rect_holds(Rect area, int x, int y)
{
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

/* All zero if they don't meet. */
Rect rect_overlap(Rect a, Rect b);

typedef enum {
    ATTR_NONE,
    ATTR_BOLD = 1 << 0,
    ATTR_REVERSE = 1 << 1,
    ATTR_UNDERLINE = 1 << 2,
} Attribute;

/* One of xterm's 256, or COLOR_RGB plus 0xrrggbb. term/ reduces it for a terminal with fewer. */
typedef uint32_t Color;

enum { COLOR_RGB = 1 << 24 };

typedef struct {
    Color ink, paper;
    uint32_t attributes;
} Style;

typedef struct {
    uint32_t glyph; /* a code point one column wide */
    Style style;
} Cell;

typedef enum { COLORS_NONE, COLORS_8, COLORS_256, COLORS_24BIT } ColorDepth;

/* How bodies are drawn. Sprites need block characters and 256 colours, and are letters without. */
typedef enum { ARENA_LETTERS, ARENA_SPRITES } ArenaLook;

/* The pixels in a cell of a sprite: 2 by 2, 1 by 2, or 2 by 3. */
typedef enum { BLOCKS_QUADRANT, BLOCKS_HALF, BLOCKS_SEXTANT } Blocks;

/* Each step lets colours be further from the truth. The last puts the lights out. */
enum { THRIFT_MOST = 4 };

typedef struct {
    int width, height;
    bool ascii; /* drawing must keep to ASCII: grid_put() folds what doesn't */
    bool calm;  /* no flashes of the whole field, and no shaking */
    ColorDepth colors;
    int theme; /* 0 is the default: see render/look.h */
    ArenaLook look;
    Blocks blocks;
    int thrift; /* how much light to give up for a slow link, from 0 to THRIFT_MOST */
    Cell *cells;
    int cursor_x, cursor_y; /* -1 for a hidden cursor */
} Grid;

/* The screens that the game is drawn on. */
enum { MIN_COLUMNS = 80, MIN_ROWS = 24, MAX_COLUMNS = 600, MAX_ROWS = 250 };

static inline bool grid_shows_sprites(const Grid *grid)
{
    return grid->colors >= COLORS_256 && !grid->ascii;
}

/* All zero is an empty grid. Resizing also clears it. */
void grid_resize(Grid *grid, int width, int height);
void grid_clear(Grid *grid);
void grid_free(Grid *grid);

/* The part of `area` that is on the grid. */
Rect grid_clip(const Grid *grid, Rect area);

/* The cell must be on the grid. */
static inline Cell *grid_cell(const Grid *grid, int x, int y)
{
    return &grid->cells[y * grid->width + x];
}

/* The stand-in for one of our own glyphs, or '?'. */
uint32_t glyph_in_ascii(uint32_t glyph);

/* Drawing clips to the grid, and turns anything unprintable into '?'. */
void grid_put(Grid *grid, int x, int y, uint32_t glyph, Style style);
void grid_fill(Grid *grid, Rect area, uint32_t glyph, Style style);

/* A line round the edge of `area`, with blanks inside. */
void grid_box(Grid *grid, Rect area, Style style);

/* Draws UTF-8 text on one row, in at most `width` columns. Returns the columns used. */
int grid_text(Grid *grid, int x, int y, int width, Style style, const char *format, ...)
    PRINTF_LIKE(6);

/* The glyph that grid_put() would draw in place of this one. */
uint32_t grid_printable(const Grid *grid, uint32_t glyph);

/* The columns that grid_text() needs for all of `text`. */
int grid_text_width(const char *text);

/* Writes the glyphs alone, a line for each row, without trailing blanks. */
void grid_print(const Grid *grid, FILE *out);
