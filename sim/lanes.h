/*
 * Arithmetic on LANE_COUNT values at once: 4 with SSE2 or NEON, 8 with AVX2, 16 with AVX-512.
 * Define the width, then include this. Every intrinsic of the project is here; the rest is C's own
 * operators, which gcc and clang apply to each lane.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "sim/vec.h"

#if LANE_COUNT == 16
#define LANES_TARGET __attribute__((target("avx2,fma,avx512f,avx512dq")))
#define X86(name) _mm512_##name
#elif LANE_COUNT == 8
#define LANES_TARGET __attribute__((target("avx2,fma")))
#define X86(name) _mm256_##name
#elif defined(__x86_64__)
#define LANES_TARGET
#define X86(name) _mm_##name
#else
#define LANES_TARGET
#endif

#ifdef X86
#include <immintrin.h>
#else
#include <arm_neon.h>
#endif

/* A helper for a LANES_TARGET function, which may be called only if the processor has the width. */
#define LANES static inline LANES_TARGET __attribute__((always_inline))

#define VECTOR __attribute__((vector_size(4 * LANE_COUNT), may_alias))

typedef float Floats VECTOR;
typedef int32_t Ints VECTOR;   /* as a truth, 0 or -1 */
typedef double Doubles VECTOR; /* half as many */

#define FOR_EACH_HALF(half) _Pragma("GCC unroll 2") for (int half = 0; (half) < 2; (half)++)

typedef struct {
    Floats x, y;
} Points;

/* Four adjacent 32-bit fields of LANE_COUNT records. */
typedef struct {
    Floats field[4];
} Quad;

/* Two adjacent doubles of half as many. */
typedef struct {
    Doubles first, second;
} Pairs;

/*
 * What each instruction set must supply:
 *
 *   lanes_bits       a bit for each truth
 *   lanes_min, _max  `a < b ? a : b` and `a > b ? a : b`, which is `b` if either is not a number
 *   lanes_transpose  each four lanes of four vectors, as a square
 *   lanes_load_rows  16 bytes into each four lanes, from every `apart`th of `rows`
 *   lanes_store_rows the reverse, to places `apart` bytes apart
 *   lanes_unzip      the even doubles and the odd ones, of each two in `a` and `b` by turns
 *   lanes_widen      half 0 or 1 of the lanes, as doubles; lanes_narrow rounds both back
 *   lanes_low_bits   the low 32 bits of each double of both halves
 */
#ifdef X86

LANES Floats lanes_sqrt(Floats value)
{
    return X86(sqrt_ps)(value);
}

LANES Floats lanes_min(Floats a, Floats b)
{
    return X86(min_ps)(a, b);
}

LANES Floats lanes_max(Floats a, Floats b)
{
    return X86(max_ps)(a, b);
}

LANES Quad lanes_transpose(Floats a, Floats b, Floats c, Floats d)
{
    const Floats ab_low = X86(unpacklo_ps)(a, b), ab_high = X86(unpackhi_ps)(a, b);
    const Floats cd_low = X86(unpacklo_ps)(c, d), cd_high = X86(unpackhi_ps)(c, d);

    return (Quad){{X86(shuffle_ps)(ab_low, cd_low, 0x44), X86(shuffle_ps)(ab_low, cd_low, 0xee),
                   X86(shuffle_ps)(ab_high, cd_high, 0x44),
                   X86(shuffle_ps)(ab_high, cd_high, 0xee)}};
}

LANES Pairs lanes_unzip(Doubles a, Doubles b)
{
    return (Pairs){X86(unpacklo_pd)(a, b), X86(unpackhi_pd)(a, b)};
}

#endif
#if LANE_COUNT == 16

LANES unsigned lanes_bits(Ints truths)
{
    return _mm512_movepi32_mask((__m512i)truths);
}

LANES Floats lanes_load_rows(const void *const rows[], int apart)
{
    Floats value = _mm512_castps128_ps512(_mm_loadu_ps(rows[0]));

    value = _mm512_insertf32x4(value, _mm_loadu_ps(rows[apart]), 1);
    value = _mm512_insertf32x4(value, _mm_loadu_ps(rows[2 * apart]), 2);
    return _mm512_insertf32x4(value, _mm_loadu_ps(rows[3 * apart]), 3);
}

