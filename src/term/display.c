/* The only user of curses. */
#include "term/display.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

#include "base/compat.h"
#include "base/memory.h"
#include "render/color.h"
#include "term/ansi.h"
#include "term/lossy_diff.h"
#include "term/pen.h"

enum { NAME_SIZE = 64, PALETTE = 256, SHORT_GAP = 8 };

static struct {
    FILE *sink;
    SCREEN *screen; /* or NULL, while `ansi` draws in its place */
    AnsiScreen ansi;
    char name[NAME_SIZE];
    ColorDepth own_colors;
    Grid next;          /* the frame to be flushed */
    LossyDiff diff;     /* what curses has been given */
    int last_x, last_y; /* of the cell that it was given last */
    bool waiting, changed, forgotten, cursor_showing;
    PenOutput raw, squeezed;
} display;

static ColorDepth screen_colors(void)
{
    if (!display.screen)
        return COLORS_24BIT;
    if (!has_colors() || COLORS < 8)
        return COLORS_NONE;
    return COLORS < PALETTE ? COLORS_8 : COLORS_256;
}

/* Moves what curses has written into `raw`. */
static void drain_sink(void)
{
    const int sink = fileno(display.sink);
    const off_t length = lseek(sink, 0, SEEK_CUR);

    LIST_RESERVE(&display.raw, (size_t)length + 1);
    display.raw.count = pread(sink, display.raw.items, length, 0) == length ? length : 0;
    lseek(sink, 0, SEEK_SET);
}

static void end_screen(void)
{
    if (display.screen) {
        endwin();
        delscreen(display.screen);
    }
    display.screen = NULL;
}

/* How many colours its entry has, or -1 if there is none to draw with. newterm() would leak. */
static int count_colors(const char *name)
{
    int reason;

    if (setupterm(name, fileno(display.sink), &reason) != OK)
        return -1;

    const int count = !tigetstr("cup") ? -1 : tigetnum("colors") > 0 ? tigetnum("colors") : 0;

    del_curterm(cur_term);
    return count;
}

static bool start_screen(const char *name)
{
    end_screen();
    display.screen = count_colors(name) >= 0 ? newterm(name, display.sink, display.sink) : NULL;
    if (!display.screen)
        return false;
    start_color();
    use_default_colors();
    typeahead(-1);
    idcok(stdscr, false);
    refresh();
    drain_sink(); /* its greeting: tty.c sets the modes, since it must undo them in a handler */
    lossy_diff_free(&display.diff);
    return true;
}

void display_open_ansi(void)
{
    display.own_colors = COLORS_24BIT;
}

bool display_open(const char *name)
{
    display.sink = compat_open_scratch();
    snprintf(display.name, sizeof display.name, "%s", name);

    const bool started = display.sink && (count_colors(name) > PALETTE || start_screen(name));

    if (started)
        display.own_colors = screen_colors();
    else
        display_close();
    return started;
}

void display_close(void)
{
    end_screen();
    if (display.sink)
        fclose(display.sink);
    lossy_diff_free(&display.diff);
    grid_free(&display.next);
    grid_free(&display.ansi.painted);
    free(display.raw.items);
    free(display.squeezed.items);
    memset(&display, 0, sizeof display);
}

ColorDepth display_colors(void)
{
    return display.own_colors;
}

/* For a player who knows their terminal better than its entry does. */
static void start_colorful_screen(ColorDepth depth)
{
    char name[NAME_SIZE + 16];

    snprintf(name, sizeof name, "%s-256color", display.name);
    if (depth == COLORS_24BIT)
        end_screen();
    else if (!start_screen(name) && !start_screen(DISPLAY_FALLBACK))
        start_screen(display.name);
}

