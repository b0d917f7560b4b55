/* Moving to each cell that differs by the shortest way, and writing it with its whole style. */
#include "term/ansi.h"

#include <stdarg.h>
#include <string.h>
#include <wchar.h>

#include "render/color.h"

enum { PIECE_SIZE = 64, BASIC_COLORS = 8, MOVE_BYTES = 4, INK = 3, PAPER = 4 };

static void add(PenOutput *out, const char *format, ...) PRINTF_LIKE(2);

static void add(PenOutput *out, const char *format, ...)
{
    va_list arguments;

    LIST_RESERVE(out, out->count + PIECE_SIZE);
    va_start(arguments, format);

    const int length = vsnprintf(out->items + out->count, PIECE_SIZE, format, arguments);

    va_end(arguments);
    out->count += length > 0 ? length : 0;
}

/* With semicolons, which more terminals understand than colons. */
static void add_color(PenOutput *out, int role, Color color)
{
    if (color & COLOR_RGB)
        add(out, ";%d8;2;%u;%u;%u", role, color >> 16 & 0xff, color >> 8 & 0xff, color & 0xff);
    else
        add(out, color < BASIC_COLORS ? ";%d%u" : ";%d8;5;%u", role, color);
}

static void add_style(PenOutput *out, Style style, ColorDepth depth)
{
    add(out, "\033[0%s%s%s", style.attributes & ATTR_BOLD ? ";1" : "",
        style.attributes & ATTR_UNDERLINE ? ";4" : "", style.attributes & ATTR_REVERSE ? ";7" : "");
    if (depth != COLORS_NONE) {
        add_color(out, INK, style.ink);
        add_color(out, PAPER, style.paper);
    }
    add(out, "m");
}

/* Whether the cells that the cursor must cross are blanks that the pen would draw as they are. */
static bool can_space_to(const AnsiScreen *screen, int x)
{
    const Cell *row = grid_cell(&screen->painted, 0, screen->y);

    for (int at = screen->x; at < x; at++) {
        if (row[at].glyph != ' ' || row[at].style.paper != row[at - 1].style.paper ||
            (row[at].style.attributes | row[at - 1].style.attributes) & ~ATTR_BOLD)
            return false;
    }
    return true;
}

/* `after_cell` says that the pen is still that of the cell before the cursor. */
static void move_to(AnsiScreen *screen, int x, int y, bool after_cell, PenOutput *out)
{
    const int gap = x - screen->x;

    if (screen->x == screen->painted.width || (y != screen->y && gap))
        add(out, x ? "\033[%d;%dH" : "\033[%dH", y + 1, x + 1);
    else if (y != screen->y)
        add(out, "\033[%dd", y + 1);
    else if (gap < 0)
        add(out, "\033[%dG", x + 1);
    else if (gap < MOVE_BYTES && after_cell && can_space_to(screen, x))
        add(out, "%*s", gap, "");
    else if (gap > 0)
        add(out, gap == 1 ? "\033[C" : "\033[%dC", gap);
    screen->x = x;
    screen->y = y;
}

/* The last cell is written with wrapping off, or some terminals would scroll. */
static void add_glyph(AnsiScreen *screen, uint32_t glyph, PenOutput *out)
{
    const bool last =
        ++screen->x == screen->painted.width && screen->y == screen->painted.height - 1;

    add(out, last ? "\033[?7l%lc\033[?7h" : "%lc", (wint_t)glyph);
}

/* Without colours, what has been cleared is already a blank. */
static void clear(AnsiScreen *screen, const Grid *grid, PenOutput *out)
{
    Grid *painted = &screen->painted;

    grid_resize(painted, grid->width, grid->height);
    for (int i = 0; i < painted->width * painted->height; i++)
        painted->cells[i] = (Cell){.glyph = grid->colors == COLORS_NONE ? ' ' : 0};
    screen->x = screen->y = 0;
    add(out, "\033[H\033[2J");
}

void ansi_paint(AnsiScreen *screen, const Grid *grid, bool afresh, PenOutput *out)
{
    bool after_cell = false;

    if (afresh)
        clear(screen, grid, out);
    for (int i = 0; i < grid->width * grid->height; i++) {
        const Cell cell = {grid->cells[i].glyph, color_reduce(grid->cells[i].style, grid->colors)};

        if (memcmp(&cell, &screen->painted.cells[i], sizeof cell) == 0)
            continue;
        move_to(screen, i % grid->width, i / grid->width, after_cell, out);
        add_style(out, cell.style, grid->colors);
        add_glyph(screen, cell.glyph, out);
        screen->painted.cells[i] = cell;
        after_cell = true;
    }
    add(out, "\033[m");
    if (rect_holds((Rect){0, 0, grid->width, grid->height}, grid->cursor_x, grid->cursor_y))
        move_to(screen, grid->cursor_x, grid->cursor_y, false, out);
}
