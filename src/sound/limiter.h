/* Keeping the mix under full scale, by turning it down just before it would pass. */
#pragma once

#include "sound/voices.h"

enum { LIMITER_CEILING = 29204 }; /* a decibel under, which leaves room for a device's resampling */

/* All zero is at rest. */
typedef struct {
    Block held;
    float held_peak;
    float cut; /* the share of the level that is being taken off */
} Limiter;

/* Takes a block, and writes the one before it as interleaved samples. */
void limiter_pass(Limiter *limiter, const Block *block, int16_t *out);
