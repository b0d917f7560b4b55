/*
 * Each function estimates its result with a polynomial. If everything within the estimate's error
 * rounds to the same float, that float is the answer; once in a long while it takes trig.c.
 */
#include "sim/fmath.h"

#include <string.h>

#include "sim/trig.h"

/* Two doubles, which most processors work on at once. */
typedef double Pair __attribute__((vector_size(2 * sizeof(double))));

static inline bool rounds_surely(double estimate, double error)
{
    return (float)(estimate - error) == (float)(estimate + error);
}

/* Term `i` of COSINE, beside the same power's of SINE. */
static inline Pair terms_of(int i)
{
    return (Pair){COSINE[i], i > 0 ? SINE[i - 1] : 0.0};
}

/* The cosine and sine. Quadrants and octants come in no order, so these look them up. */
static inline Pair estimate_direction(double angle)
{
    static const struct {
        Pair straight, crossed;
    } quadrants[] = {{{1, 1}, {0, 0}}, {{0, 0}, {-1, 1}}, {{-1, -1}, {0, 0}}, {{0, 0}, {1, -1}}};
    const double rounded = angle * (1.0 / HALF_PI) + ROUNDER, quarters = rounded - ROUNDER;
    const double r = angle - quarters * HALF_PI_HEAD - quarters * HALF_PI_TAIL;
    const Pair first = {1.0, r}, z = {r * r, r * r}, z2 = z * z;
    const Pair rest = (terms_of(0) * z + terms_of(1)) * (z2 * z2) +
                      ((terms_of(2) * z + terms_of(3)) * z2 + (terms_of(4) * z + terms_of(5)));
    const Pair d = first + first * z * rest;
    uint64_t turns;

    memcpy(&turns, &rounded, sizeof turns);
    return d * quadrants[turns % 4].straight + (Pair){d[1], d[0]} * quadrants[turns % 4].crossed;
}

static __attribute__((noinline)) Vec2 polar_in_full(float angle, float length)
{
    const Direction d = trig_direction((double)angle);

    return vec((float)(d.cos * (double)length), (float)(d.sin * (double)length));
}

Vec2 fmath_polar(float angle, float length)
{
    typedef float Rounded __attribute__((vector_size(sizeof(Vec2))));

    /* A small cosine or sine is mostly `r`, so its error is as small in proportion. */
    const Pair estimate = estimate_direction((double)angle) * (double)length;
    const Rounded less = __builtin_convertvector(estimate * (1 - ESTIMATE_ERROR), Rounded);
    const Rounded more = __builtin_convertvector(estimate * (1 + ESTIMATE_ERROR), Rounded);

    if (fabsf(angle) < ESTIMATE_LIMIT && angle != 0.0f && less[0] == more[0] && less[1] == more[1])
        return vec(less[0], less[1]);
    return polar_in_full(angle, length);
}

static inline double estimate_arctangent(double r)
{
    const double *t = ARCTANGENT, z = r * r, z2 = z * z;
    const double high = (t[0] * z + t[1]) * z2 + (t[2] * z + t[3]);
    const double low = (t[4] * z + t[5]) * z2 + (t[6] * z + t[7]);

    return r + r * z * (high * (z2 * z2) + low);
}

/* Not a number if the vector is zero. */
static inline double estimate_angle(Vec2 v)
{
    /* The nearest axis or diagonal, by whether it is past each line that lies between two. */
    static const struct {
        double angle, x, y;
    } nearest[2][3] = {
        {{0, 1, 0}, {HALF_PI / 2, 1, 1}, {HALF_PI, 0, 1}},
        {{HALF_PI * 2, -1, 0}, {HALF_PI * 1.5, -1, 1}, {HALF_PI, 0, 1}},
    };
    const float across = fabsf(v.x), down = fabsf(v.y);
    const int side = signbit(v.x) != 0;
    const int sector = (down > across * TAN_EIGHTH_PI) + (down * TAN_EIGHTH_PI > across);
    const double x = (double)v.x, y = (double)down;
    const double nx = nearest[side][sector].x, ny = nearest[side][sector].y;
    const double rest = estimate_arctangent((y * nx - x * ny) / (x * nx + y * ny));

    return copysign(nearest[side][sector].angle + rest, (double)v.y);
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
