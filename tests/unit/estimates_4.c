#define LANE_COUNT 4
#include "tests/unit/estimates.h"
