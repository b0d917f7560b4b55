/*
 * Calls of fmath_polar() whose results are not needed yet, saved up to be made several at a time.
 */
#pragma once

#include "sim/fast/kernels.h"
#include "sim/fmath.h"

struct Polars {
    int count;
    Vec2 *results[MAX_FLAMES];
    float angles[MAX_FLAMES + WIDEST_LANES], lengths[MAX_FLAMES + WIDEST_LANES];
};

static inline void polars_begin(Polars *polars)
{
    polars->count = 0;
}

/* `*result` will be fmath_polar(angle, length) once the `solve` kernel has run. */
static inline void polars_add(Polars *polars, Vec2 *result, float angle, float length)
{
    polars->results[polars->count] = result;
    polars->angles[polars->count] = angle;
    polars->lengths[polars->count++] = length;
}

static inline void polars_solve(Polars *polars)
{
    for (int i = 0; i < polars->count; i++)
        *polars->results[i] = fmath_polar(polars->angles[i], polars->lengths[i]);
}
