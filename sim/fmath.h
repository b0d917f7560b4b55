/*
 * The arithmetic that must match the original's bit for bit. Its trigonometry gives a double, which
 * takes part in one operation before it is rounded to float; so each function here includes that
 * operation. None of it depends on the last bit of the C library's trigonometry, which varies.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "sim/vec.h"

#define EIGHTH_TURN 0.7853982f
#define QUARTER_TURN 1.5707964f
#define HALF_TURN 3.1415927f
#define FULL_TURN 6.2831855f

/* (cos(angle) * length, sin(angle) * length). An angle of 0 points along +x. */
Vec2 fmath_polar(float angle, float length);

/* atan2(v.y, v.x) + offset. */
float fmath_angle(Vec2 v, float offset);

/* Whether atan2(v.y, v.x), a turn more if it is negative, is below `angle`. */
bool fmath_angle_is_below(Vec2 v, float angle);

/* `length` along a heading, where 0 is up the screen and headings grow clockwise. */
static inline Vec2 fmath_along(float heading, float length)
{
    return fmath_polar(heading - QUARTER_TURN, length);
}

static inline float fmath_heading(Vec2 from, Vec2 to)
{
    return fmath_angle(vec_sub(from, to), -QUARTER_TURN);
}

/* Truncates. What doesn't fit, NaN included, is INT32_MIN, as on the original's processor. */
static inline int32_t to_int(float value)
{
    return fabsf(value) < 0x1p31f ? (int32_t)value : INT32_MIN;
}

static inline int32_t to_ms(float seconds)
{
    return to_int(seconds * 1000.0f);
}

/* int(whole + amount): the sum is exact, then rounded to float, which large totals can feel. */
static inline int32_t fmath_add_to_int(int32_t whole, float amount)
{
    return to_int((float)((double)whole + (double)amount));
}

/* whole * factor, without rounding `whole` to float first. */
static inline float fmath_scale_int(int32_t whole, float factor)
{
    return (float)((double)whole * (double)factor);
}

static inline float at_least(float value, float low)
{
    return value < low ? low : value;
}

static inline float at_most(float value, float high)
{
    return value > high ? high : value;
}

static inline float clamped(float value, float low, float high)
{
    return at_most(at_least(value, low), high);
}

/*
 * For comparing a length without taking its root: sqrtf(s) < length just when s is below the first
 * of these, and sqrtf(s) > length when it is above the second. `length` is a whole constant below
 * 4096, so that its square is exact, and only that square's neighbours can have the same root.
 */
static inline float least_square_of(float length)
{
    const float square = length * length, below = square * (1.0f - FLT_EPSILON / 2);

    return sqrtf(below) < length ? square : below;
}

static inline float most_square_of(float length)
{
    const float square = length * length, above = square / (1.0f - FLT_EPSILON / 2);

    return sqrtf(above) > length ? square : above;
}

/* vec_length(v) < length, for such a constant. */
static inline bool vec_is_shorter(Vec2 v, float length)
{
    return v.x * v.x + v.y * v.y < least_square_of(length);
}

/* A countdown that overshoots zero once, and then settles on it. */
static inline float run_down(float value, float by)
{
    return value > 0.0f ? value - by : 0.0f;
}

/* Brings a value into 0 to `period` a period at a time, since each step rounds. */
static inline float fmath_wrap(float value, float period)
{
    if (fabsf(value) > 65536.0f) /* far enough out, the original never finishes */
        return 0.0f;
    while (value < 0.0f)
        value += period;
    while (value > period)
        value -= period;
    return value;
}

/* The shorter way from one heading to another. */
typedef struct {
    float angle;
    bool clockwise;
} Turn;

static inline Turn fmath_turn(float from, float to)
{
    const float high = from > to ? from : to, low = from > to ? to : from;
    const float direct = fabsf(to - from), around = fabsf(FULL_TURN - high + low);

    return direct > around ? (Turn){around, to < from} : (Turn){direct, to > from};
}
