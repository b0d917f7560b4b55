/* Names for ticks: those given by `mark`, and `start` and `end`. */
#pragma once

#include "run/timeline.h"

enum { MARK_NAME_SIZE = 32 };

typedef struct {
    char name[MARK_NAME_SIZE];
    int32_t tick;
} Mark;

typedef struct {
    LIST(Mark) list;
    const Timeline *timeline; /* which knows where the end is */
} Marks;

/* NULL after the last. */
const Mark *marks_at(const Marks *marks, size_t index);

/* The tick that a name stands for, in any letter case; or -1. */
int32_t marks_find(const Marks *marks, const char *name);
void marks_offer(const Marks *marks, Suggestion *suggestion);

/* Names a tick, or moves the name there. */
bool marks_set(Marks *marks, const char *name, int32_t tick, SimError *error);
