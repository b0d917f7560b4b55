/* Real time, in monotonic microseconds. */
#pragma once

#include <stdint.h>

enum { CLOCK_NEVER = -1 };

/* Safe in a signal handler. */
int64_t clock_now(void);

/* The earlier of two deadlines, of which a negative one never comes. */
static inline int64_t clock_sooner(int64_t a, int64_t b)
{
    return a < 0 || (b >= 0 && b < a) ? b : a;
}
