/* Comparing a world with what a capture expects of it. */
#pragma once

#include "capture/capture.h"

typedef struct {
    char name[FIELD_PATH_SIZE]; /* a path, "digests.creatures" or "final.score" */
    double expected, actual;
    bool is_float;
    bool agrees;
} Comparison;

typedef LIST(Comparison) Comparisons;

typedef enum {
    COMPARE_EXACT = 1 << 0,      /* no tolerance for floats */
    COMPARE_KEEP_AGREED = 1 << 1 /* list what agrees too */
} CompareOption;

/* The first checkpoint at or after `tick`, or NULL. */
const Checkpoint *capture_next_checkpoint(const Capture *capture, int32_t tick);

/*
 * Compares a world, before its tick's edits, with the checkpoints of that tick, and with `final` on
 * the last. Returns whether all agree, and adds what doesn't to `found` unless that is NULL.
 */
bool capture_compare(const Capture *capture, const World *world, unsigned options,
                     Comparisons *found);

/* Either side of a comparison, or their difference, as a number. */
void comparison_format(const Comparison *comparison, double value, char text[FIELD_TEXT_SIZE]);
