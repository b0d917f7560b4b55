/*
 * Linked into the game in place of sim/fast/choice.c: it steps at the width that $LANES names, or
 * exits with 77 if this processor doesn't have it.
 */
#include <stdio.h>
#include <stdlib.h>

#include "sim/fast/kernels.h"

enum { SKIPPED = 77 };

static const Kernels *chosen;

static __attribute__((constructor)) void choose(void)
{
    const char *name = getenv("LANES");
    const int lanes = name ? (int)strtol(name, NULL, 10) : 0;

    chosen = kernels_up_to(lanes);
    if (chosen->lanes != lanes) {
        fputs("LANES must be 1, or one of 4, 8 and 16 that this processor has\n", stderr);
        exit(SKIPPED);
    }
}

const Kernels *kernels_best(void)
{
    return chosen;
}
