/*
 * Arithmetic on eight values at once, for x86-64 processors with AVX2 and FMA. It is only ever a
 * faster way to the same bits: wherever it is used, plain code stands by for other processors.
 * Compiling with -DSIM_PLAIN leaves it out.
 */
#pragma once

#if defined(__x86_64__) && !defined(SIM_PLAIN)
#define HAVE_LANES 1

#include <immintrin.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "sim/array.h"
#include "sim/error.h"
#include "sim/trig.h"

/* A function that may be called only if lanes_available(), and a helper for one. */
#define LANES_ENTRY __attribute__((target("avx2,fma")))
#define LANES static inline __attribute__((target("avx2,fma"), always_inline))

enum { LANE_COUNT = 8 };

typedef float Floats __attribute__((vector_size(32), may_alias));
typedef int32_t Ints __attribute__((vector_size(32), may_alias)); /* as a truth, 0 or -1 */
typedef double Doubles __attribute__((vector_size(32), may_alias));

typedef struct {
    Floats x, y;
} Points;

/* Four adjacent 32-bit fields of eight records. */
typedef struct {
    Floats field[4];
} Quad;

static inline bool lanes_available(void)
{
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
}

LANES Floats lanes_all(float value)
{
    return _mm256_set1_ps(value);
}

LANES Floats lanes_pick(Ints which, Floats if_true, Floats if_false)
{
    return _mm256_blendv_ps(if_false, if_true, (Floats)which);
}

/* `value` where `which` is true, and 0 elsewhere. */
LANES Floats lanes_only(Ints which, Floats value)
{
    return (Floats)(which & (Ints)value);
}

/* Negates the lanes in which `sign` has its top bit set. */
LANES Floats lanes_flip(Floats value, Ints sign)
{
    return (Floats)((Ints)value ^ (sign & INT32_MIN));
}

LANES Floats lanes_abs(Floats value)
{
    return (Floats)((Ints)value & INT32_MAX);
}

LANES unsigned lanes_bits(Ints truths)
{
    return (unsigned)_mm256_movemask_ps((Floats)truths);
}

LANES Points lanes_pick_point(Ints which, Points if_true, Points if_false)
{
    return (Points){lanes_pick(which, if_true.x, if_false.x),
                    lanes_pick(which, if_true.y, if_false.y)};
}

LANES Floats lanes_distance(Points a, Points b)
{
    const Floats dx = a.x - b.x, dy = a.y - b.y;

    return _mm256_sqrt_ps(dx * dx + dy * dy);
}

/* Turns four fields by lane into lanes i and i + 4 by field, or back. */
LANES Quad lanes_transpose(Floats a, Floats b, Floats c, Floats d)
{
    const Floats ab_low = _mm256_unpacklo_ps(a, b), ab_high = _mm256_unpackhi_ps(a, b);
    const Floats cd_low = _mm256_unpacklo_ps(c, d), cd_high = _mm256_unpackhi_ps(c, d);

    return (Quad){{_mm256_shuffle_ps(ab_low, cd_low, 0x44), _mm256_shuffle_ps(ab_low, cd_low, 0xee),
                   _mm256_shuffle_ps(ab_high, cd_high, 0x44),
                   _mm256_shuffle_ps(ab_high, cd_high, 0xee)}};
}

LANES Floats lanes_load_pair(const char *first, size_t apart)
{
    return _mm256_loadu2_m128((const void *)(first + apart), (const void *)first);
}

/* Reads 16 bytes from each of eight records that are `stride` bytes apart. */
LANES Quad lanes_load(const void *first, size_t stride)
{
    const char *at = first;

    return lanes_transpose(
        lanes_load_pair(at, 4 * stride), lanes_load_pair(at + stride, 4 * stride),
        lanes_load_pair(at + 2 * stride, 4 * stride), lanes_load_pair(at + 3 * stride, 4 * stride));
}

LANES void lanes_store(void *first, size_t stride, Floats a, Floats b, Floats c, Floats d)
{
    const Quad pairs = lanes_transpose(a, b, c, d);
    char *at = first;

#pragma GCC unroll 4
    for (size_t i = 0; i < 4; i++)
        _mm256_storeu2_m128((void *)(at + (i + 4) * stride), (void *)(at + i * stride),
                            pairs.field[i]);
}

/* The trigonometry of fmath.c, by the same estimates. Doubles come four at a time. */

LANES Doubles lanes_widen(Floats value, int half)
{
    return _mm256_cvtps_pd(half ? _mm256_extractf128_ps(value, 1) : _mm256_castps256_ps128(value));
}

LANES Floats lanes_narrow(const Doubles halves[2])
{
    return _mm256_set_m128(_mm256_cvtpd_ps(halves[1]), _mm256_cvtpd_ps(halves[0]));
}