LANES void lanes_store_rows(char *first, size_t apart, Floats value)
{
    _mm_storeu_ps((void *)first, _mm512_castps512_ps128(value));
    _mm_storeu_ps((void *)(first + apart), _mm512_extractf32x4_ps(value, 1));
    _mm_storeu_ps((void *)(first + 2 * apart), _mm512_extractf32x4_ps(value, 2));
    _mm_storeu_ps((void *)(first + 3 * apart), _mm512_extractf32x4_ps(value, 3));
}

LANES Doubles lanes_widen(Floats value, int half)
{
    return _mm512_cvtps_pd(half ? _mm512_extractf32x8_ps(value, 1) : _mm512_castps512_ps256(value));
}

LANES Floats lanes_narrow(const Doubles halves[2])
{
    return _mm512_insertf32x8(_mm512_castps256_ps512(_mm512_cvtpd_ps(halves[0])),
                              _mm512_cvtpd_ps(halves[1]), 1);
}

LANES Ints lanes_low_bits(const Doubles halves[2])
{
    const Ints evens = {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30};

    return (Ints)_mm512_permutex2var_ps((Floats)halves[0], (__m512i)evens, (Floats)halves[1]);
}

#elif LANE_COUNT == 8

LANES unsigned lanes_bits(Ints truths)
{
    return (unsigned)_mm256_movemask_ps((Floats)truths);
}

LANES Floats lanes_load_rows(const void *const rows[], int apart)
{
    return _mm256_loadu2_m128(rows[apart], rows[0]);
}

LANES void lanes_store_rows(char *first, size_t apart, Floats value)
{
    _mm256_storeu2_m128((void *)(first + apart), (void *)first, value);
}

LANES Doubles lanes_widen(Floats value, int half)
{
    return _mm256_cvtps_pd(half ? _mm256_extractf128_ps(value, 1) : _mm256_castps256_ps128(value));
}

LANES Floats lanes_narrow(const Doubles halves[2])
{
    return _mm256_set_m128(_mm256_cvtpd_ps(halves[1]), _mm256_cvtpd_ps(halves[0]));
}

LANES Ints lanes_low_bits(const Doubles halves[2])
{
    const Floats mixed = _mm256_shuffle_ps((Floats)halves[0], (Floats)halves[1], 0x88);

    return (Ints)_mm256_permute4x64_pd((Doubles)mixed, 0xd8);
}

#elif defined(X86)

LANES unsigned lanes_bits(Ints truths)
{
    return (unsigned)_mm_movemask_ps((Floats)truths);
}

LANES Doubles lanes_widen(Floats value, int half)
{
    return _mm_cvtps_pd(half ? _mm_movehl_ps(value, value) : value);
}

LANES Floats lanes_narrow(const Doubles halves[2])
{
    return _mm_movelh_ps(_mm_cvtpd_ps(halves[0]), _mm_cvtpd_ps(halves[1]));
}

LANES Ints lanes_low_bits(const Doubles halves[2])
{
    return (Ints)_mm_shuffle_ps((Floats)halves[0], (Floats)halves[1], 0x88);
}

#else

LANES Floats lanes_sqrt(Floats value)
{
    return vsqrtq_f32(value);
}

LANES Floats lanes_min(Floats a, Floats b)
{
    return vbslq_f32(vcltq_f32(a, b), a, b);
}

LANES Floats lanes_max(Floats a, Floats b)
{
    return vbslq_f32(vcgtq_f32(a, b), a, b);
}

LANES Quad lanes_transpose(Floats a, Floats b, Floats c, Floats d)
{
    const Floats ac_low = vzip1q_f32(a, c), ac_high = vzip2q_f32(a, c);
    const Floats bd_low = vzip1q_f32(b, d), bd_high = vzip2q_f32(b, d);

    return (Quad){{vzip1q_f32(ac_low, bd_low), vzip2q_f32(ac_low, bd_low),
                   vzip1q_f32(ac_high, bd_high), vzip2q_f32(ac_high, bd_high)}};
}

LANES Pairs lanes_unzip(Doubles a, Doubles b)
{
    return (Pairs){vzip1q_f64(a, b), vzip2q_f64(a, b)};
}

LANES unsigned lanes_bits(Ints truths)
{
    return (unsigned)vaddvq_s32(truths & (Ints){1, 2, 4, 8});
}

LANES Doubles lanes_widen(Floats value, int half)
{
    return half ? vcvt_high_f64_f32(value) : vcvt_f64_f32(vget_low_f32(value));
}

LANES Floats lanes_narrow(const Doubles halves[2])
{
    return vcvt_high_f32_f64(vcvt_f32_f64(halves[0]), halves[1]);
}

