/* The output that a script is expected to have, and how another differs from it. */
#pragma once

#include <stdio.h>

#include "sim/error.h"

enum { GOLDEN_MAX_BYTES = 64 << 20 };

/* A copy with no byte-order mark, in which every line ends in '\n' alone. The caller frees it. */
char *golden_tidy(const char *text);

/* Reads a file as golden_tidy() gives it. `*text` is NULL if there is none, or it is bad. */
bool golden_read(const char *path, char **text, SimError *error);

bool golden_write(const char *path, const char *text, SimError *error);

/* Prints the hunks of a unified diff, cut short if it is long. Both texts must be tidy. */
void golden_print_diff(FILE *out, const char *expected, const char *actual);
