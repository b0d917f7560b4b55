/*
 * A picture that is near enough to the true one, and far cheaper to send. Light changes a little in
 * many cells, and each colour code costs as much as twenty letters. So a cell is left alone while
 * it is close, and one that must be sent takes the pen's colours if those are close. Pure.
 */
#pragma once

#include "render/grid.h"

typedef struct {
    Cell truth;   /* in the latest frame */
    int steady;   /* for how many frames */
    bool overdue; /* it was left wrong in the last frame */
} Wanted;

/* All zero is empty. */
typedef struct {
    Grid shown;
    Wanted *wanted;
    int held;     /* frames for which the whole picture has been the same */
    bool settled; /* `shown` is the truth */
} LossyDiff;

typedef void CellSender(int x, int y, Cell cell);

/* Starts again at the grid's size and depth, with nothing shown. */
void lossy_diff_reset(LossyDiff *diff, const Grid *grid);
void lossy_diff_free(LossyDiff *diff);

/*
 * Brings `shown` near to the grid, as near as its thrift allows, and calls `send` for each cell
 * that changes. Glyphs and the palette's colours are always exact. A picture that is held becomes
 * exact.
 */
void lossy_diff_follow(LossyDiff *diff, const Grid *grid, CellSender *send);
