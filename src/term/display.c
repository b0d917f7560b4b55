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
#include "term/pen.h"

enum { NAME_SIZE = 64 };

static struct {
    FILE *sink;
    SCREEN *screen;
    char name[NAME_SIZE];
    ColorDepth own_colors;
    Grid shown; /* what curses has been given */
    bool changed, cursor_showing;
    LIST(char) raw;
    PenOutput squeezed;
} display;

static ColorDepth screen_colors(void)
{
    return !has_colors() || COLORS < 8 ? COLORS_NONE : COLORS < 256 ? COLORS_8 : COLORS_256;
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

/* Asked first, as newterm() leaks when it fails. Over 256 colours are numbered by their RGB. */
static bool can_draw_on(const char *name)
{
    int reason;

    if (setupterm(name, fileno(display.sink), &reason) != OK)
        return false;

    const bool able = tigetstr("cup") && tigetnum("colors") <= 256;

    del_curterm(cur_term);
    return able;
}

static bool start_screen(const char *name)
{
    end_screen();
    display.screen = can_draw_on(name) ? newterm(name, display.sink, display.sink) : NULL;
    if (!display.screen)
        return false;
    start_color();
    use_default_colors();
    typeahead(-1);
    idcok(stdscr, false);
    refresh();
    drain_sink(); /* its greeting: tty.c sets the modes, since it must undo them in a handler */
    display.shown.width = 0;
    return true;
}

bool display_open(const char *name)
{
    display.sink = compat_open_scratch();
    snprintf(display.name, sizeof display.name, "%s", name);

    const bool started = display.sink && start_screen(name);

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
    grid_free(&display.shown);
    free(display.raw.items);
    free(display.squeezed.items);
    memset(&display, 0, sizeof display);
}

ColorDepth display_colors(void)
{
    return display.own_colors;
}

/* For a player who knows their terminal better than its entry does. */
static void start_colorful_screen(void)
{
    char name[NAME_SIZE + 16];

    snprintf(name, sizeof name, "%s-256color", display.name);
    if (!start_screen(name) && !start_screen(DISPLAY_FALLBACK))
        start_screen(display.name);
}

static void put_cell(int x, int y, Cell cell, ColorDepth depth)
{
    const Style style = color_reduce(cell.style, depth);
    const wchar_t text[] = {(wchar_t)cell.glyph, 0};
    const attr_t attributes = (style.attributes & ATTR_BOLD ? A_BOLD : 0) |
                              (style.attributes & ATTR_REVERSE ? A_REVERSE : 0) |
                              (style.attributes & ATTR_UNDERLINE ? A_UNDERLINE : 0);
    int pair = depth == COLORS_NONE ? 0 : alloc_pair(style.ink, style.paper);
    cchar_t styled;

    setcchar(&styled, text, attributes, 0, &pair);
    mvadd_wchnstr(y, x, &styled, 1);
}

static bool same_cell(const Cell *a, const Cell *b)
{
    return a->glyph == b->glyph && a->style.ink == b->style.ink &&
           a->style.paper == b->style.paper && a->style.attributes == b->style.attributes;
}

/* Readies curses for a grid of another size or depth. Returns whether it was one. */
static bool adapt_to(const Grid *grid)
{
    Grid *shown = &display.shown;

    if (grid->width == shown->width && grid->height == shown->height &&
        grid->colors == shown->colors)
        return false;
    if (grid->colors > screen_colors() && screen_colors() < COLORS_256)
        start_colorful_screen();
    resize_term(grid->height, grid->width);
    clearok(curscr, true);
    grid_resize(shown, grid->width, grid->height);
    shown->colors = grid->colors;
    return true;
}

void display_show(const Grid *grid)
{
    const bool afresh = adapt_to(grid);
    const ColorDepth depth = grid->colors < screen_colors() ? grid->colors : screen_colors();
    Grid *shown = &display.shown;

    for (int i = 0; i < grid->width * grid->height; i++) {
        if (afresh || !same_cell(&grid->cells[i], &shown->cells[i])) {
            shown->cells[i] = grid->cells[i];
            put_cell(i % grid->width, i / grid->width, grid->cells[i], depth);
            display.changed = true;
        }
    }
    display.changed |= grid->cursor_x != shown->cursor_x || grid->cursor_y != shown->cursor_y;
    shown->cursor_x = grid->cursor_x;
    shown->cursor_y = grid->cursor_y;
}

bool display_is_settled(void)
{
    return true;
}

void display_forget(void)
{
    clearok(curscr, true);
    display.changed = display.shown.width > 0;
    display.cursor_showing = false;
}

Bytes display_flush(void)
{
    if (!display.changed)
        return (Bytes){0};

    const bool cursor = move(display.shown.cursor_y, display.shown.cursor_x) == OK;

    leaveok(stdscr, !cursor);
    refresh();
    if (cursor != display.cursor_showing)
        dprintf(fileno(display.sink), "\033[?25%c", cursor ? 'h' : 'l');
    display.cursor_showing = cursor;
    display.changed = false;
    drain_sink();
    pen_squeeze(display.raw.items, display.raw.count, &display.squeezed);
    return (Bytes){display.squeezed.items, display.squeezed.count};
}
