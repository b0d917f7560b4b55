/*
 * Copies of moments to seek from, each as it was before its tick's edits. Evenly spaced ones cover
 * the whole run, and spread out as it grows; a few close ones follow wherever it was last played.
 */
#pragma once

#include "base/memory.h"
#include "run/moment.h"

enum { RECENT_KEYFRAMES = 16 };

typedef struct {
    LIST(Moment *) even; /* of ticks 0, spacing, 2 * spacing and so on */
    int32_t spacing;
    size_t even_limit;
    Moment *recent[RECENT_KEYFRAMES];
} Keyframes;

/* Sets the memory to be used, thinning what is there if it must. Call it first, on all zero. */
void keyframes_set_budget(Keyframes *keyframes, size_t bytes);
void keyframes_free(Keyframes *keyframes);

/* Shows it a moment just arrived at, which it copies if it wants it. It always wants tick 0. */
void keyframes_offer(Keyframes *keyframes, const Moment *moment);

/* The latest at or before `tick`. */
const Moment *keyframes_find(const Keyframes *keyframes, int32_t tick);

void keyframes_forget_after(Keyframes *keyframes, int32_t tick);