LANES Ints lanes_low_bits(const Doubles halves[2])
{
    return vuzp1q_s32((Ints)halves[0], (Ints)halves[1]);
}

#endif

/* a * b + c, rounded once or twice: only for estimates. */
LANES Doubles lanes_multiply_add(Doubles a, Doubles b, Doubles c)
{
#if LANE_COUNT > 4
    return X86(fmadd_pd)(a, b, c);
#elif defined(X86)
    return a * b + c;
#else
    return vfmaq_f64(c, a, b);
#endif
}

LANES Floats lanes_pick(Ints which, Floats if_true, Floats if_false)
{
#if LANE_COUNT == 8
    return _mm256_blendv_ps(if_false, if_true, (Floats)which);
#else
    return (Floats)((which & (Ints)if_true) | (~which & (Ints)if_false));
#endif
}

/* LANE_COUNT floats, however they are aligned. */
LANES Floats lanes_read(const void *from)
{
    Floats value;

    memcpy(&value, from, sizeof value);
    return value;
}

LANES void lanes_write(void *to, Floats value)
{
    memcpy(to, &value, sizeof value);
}

#if LANE_COUNT == 4

LANES Floats lanes_load_rows(const void *const rows[], int apart)
{
    (void)apart;
    return lanes_read(rows[0]);
}

LANES void lanes_store_rows(char *first, size_t apart, Floats value)
{
    (void)apart;
    lanes_write(first, value);
}

#endif

/* Reads 16 bytes from each of LANE_COUNT records that are `stride` bytes apart. */
LANES Quad lanes_load(const void *first, size_t stride)
{
    const void *rows[LANE_COUNT];

#pragma GCC unroll 16
    for (size_t i = 0; i < LANE_COUNT; i++)
        rows[i] = (const char *)first + i * stride;
    return lanes_transpose(lanes_load_rows(rows, 4), lanes_load_rows(rows + 1, 4),
                           lanes_load_rows(rows + 2, 4), lanes_load_rows(rows + 3, 4));
}

LANES void lanes_store(void *first, size_t stride, Floats a, Floats b, Floats c, Floats d)
{
    const Quad rows = lanes_transpose(a, b, c, d);

#pragma GCC unroll 4
    for (size_t i = 0; i < 4; i++)
        lanes_store_rows((char *)first + i * stride, 4 * stride, rows.field[i]);
}

/* Reads a pair of doubles from each of half LANE_COUNT places. */
LANES Pairs lanes_load_pairs(const void *const rows[])
{
    return lanes_unzip((Doubles)lanes_load_rows(rows, 2), (Doubles)lanes_load_rows(rows + 1, 2));
}

/* Subtracting zero changes nothing, not even a zero's sign. */
LANES Floats lanes_all(float value)
{
    return value - (Floats){0};
}

LANES Doubles lanes_all_wide(double value)
{
    return value - (Doubles){0};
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

LANES Points lanes_pick_point(Ints which, Points if_true, Points if_false)
{
    return (Points){lanes_pick(which, if_true.x, if_false.x),
                    lanes_pick(which, if_true.y, if_false.y)};
}

LANES Points lanes_all_at(Vec2 point)
{
    return (Points){lanes_all(point.x), lanes_all(point.y)};
}

LANES Points lanes_add(Points a, Points b)
{
    return (Points){a.x + b.x, a.y + b.y};
}

LANES Points lanes_sub(Points a, Points b)
{
    return (Points){a.x - b.x, a.y - b.y};
}

LANES Points lanes_scale(Points v, Floats factor)
{
    return (Points){v.x * factor, v.y * factor};
}

LANES Floats lanes_square_distance(Points a, Points b)
{
    const Floats dx = a.x - b.x, dy = a.y - b.y;

    return dx * dx + dy * dy;
}

LANES Floats lanes_distance(Points a, Points b)
{
    return lanes_sqrt(lanes_square_distance(a, b));
}

/* Of lanes that are all numbers. */
LANES float lanes_largest(Floats value)
{
    const Quad squares = lanes_transpose(value, value, value, value);
    const Floats fours = lanes_max(lanes_max(squares.field[0], squares.field[1]),
                                   lanes_max(squares.field[2], squares.field[3]));
    float largest = fours[0];

#pragma GCC unroll 4
    for (int lane = 4; lane < LANE_COUNT; lane += 4)
        largest = fours[lane] > largest ? fours[lane] : largest;
    return largest;
}
