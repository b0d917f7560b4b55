/* polars_solve(), in lanes. */
#pragma once

#include "sim/fast/polars.h"
#include "sim/fast/trig_lanes.h"

static LANES_TARGET void solve(Polars *polars)
{
    const int count = polars->count;

    lanes_write(&polars->angles[count], lanes_all(0.0f));
    lanes_write(&polars->lengths[count], lanes_all(0.0f));
    for (int first = 0; first < count; first += LANE_COUNT) {
        const Floats angle = lanes_read(&polars->angles[first]);
        const Floats length = lanes_read(&polars->lengths[first]);
        Ints sure = (lanes_abs(angle) > LEAST_SIZE) & (lanes_abs(length) > LEAST_SIZE);
        Directions directions;

        directions_reduce(&directions, angle, &sure);
        directions_estimate(&directions);

        const Points result = directions_scale(&directions, length, &sure);

        for (int i = 0; i < LANE_COUNT && first + i < count; i++) {
            *polars->results[first + i] =
                sure[i] ? vec(result.x[i], result.y[i]) : fmath_polar(angle[i], length[i]);
        }
    }
}
