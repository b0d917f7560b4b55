/* What the benchmarks that run the real program share. */
#pragma once

#include <stdio.h>

#include "base/clock.h"
#include "base/compat.h"

enum { MS = 1000, SECOND = 1000 * MS };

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
