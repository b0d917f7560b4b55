/*
 * The trigonometry of fmath.c in lanes, by the same estimates. A function that takes `sure` clears
 * it in the lanes where the result may be wrong.
 *
 * Each estimate is a long chain of operations that wait for one another. So it comes in three
 * steps, and a caller with many vectors can take each step for all of them before the next.
 */
#pragma once

#include "sim/array.h"
#include "sim/lanes.h"
#include "sim/trig.h"

LANES Doubles lanes_polynomial(const double *terms, int count, Doubles z)
{
    Doubles sum = lanes_all_wide(terms[0]);

#pragma GCC unroll 8
    for (int i = 1; i < count; i++)
        sum = lanes_multiply_add(sum, z, lanes_all_wide(terms[i]));
    return sum;
}

/* An angle is a number of quarter turns, plus a rest of at most an eighth either way. */
typedef struct {
    Ints quarters;
    Doubles rest[2];
    Doubles cos[2], sin[2]; /* of the rest, within ESTIMATE_ERROR of their own size */
} Directions;

LANES void directions_reduce(Directions *d, Floats angle, Ints *sure)
{
    Doubles rounded[2];

    FOR_EACH_HALF (i) {
        const Doubles wide = lanes_widen(angle, i);

        rounded[i] =
            lanes_multiply_add(wide, lanes_all_wide(1.0 / HALF_PI), lanes_all_wide(ROUNDER));

        const Doubles quarters = rounded[i] - ROUNDER;
        const Doubles rest = lanes_multiply_add(quarters, lanes_all_wide(-HALF_PI_HEAD), wide);

        d->rest[i] = lanes_multiply_add(quarters, lanes_all_wide(-HALF_PI_TAIL), rest);
    }
    d->quarters = lanes_low_bits(rounded);
    *sure &= lanes_abs(angle) < ESTIMATE_LIMIT;
}

LANES void directions_estimate(Directions *d)
{
    FOR_EACH_HALF (i) {
        const Doubles r = d->rest[i], z = r * r;

        d->cos[i] = lanes_multiply_add(z, lanes_polynomial(COSINE, COUNT_OF(COSINE), z),
                                       lanes_all_wide(1.0));
        d->sin[i] = lanes_multiply_add(r * z, lanes_polynomial(SINE, COUNT_OF(SINE), z), r);
    }
}

/* A float drops a double's low 29 bits. ESTIMATE_ERROR of the value is at most 1024 of those. */
LANES Ints lanes_round_unsurely(const Doubles halves[2])
{
    return ((lanes_low_bits(halves) + (1 << 28) + 1024) & ((1 << 29) - 2048)) == 0;
}

/* Anything smaller could give a subnormal float, which drops more bits than that. */
#define LEAST_SIZE 0x1p-60f

/* fmath_polar(), if the angle and the length are each +0 or larger than LEAST_SIZE. */
LANES Points directions_scale(const Directions *d, Floats length, Ints *sure)
{
    Doubles cosine[2], sine[2];

    FOR_EACH_HALF (i) {
        cosine[i] = d->cos[i] * lanes_widen(length, i);
        sine[i] = d->sin[i] * lanes_widen(length, i);
    }

    const Ints odd = d->quarters << 31 >> 31, far_side = d->quarters << 30;
    const Floats x = lanes_narrow(cosine), y = lanes_narrow(sine);

    *sure &= ~(lanes_round_unsurely(cosine) | lanes_round_unsurely(sine));
    return (Points){lanes_flip(lanes_pick(odd, y, x), far_side ^ odd),
                    lanes_flip(lanes_pick(odd, x, y), far_side)};
}

/* An angle is a number of eighths of a turn, plus a small arctangent. */
typedef struct {
    Floats eighths;
    Doubles tangent[2];
    Doubles arc[2]; /* within ESTIMATE_ERROR */
} Bearings;

/* Of finite vectors. */
LANES void bearings_reduce(Bearings *b, Points v)
{
    const Floats across = lanes_abs(v.x), down = lanes_abs(v.y);
    const Floats low = lanes_min(across, down), high = lanes_max(across, down);
    const Ints steep = down > across, diagonal = low > high * TAN_EIGHTH_PI;
    const Floats octant = lanes_pick(diagonal, lanes_all(1.0f), lanes_only(steep, lanes_all(2.0f)));
    const Ints sign = steep ^ (Ints)v.x ^ (Ints)v.y;
    const Floats over = lanes_flip(low, sign), less = lanes_only(diagonal, lanes_flip(high, sign));
    const Floats more = lanes_only(diagonal, low);

    b->eighths = lanes_flip(lanes_pick((Ints)v.x >> 31, 4.0f - octant, octant), (Ints)v.y);
    FOR_EACH_HALF (i) {
        b->tangent[i] = (lanes_widen(over, i) - lanes_widen(less, i)) /
                        (lanes_widen(high, i) + lanes_widen(more, i));
    }
}

LANES void bearings_estimate(Bearings *b)
{
    FOR_EACH_HALF (i) {
        const Doubles r = b->tangent[i], z = r * r;

        b->arc[i] =
            lanes_multiply_add(r * z, lanes_polynomial(ARCTANGENT, COUNT_OF(ARCTANGENT), z), r);
    }
}

/* fmath_angle(). */
LANES Floats bearings_round(const Bearings *b, float offset, Ints *sure)
{
    Doubles least[2], most[2];

    FOR_EACH_HALF (i) {
        least[i] =
            b->arc[i] + lanes_multiply_add(lanes_widen(b->eighths, i), lanes_all_wide(HALF_PI / 2),
                                           lanes_all_wide((double)offset - ESTIMATE_ERROR));
        most[i] = least[i] + 2 * ESTIMATE_ERROR;
    }

    const Floats angle = lanes_narrow(least);

    *sure &= angle == lanes_narrow(most);
    return angle;
}
