#define LANE_COUNT 8
#include "tests/unit/sim/estimates.h"
