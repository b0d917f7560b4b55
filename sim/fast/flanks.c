/* Aligned, so that no row lies across two cache lines. */
#include "sim/fast/flanks.h"

_Alignas(sizeof(Direction)) const Direction flanks[FLANK_SEEDS] = {
#include "data/flanks.rows"
};
