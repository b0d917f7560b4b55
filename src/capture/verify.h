/* Replaying a capture against its own checkpoints, or against another capture. */
#pragma once

#include "capture/compare.h"

typedef struct {
    bool diverged;
    int32_t tick;         /* of the first difference, or else the last */
    int32_t last_agreed;  /* the checked tick before that, or -1 */
    Comparisons fields;   /* that differ there */
    Comparison draws;     /* rng_calls on both sides; `expected` is NAN if it wasn't given */
    Comparisons purposes; /* whose draws in that tick differ */
    Tally tally;
} Verdict;

/* `options` are CompareOption bits. */
Verdict capture_verify(const Capture *capture, unsigned options);

/* The same, but it gives up, with no divergence found, once `*interrupt` is set. */
Verdict capture_verify_until(const Capture *capture, unsigned options,
                             const volatile sig_atomic_t *interrupt);

typedef enum { PART_NOWHERE, PART_IN_CHECKPOINTS, PART_IN_WORLDS, PART_IN_LENGTH } Parting;

/* Finds where two runs first part, exactly, with `a` as the expected side. */
Parting capture_diff(const Capture *a, const Capture *b, Verdict *verdict);

/* Adds a purpose to the verdict if its two counts differ. */
void verdict_compare_purpose(Verdict *verdict, int label, double expected, double actual);

void verdict_free(Verdict *verdict);
