#define LANE_COUNT 4
#include "tests/unit/sim/estimates.h"
