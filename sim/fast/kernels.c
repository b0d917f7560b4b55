/* Which widths this processor can run. */
#include "sim/fast/kernels.h"

#include "sim/bot/danger.h"
#include "sim/creatures/internal.h"
#include "sim/fast/crowd.h"
#include "sim/fast/polars.h"

const Kernels *kernels_up_to(int lanes)
{
    static const Kernels plain = {
        1,          creatures_take_turns, corpses_find_faded,    crowd_gather,
        crowd_sift, polars_solve,         outlook_add_creatures,
    };

#if WIDEST_LANES >= 16
    /* VBMI2 marks the processors that keep their clock speed at this width. */
    if (lanes >= 16 && __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vbmi2"))
        return &kernels_16;
    if (lanes >= 8 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
        return &kernels_8;
#endif
#if WIDEST_LANES >= 4
    if (lanes >= 4)
        return &kernels_4;
#endif
    (void)lanes;
    return &plain;
}
