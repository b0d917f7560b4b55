/* The gain is a straight line through each block, and low enough at both of its ends. */
#include "sound/limiter.h"

#include <math.h>
#include <sys/param.h>

#define FULL_SCALE 32767.0f
#define RECOVERY (1.5f * BLOCK_FRAMES / SAMPLE_RATE) /* any cut is over in under a second */

static float peak_of(const Block *block)
{
    float peak = 0.0f;

    for (int i = 0; i < BLOCK_FRAMES; i++) {
        for (int channel = 0; channel < CHANNELS; channel++)
            peak = MAX(peak, fabsf(block->samples[i][channel]));
    }
    return peak * FULL_SCALE;
}

void limiter_pass(Limiter *limiter, const Block *block, int16_t *out)
{
    const float peak = peak_of(block), highest = MAX(peak, limiter->held_peak);
    const float needed = highest > LIMITER_CEILING ? 1.0f - LIMITER_CEILING / highest : 0.0f;
    const float cut = MAX(needed, limiter->cut - RECOVERY);

    for (int i = 0; i < BLOCK_FRAMES; i++) {
        const float gain = 1.0f - limiter->cut - (cut - limiter->cut) * (float)i / BLOCK_FRAMES;

        for (int channel = 0; channel < CHANNELS; channel++)
            *out++ = (int16_t)(limiter->held.samples[i][channel] * gain * FULL_SCALE);
    }
    *limiter = (Limiter){*block, peak, cut};
}
