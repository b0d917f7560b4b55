/* Comparing a world with what a capture expects of it. */
#pragma once

#include "base/text.h"
#include "capture/leeway.h"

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

/* How much has been compared, which is what a pass is worth. */
typedef struct {
    size_t values, checkpoints, figures; /* the last are `final`'s, and are among the values */
    int32_t last_tick;                   /* of those checkpoints */
    size_t ignored;                      /* values that the leeway left out */
    bool digest_implied[GROUP_COUNT];    /* among them, though no pattern names it */
} Tally;

void tally_note_digest(Tally *tally, const Leeway *leeway, const Expectation *expectation);

/* "14 values, in 1 checkpoint at tick 0 and the final figures" */
Phrase tally_phrase(const Tally *tally);

/* The first checkpoint at or after `tick`, or NULL. */
const Checkpoint *capture_next_checkpoint(const Capture *capture, int32_t tick);

/*
 * Compares a world, before its tick's edits, with the checkpoints of that tick, and with `final` on
 * the last. Returns whether all agree, and adds what doesn't to `found` unless that is NULL.
 */
bool capture_compare(const Capture *capture, const World *world, unsigned options,
                     Comparisons *found);

/* The same, and counts what it compares. */
bool capture_tally(const Capture *capture, const World *world, unsigned options, Comparisons *found,
                   Tally *tally);

/* Each compares one part, as usual. */
bool capture_checkpoint_holds(const Capture *capture, const Checkpoint *checkpoint,
                              const World *world);
bool capture_final_holds(const Capture *capture, const World *world);

/* Whether this release wrote it. */
bool capture_is_ours(const Capture *capture);
bool expectation_is_hash(const Expectation *expectation);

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
