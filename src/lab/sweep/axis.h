/* The values that one variable of a sweep takes: "shotgun,pistol", "1..50,99" or "perks". */
#pragma once

#include <stdint.h>

#include "base/memory.h"
#include "base/text.h"

enum { SWEEP_MAX_CASES = 100000000 };

/* A word, or a range of whole numbers. */
typedef struct {
    size_t place; /* of its first value, among the axis's */
    char *word;   /* NULL for a range */
    long long first;
} Span;

typedef struct {
    long long first, last;
} Range;

/* All zero is empty. */
typedef struct {
    char *name;
    LIST(Span) spans;
    size_t count;      /* of values */
    LIST(Range) taken; /* the numbers among them, in order */
} Axis;

/* Each adds the values of a list, but for any that it has already. */
bool axis_add_seeds(Axis *axis, const char *list, SimError *error);
bool axis_add_words(Axis *axis, const char *list, SimError *error);

Phrase axis_value(const Axis *axis, size_t place);

void axis_free(Axis *axis);
