/*
 * Each function estimates its result with a polynomial. If everything within the estimate's error
 * rounds to the same float, that float is the answer; once in a long while it takes trig.c.
 */
#include "sim/fmath.h"

#include <string.h>

#include "sim/array.h"
#include "sim/error.h"
#include "sim/trig.h"

static inline double polynomial(const double *terms, int count, double z)
{
    double sum = terms[0];

#pragma GCC unroll 8
    for (int i = 1; i < count; i++)
        sum = sum * z + terms[i];
    return sum;
}

static inline bool rounds_surely(double estimate, double error)
{
    return (float)(estimate - error) == (float)(estimate + error);
}

static Direction estimate_direction(double angle)
{
    const double rounded = angle * (1.0 / HALF_PI) + ROUNDER, quarters = rounded - ROUNDER;
    const double r = angle - quarters * HALF_PI_HEAD - quarters * HALF_PI_TAIL, z = r * r;
    Direction d = {1.0 + z * polynomial(COSINE, COUNT_OF(COSINE), z),
                   r + r * z * polynomial(SINE, COUNT_OF(SINE), z)};
    uint64_t quadrant;

    memcpy(&quadrant, &rounded, sizeof quadrant);
    if (quadrant & 1)
        d = (Direction){-d.sin, d.cos};
    return quadrant & 2 ? (Direction){-d.cos, -d.sin} : d;
}

Vec2 fmath_polar(float angle, float length)
{
    const double scale = (double)length;
    Direction d = estimate_direction((double)angle);

    /* A small cosine or sine is mostly `r`, so its error is as small in proportion. */
    if (!(fabsf(angle) < ESTIMATE_LIMIT && angle != 0.0f &&
          rounds_surely(d.cos * scale, d.cos * scale * ESTIMATE_ERROR) &&
          rounds_surely(d.sin * scale, d.sin * scale * ESTIMATE_ERROR)))
        d = trig_direction((double)angle);
    return vec((float)(d.cos * scale), (float)(d.sin * scale));
}

/* Not a number if the vector is zero. */
static double estimate_angle(Vec2 v)
{
    const float across = fabsf(v.x), down = fabsf(v.y);
    const bool steep = down > across;
    const double low = (double)(steep ? across : down), high = (double)(steep ? down : across);
    const bool diagonal = low > high * (double)TAN_EIGHTH_PI;
    const double r = diagonal ? (low - high) / (low + high) : low / high, z = r * r;
    double angle = r + r * z * polynomial(ARCTANGENT, COUNT_OF(ARCTANGENT), z);

    if (diagonal)
        angle += HALF_PI / 2;
    if (steep)
        angle = HALF_PI - angle;
    if (signbit(v.x))
        angle = HALF_PI * 2 - angle;
    return copysign(angle, (double)v.y);
}

float fmath_angle(Vec2 v, float offset)
{
    const double estimate = estimate_angle(v) + (double)offset;

    if (rounds_surely(estimate, ESTIMATE_ERROR))
        return (float)estimate;
    return (float)(trig_atan2((double)v.y, (double)v.x) + (double)offset);
}

bool fmath_angle_is_below(Vec2 v, float angle)
{
    const float rounded = fmath_angle(v, 0.0f);

    if (rounded < 0.0f)
        return fmath_angle(v, FULL_TURN) < angle;
    if (rounded != angle)
        return rounded < angle;
    return trig_atan2((double)v.y, (double)v.x) < (double)angle; /* Oddity: compared unrounded */
}