static void put_cell(int x, int y, Cell cell)
{
    const ColorDepth asked = display.diff.shown.colors;
    const ColorDepth depth = asked < screen_colors() ? asked : screen_colors();
    const Style style = color_reduce(cell.style, depth);
    const wchar_t text[] = {(wchar_t)cell.glyph, 0};
    const attr_t attributes = (style.attributes & ATTR_BOLD ? A_BOLD : 0) |
                              (style.attributes & ATTR_REVERSE ? A_REVERSE : 0) |
                              (style.attributes & ATTR_UNDERLINE ? A_UNDERLINE : 0);
    int pair = depth == COLORS_NONE ? 0 : alloc_pair((int)style.ink, (int)style.paper);
    cchar_t styled;

    pair = pair > 0 ? pair : 0; /* the usual colours, if curses has no pair to give */
    setcchar(&styled, text, attributes, 0, &pair);
    mvadd_wchnstr(y, x, &styled, 1);
}

/*
 * Curses writes a short gap between two changes again, to save a move, without counting the colour
 * codes. It can't if it has not seen the second change yet.
 */
static void send_cell(int x, int y, Cell cell)
{
    const Cell *row = grid_cell(&display.diff.shown, 0, y);
    bool costly = false;

    display.changed = true;
    if (!display.screen)
        return;
    if (y == display.last_y && x - display.last_x <= SHORT_GAP && !display.forgotten) {
        for (int gap = display.last_x + 1; gap < x; gap++)
            costly |=
                row[gap].glyph != ' ' || row[gap].style.paper != row[display.last_x].style.paper;
    }
    if (costly)
        refresh();
    put_cell(x, y, cell);
    display.last_x = x;
    display.last_y = y;
}

/* Readies curses for a grid of another size or depth. */
static void adapt_to(const Grid *grid)
{
    const Grid *shown = &display.diff.shown;

    if (grid->width == shown->width && grid->height == shown->height &&
        grid->colors == shown->colors)
        return;
    if (grid->colors > screen_colors())
        start_colorful_screen(grid->colors);
    if (display.screen)
        resize_term(grid->height, grid->width);
    display.forgotten = true;
    lossy_diff_reset(&display.diff, grid);
}

void display_show(const Grid *grid)
{
    const size_t size = (size_t)grid->width * grid->height * sizeof(Cell);
    Cell *cells = memory_resize(display.next.cells, size + 1);

    display.next = *grid;
    display.next.cells = memcpy(cells, grid->cells, size);
    display.waiting = true;
}

/* Gives curses the frame that is waiting. */
static void take_next(void)
{
    const Grid *grid = &display.next;
    Grid *shown = &display.diff.shown;

    adapt_to(grid);
    if (display.screen)
        leaveok(stdscr, true);
    display.last_y = -1;
    lossy_diff_follow(&display.diff, grid, send_cell);
    display.changed |= grid->cursor_x != shown->cursor_x || grid->cursor_y != shown->cursor_y;
    shown->cursor_x = grid->cursor_x;
    shown->cursor_y = grid->cursor_y;
    display.waiting = false;
}

bool display_is_settled(void)
{
    return !display.waiting && (display.diff.settled || !display.diff.wanted);
}

void display_forget(void)
{
    display.forgotten = true;
    display.changed = display.diff.shown.width > 0;
    display.cursor_showing = false;
}

static void paint_by_curses(bool cursor)
{
    move(display.diff.shown.cursor_y, display.diff.shown.cursor_x);
    leaveok(stdscr, !cursor);
    if (display.forgotten)
        clearok(curscr, true);
    refresh();
    drain_sink();
}

static void show_cursor(bool showing)
{
    for (const char *code = showing ? "\033[?25h" : "\033[?25l"; *code; code++)
        LIST_PUSH(&display.raw, *code);
    display.cursor_showing = showing;
}

Bytes display_flush(void)
{
    const Grid *shown = &display.diff.shown;

    if (display.waiting)
        take_next();
    if (!display.changed)
        return (Bytes){0};

    const bool cursor =
        rect_holds((Rect){0, 0, shown->width, shown->height}, shown->cursor_x, shown->cursor_y);

    display.raw.count = 0;
    if (display.screen)
        paint_by_curses(cursor);
    else
        ansi_paint(&display.ansi, shown, display.forgotten, &display.raw);
    if (cursor != display.cursor_showing)
        show_cursor(cursor);
    display.changed = display.forgotten = false;
    pen_squeeze(display.raw.items, display.raw.count, &display.squeezed);
    return (Bytes){display.squeezed.items, display.squeezed.count};
}
