/* What one run is asked to be, so that together they go where few have been. */
#pragma once

#include "lab/fuzz/reach.h"
#include "search/dice.h"

enum { BRIEF_WISHES = 4 };

typedef struct {
    Dice dice; /* for all else */
    SimSettings settings;
    bool edits; /* or only what a player can do */
    int32_t length;
    int32_t wishes[PART_KINDS][BRIEF_WISHES]; /* of weapons, perks, bonuses and templates */
} Brief;

typedef struct {
    uint32_t seed;
    unsigned modes; /* a bit for each SimMode */
    bool edits;
} Steering;

/* For the run with this index. `expected` is what has been reached or asked for, and gains this. */
Brief brief_next(const Steering *steering, size_t index, Reach *expected);

/* Any one of a kind, all as likely. */
int32_t brief_any(Dice *dice, PartKind kind);

static inline bool dice_one_in(Dice *dice, int count)
{
    return dice_below(dice, count) == 0;
}

static inline int dice_between(Dice *dice, int low, int high)
{
    return low + dice_below(dice, high - low + 1);
}
