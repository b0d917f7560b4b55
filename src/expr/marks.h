/* Names for ticks: those given by `mark`, which a run keeps, and `start` and `end`. */
#pragma once

#include "run/names.h"
#include "run/timeline.h"

typedef struct {
    const NamedTicks *named;
    const Timeline *timeline; /* which knows where the end is */
} Marks;

/* The tick that a name stands for, in any letter case; or -1. */
int32_t marks_find(const Marks *marks, const char *name);
void marks_offer(const Marks *marks, Suggestion *suggestion);
