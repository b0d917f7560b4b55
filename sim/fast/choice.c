/*
 * Compile this with -DSIM_MAX_LANES=1, 4 or 8 to keep to a narrower path. It stands alone so that
 * a test can link another kernels_best() in its place.
 */
#include "sim/fast/kernels.h"

#ifndef SIM_MAX_LANES
#define SIM_MAX_LANES WIDEST_LANES
#endif

const Kernels *kernels_best(void)
{
    return kernels_up_to(SIM_MAX_LANES);
}
