/* Real time into ticks. */
#include "run/pacer.h"

#include "sim/world.h"

#define ONE_TICK 1e6

enum { LONGEST_FRAME_US = 100000 };

int pacer_grant(Pacer *pacer, int64_t elapsed_us, double speed)
{
    const int64_t counted_us = elapsed_us < LONGEST_FRAME_US ? elapsed_us : LONGEST_FRAME_US;

    if (counted_us > 0)
        pacer->owed += (double)counted_us * TICKS_PER_SECOND * speed;

    const int ticks = (int)(pacer->owed / ONE_TICK);

    pacer->owed -= ticks * ONE_TICK;
    return ticks;
}
