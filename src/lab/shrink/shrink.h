/* The search for a smaller run with the same fault. Its result doesn't depend on the threads. */
#pragma once

#include "base/text.h"
#include "lab/shrink/fault.h"

typedef struct {
    Fault fault;
    int threads;
    int seconds;    /* that a command may take over one candidate; 0 for no limit */
    int64_t effort; /* the ticks that may still be played in candidates */
    const volatile sig_atomic_t *interrupt;
    bool simplifies; /* it may also change the settings, and what is given or spawned */
    bool quiet;      /* or else it shows its progress, for the caller to clear */

    Timeline best; /* begins as the whole run; the caller frees it */
    size_t tries;
} Shrinking;

/* Whether `best` shows the fault at all, as it must for shrink_search(). */
Finding shrink_begin(Shrinking *shrinking, Evidence *evidence);

/*
 * Improves `best` until no one reduction keeps the fault, the effort is spent, or an interrupt
 * comes. If a candidate can't be tested it fails, and `best` is still good.
 */
bool shrink_search(Shrinking *shrinking, SimError *error);

/* "600 ticks, 3 inputs, 1 edit" */
Phrase shrink_describe(const Timeline *timeline);
