/*
 * Copies of moments to seek from, each as it was before its tick's edits. Evenly spaced ones cover
 * the whole run, and spread out as it grows; a few close ones follow wherever it was last played.
 * A tick with very many edits is also kept as it was after them.
 */
#pragma once

#include "base/memory.h"
#include "run/moment.h"

enum { RECENT_SPACING = 32, MOST_RECENT = 32 };

typedef struct {
    size_t moment_bytes; /* how much of a Moment is worth copying */
    LIST(Moment *) even; /* of ticks 0, spacing, 2 * spacing and so on */
    int32_t spacing;
    size_t even_limit;
    Moment *recent[MOST_RECENT];
    int recent_limit;
    Moment *pinned; /* one that came from elsewhere; or NULL */
    Moment *edited[RECENT_SPACING];
} Keyframes;

/* Sets the memory to be used, thinning what is there if it must. It needs `moment_bytes`. */
void keyframes_set_budget(Keyframes *keyframes, size_t bytes);
void keyframes_free(Keyframes *keyframes);

/*
 * Shows it a moment just arrived at, which it copies if it wants it. It always wants tick 0. Close
 * ones that lead up to tick `shown` don't give way to others.
 */
void keyframes_offer(Keyframes *keyframes, const Moment *moment, int32_t shown);

/* Keeps a moment that may be far beyond the evenly spaced ones. */
void keyframes_pin(Keyframes *keyframes, const Moment *moment);

/* Takes copies from the cache of a run that is the same as far as `tick`. */
void keyframes_share(Keyframes *keyframes, const Keyframes *other, int32_t tick);

/* The latest at or before `tick`. */
const Moment *keyframes_find(const Keyframes *keyframes, int32_t tick);

/* Keeps, and finds, a moment with some of its tick's edits applied. NULL if there is none. */
void keyframes_keep_edited(Keyframes *keyframes, const Moment *moment);
const Moment *keyframes_find_edited(const Keyframes *keyframes, int32_t tick);

/* Forgets those that depend on more than the ticks before `tick` and its first `edits` edits. */
void keyframes_forget_after(Keyframes *keyframes, int32_t tick, size_t edits);
