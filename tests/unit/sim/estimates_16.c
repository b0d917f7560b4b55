#define LANE_COUNT 16
#include "tests/unit/sim/estimates.h"
