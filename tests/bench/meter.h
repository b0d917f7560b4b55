/* What the benchmarks that run the real program share. */
#pragma once

#include <stdio.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/compat.h"
#include "render/grid.h"

enum { MS = 1000, SECOND = 1000 * MS };

/* Calls the program's own pump() until the condition holds, for its PATIENCE_US at most. */
#define AWAIT(condition)                                                          \
    for (const int64_t limit = clock_now() + PATIENCE_US; !(condition); pump()) { \
        if (clock_now() > limit) {                                                \
            fprintf(stderr, "%s: gave up on %s\n", __FILE__, #condition);         \
            exit(2);                                                              \
        }                                                                         \
    }

static inline void meter_report(const char *name, double value, const char *unit,
                                const char *target)
{
    printf("%-52s %8.1f %-8s target: %s\n", name, value, unit, target);
    fflush(stdout);
}

/* The processor time that a process has had, in microseconds. */
static inline double meter_processor_us(pid_t pid)
{
    return compat_processor_seconds(pid) * SECOND;
}

/* The keys that walk a square, and whether the arrow that answers the nth is on a screen. */
static inline const char *meter_way_key(int nth)
{
    return (const char *[]){"s", "d", "w", "a"}[nth % 4];
}

static inline bool meter_shows_way(const Grid *screen, int nth)
{
    for (int i = 0; i < screen->width * screen->height; i++) {
        const Cell *cell = &screen->cells[i];

        if (cell->glyph == U"↓→↑←"[nth % 4] && cell->style.attributes & ATTR_BOLD)
            return true;
    }
    return false;
}
