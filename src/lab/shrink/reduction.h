/* The ways in which a timeline can be made smaller. */
#pragma once

#include "run/timeline.h"

/* A way takes out `size` things at one place; the ticks, say, before one of its edits. */
typedef struct {
    size_t (*extent)(const Timeline *timeline); /* the most that can be taken at once */
    size_t (*places)(const Timeline *timeline, size_t size);

    /* Works on a copy. Returns false if there is nothing to be tried there. */
    bool (*apply)(Timeline *timeline, size_t size, size_t place);
} Reduction;

/* Time goes first: dropping an edit may leave a longer way to the fault than moving it would. */
typedef enum {
    REDUCE_END,
    REDUCE_TIME,
    REDUCE_INPUTS,
    REDUCE_EDITS,
    REDUCE_KEYS,
    REDUCE_SETTINGS,
    REDUCE_IDS,
    REDUCTIONS
} ReductionKind;

/* What REDUCE_IDS puts in the place of any other, to show that the fault does not depend on it. */
enum { PLAIN_WEAPON = WEAPON_ASSAULT_RIFLE, PLAIN_TEMPLATE = TEMPLATE_PALE_ALIEN };

extern const Reduction reductions[REDUCTIONS];

/* Those of both players. */
size_t reduction_inputs(const Timeline *timeline);

/* Ends a timeline at `tick`, with that tick's inputs and edits. */
void reduction_end_at(Timeline *timeline, int32_t tick);
