/* The tests' own generator: xorshift, from a seed that isn't 0. */
#pragma once

#include <stdint.h>

#include "sim/fmath.h"

static inline uint32_t dice(uint64_t *state, uint32_t sides)
{
    *state ^= *state << 13;
    *state ^= *state >> 7;
    *state ^= *state << 17;
    return (uint32_t)(*state >> 32) % sides;
}

static inline float dice_float(uint64_t *state, float low, float high)
{
    return low + (high - low) * (float)dice(state, 1 << 24) * 0x1p-24f;
}

/* Often near a multiple of a quarter turn, or on an axis, where estimates are at their worst. */
static inline float dice_awkward(uint64_t *state, float range)
{
    const float quarter = (float)dice(state, 9) * QUARTER_TURN - FULL_TURN;

    return dice(state, 4) ? dice_float(state, -range, range)
                          : quarter + (float)dice(state, 2) * 1e-6f;
}
