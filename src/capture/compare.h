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

/* A tick may have several checkpoints. This is its `nth`, from 0, or NULL. */
const Checkpoint *capture_checkpoint_at(const Capture *capture, int32_t tick, size_t nth);

/* Whether a world can disagree with this expectation: draws only explain, for one. */
bool capture_compares(const Capture *capture, const Expectation *expectation);

/* Whether the capture holds anything that a world could disagree with. */
bool capture_is_checkable(const Capture *capture);

/* What a checkpoint of `tick` stores for the same thing as `like`, or NULL. */
const Expectation *capture_stored(const Capture *capture, int32_t tick, const Expectation *like);

/* A comparison that is named for an expectation, and has its value as `expected`. */
Comparison comparison_for(const Expectation *expectation);
Comparison comparison_for_final(const Capture *capture, FinalFigure figure);

/* Either side of a comparison, or their difference, as a number. */
void comparison_format(const Comparison *comparison, double value, char text[FIELD_TEXT_SIZE]);
