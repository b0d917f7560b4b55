/* The kernels for AVX-512. */
#include "sim/fast/kernels.h"

#define LANE_COUNT 16
#if LANE_COUNT <= WIDEST_LANES
#include "sim/fast/crowd_lanes.h"
#include "sim/fast/danger_lanes.h"
#include "sim/fast/herd_lanes.h"
#include "sim/fast/polars_lanes.h"

const Kernels kernels_16 = {LANE_COUNT, take_turns, find_faded, gather, sift, solve, add_creatures};
#endif
