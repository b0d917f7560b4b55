/* The values that one variable of a sweep takes: "shotgun,pistol" or "1..50,99". */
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

/* All zero is empty. */
typedef struct {
    char *name;
    LIST(Span) spans;
    size_t count; /* of values */
} Axis;

/* Each adds the values of a list. */
bool axis_add_seeds(Axis *axis, const char *list, SimError *error);
bool axis_add_words(Axis *axis, const char *list, SimError *error);

Phrase axis_value(const Axis *axis, size_t place);

void axis_free(Axis *axis);
