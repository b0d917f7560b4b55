#define LANE_COUNT 8
#include "tests/unit/estimates.h"
