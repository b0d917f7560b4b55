/* The direction of flanking_point() for each phase_seed that a spawn can draw. */
#pragma once

#include "sim/trig.h"

enum { FLANK_SEEDS = 0x180 };

extern const Direction flanks[FLANK_SEEDS];
