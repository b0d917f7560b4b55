/* Which cells are worth sending, and in what colours. */
#include "term/lossy_diff.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "render/color.h"

enum {
    STEADY_FRAMES = 12, /* after which the eye has had time to notice a cell */
    ANY_ERROR = 100,    /* times the usual, for a colour that does not show */
    BRIGHT_BITS = 0x808080,
    HELD_FRAMES = 4, /* more than can pass between two ticks */
};

/* By thrift. Errors are out of 255, for a dark paper. */
static const struct {
    int moving, steady;
    int settling; /* cells made exact in each frame of a held picture */
} allowed[THRIFT_MOST + 1] = {
    {7, 5, 4000}, {10, 6, 200}, {15, 9, 100}, {24, 16, 50}, {24, 16, 25},
};

/* An error shows less in a bright colour than in a dark one. */
static bool is_near(Color color, Color truth, int error)
{
    if (color == truth || !(truth & COLOR_RGB) || error == 0)
        return color == truth;

    const uint32_t hex = color_hex(color);
    int worst = 0, peak = 0;

    for (int shift = 0; shift < 24; shift += 8) {
        const int level = (int)(truth >> shift & 0xff),
                  off = abs((int)(hex >> shift & 0xff) - level);

        worst = off > worst ? off : worst;
        peak = level > peak ? level : peak;
    }
    return worst * 96 <= error * (64 + peak);
}

/* Ink covers little of a cell, unless it is a block's; and a blank has none. */
static int ink_error(uint32_t glyph, int error)
{
    if (glyph == ' ')
        return ANY_ERROR * error;
    return (glyph >= U'▀' && glyph <= U'▟') || glyph >= U'🬀' ? 3 * error / 2 : 4 * error;
}

static int paper_error(uint32_t glyph, int error)
{
    return glyph == U'█' ? ANY_ERROR * error : error;
}

static bool looks_like(const Cell *cell, const Cell *truth, int error)
{
    return cell->glyph == truth->glyph && cell->style.attributes == truth->style.attributes &&
           is_near(cell->style.paper, truth->style.paper, paper_error(truth->glyph, error)) &&
           is_near(cell->style.ink, truth->style.ink, ink_error(truth->glyph, error));
}

/* The pen's colour costs nothing. The palette's cost half, but its dark ones have no tint. */
static Color cheapest(Color truth, Color pen, int error)
{
    if (is_near(pen, truth, error))
        return pen;

    const Color near = color_in_palette(truth);

    return is_near(near, truth, color_hex(near) & BRIGHT_BITS ? error : error / 2) ? near : truth;
}

static Cell cheap_cell(Cell cell, Style *pen, int error)
{
    cell.style.paper = pen->paper =
        cheapest(cell.style.paper, pen->paper, paper_error(cell.glyph, error));
    if (cell.glyph != ' ')
        cell.style.ink = pen->ink =
            cheapest(cell.style.ink, pen->ink, ink_error(cell.glyph, error));
    return cell;
}

static bool is_same(const Cell *a, const Cell *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

void lossy_diff_reset(LossyDiff *diff, const Grid *grid)
{
    const size_t count = (size_t)grid->width * grid->height;

    lossy_diff_free(diff);
    grid_resize(&diff->shown, grid->width, grid->height);
    memset(diff->shown.cells, 0, count * sizeof(Cell));
    diff->shown.colors = grid->colors;
    diff->wanted = memory_zeroed((count + 1) * sizeof(Wanted));
}

void lossy_diff_free(LossyDiff *diff)
{
    grid_free(&diff->shown);
    free(diff->wanted);
    *diff = (LossyDiff){0};
}

/* Notes how long each cell has been as it is. */
static void watch(LossyDiff *diff, const Grid *grid)
{
    diff->held += diff->held < HELD_FRAMES;
    for (int i = 0; i < grid->width * grid->height; i++) {
        Wanted *wanted = &diff->wanted[i];

        if (is_same(&wanted->truth, &grid->cells[i])) {
            wanted->steady += wanted->steady <= STEADY_FRAMES;
        } else {
            *wanted = (Wanted){grid->cells[i], .overdue = wanted->overdue};
            diff->held = 0;
        }
    }
}

/* A colour that is only somewhat wrong waits a frame, by when a flicker has often put it right. */
static bool is_due(Wanted *wanted, const Cell *shown, int error)
{
    const bool wrong = !looks_like(shown, &wanted->truth, error);
    const bool due = wrong && (wanted->overdue || !looks_like(shown, &wanted->truth, 2 * error));

    wanted->overdue = wrong && !due;
    return due;
}

void lossy_diff_follow(LossyDiff *diff, const Grid *grid, CellSender *send)
{
    const int moving = allowed[grid->thrift].moving, steady = allowed[grid->thrift].steady;
    Style pen = {0};

    watch(diff, grid);
    diff->settled = true;

    int settling = diff->held == HELD_FRAMES ? allowed[grid->thrift].settling : 0;

    for (int i = 0; i < grid->width * grid->height; i++) {
        const Cell *truth = &grid->cells[i];
        Wanted *wanted = &diff->wanted[i];
        Cell *shown = &diff->shown.cells[i];

        if (is_same(shown, truth))
            continue;
        if (settling-- > 0) {
            *shown = *truth;
            send(i % grid->width, i / grid->width, *shown);
        } else if (is_due(wanted, shown, wanted->steady < STEADY_FRAMES ? moving : steady)) {
            *shown = cheap_cell(*truth, &pen, steady);
            send(i % grid->width, i / grid->width, *shown);
        }
        diff->settled &= is_same(shown, truth);
    }
}
