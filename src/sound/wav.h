/* A run's sound as a WAV file: 16-bit stereo. */
#pragma once

#include <stdio.h>

#include "sound/mixer.h"

enum { WAV_MOST_TICKS = 6 * 60 * 60 * TICKS_PER_SECOND }; /* the format counts bytes in 32 bits */

/*
 * Writes the time from one tick to another. It is that part of the whole run's mix, but that its
 * ends fade. `run` must be at tick 0.
 */
void wav_write(FILE *out, Run *run, int32_t from, int32_t to, Volumes volumes);