/* The low 32 bits of each double. */
LANES Ints lanes_low_bits(const Doubles halves[2])
{
    const Floats mixed = _mm256_shuffle_ps((Floats)halves[0], (Floats)halves[1], 0x88);

    return (Ints)_mm256_permute4x64_pd((Doubles)mixed, 0xd8);
}

LANES Doubles lanes_polynomial(const double *terms, int count, Doubles z)
{
    Doubles sum = _mm256_set1_pd(terms[0]);

#pragma GCC unroll 8
    for (int i = 1; i < count; i++)
        sum = _mm256_fmadd_pd(sum, z, _mm256_set1_pd(terms[i]));
    return sum;
}

/* A float drops a double's low 29 bits. ESTIMATE_ERROR of the value is at most 1024 of those. */
LANES Ints lanes_round_unsurely(const Doubles halves[2])
{
    return ((lanes_low_bits(halves) + (1 << 28) + 1024) & ((1 << 29) - 2048)) == 0;
}

/* fmath_polar(). Clears `*sure` in lanes where the result may be wrong. */
LANES Points lanes_polar(Floats angle, Floats length, Ints *sure)
{
    Doubles rounded[2], cosine[2], sine[2];

#pragma GCC unroll 2
    for (int i = 0; i < 2; i++) {
        const Doubles wide = lanes_widen(angle, i);

        rounded[i] = _mm256_fmadd_pd(wide, _mm256_set1_pd(1.0 / HALF_PI), _mm256_set1_pd(ROUNDER));

        const Doubles quarters = rounded[i] - ROUNDER;
        const Doubles rest = _mm256_fnmadd_pd(quarters, _mm256_set1_pd(HALF_PI_HEAD), wide);
        const Doubles r = _mm256_fnmadd_pd(quarters, _mm256_set1_pd(HALF_PI_TAIL), rest), z = r * r;

        cosine[i] =
            _mm256_fmadd_pd(z, lanes_polynomial(COSINE, COUNT_OF(COSINE), z), _mm256_set1_pd(1.0));
        sine[i] = _mm256_fmadd_pd(r * z, lanes_polynomial(SINE, COUNT_OF(SINE), z), r);
        cosine[i] *= lanes_widen(length, i);
        sine[i] *= lanes_widen(length, i);
    }

    const Ints quadrant = lanes_low_bits(rounded), odd = quadrant << 31, far_side = quadrant << 30;
    const Floats x = lanes_narrow(cosine), y = lanes_narrow(sine);

    *sure &= (lanes_abs(angle) < ESTIMATE_LIMIT) &
             ~(lanes_round_unsurely(cosine) | lanes_round_unsurely(sine));
    return (Points){lanes_flip(lanes_pick(odd, y, x), far_side ^ odd),
                    lanes_flip(lanes_pick(odd, x, y), far_side)};
}

/* fmath_angle(), of finite vectors. Clears `*sure` in lanes where the result may be wrong. */
LANES Floats lanes_angle(Points v, float offset, Ints *sure)
{
    const Floats across = lanes_abs(v.x), down = lanes_abs(v.y);
    const Floats low = _mm256_min_ps(across, down), high = _mm256_max_ps(across, down);
    const Ints steep = down > across, diagonal = low > high * TAN_EIGHTH_PI;
    /* The angle is a number of eighths of a turn, plus or minus a small arctangent. */
    const Floats octant = lanes_pick(diagonal, lanes_all(1.0f), lanes_only(steep, lanes_all(2.0f)));
    const Floats eighths = lanes_flip(lanes_pick((Ints)v.x, 4.0f - octant, octant), (Ints)v.y);
    const Ints sign = steep ^ (Ints)v.x ^ (Ints)v.y;
    const Floats over = lanes_flip(low, sign), less = lanes_only(diagonal, lanes_flip(high, sign));
    const Floats more = lanes_only(diagonal, low);
    Doubles least[2], most[2];

#pragma GCC unroll 2
    for (int i = 0; i < 2; i++) {
        const Doubles r = (lanes_widen(over, i) - lanes_widen(less, i)) /
                          (lanes_widen(high, i) + lanes_widen(more, i));
        const Doubles z = r * r;
        const Doubles base = _mm256_fmadd_pd(lanes_widen(eighths, i), _mm256_set1_pd(HALF_PI / 2),
                                             _mm256_set1_pd((double)offset - ESTIMATE_ERROR));

        least[i] =
            _mm256_fmadd_pd(r * z, lanes_polynomial(ARCTANGENT, COUNT_OF(ARCTANGENT), z), r + base);
        most[i] = least[i] + 2 * ESTIMATE_ERROR;
    }

    const Floats angle = lanes_narrow(least);

    *sure &= angle == lanes_narrow(most);
    return angle;
}

#else
#define HAVE_LANES 0
#define lanes_available() false
#endif
