/* Points and directions. Each operation rounds to float once, by component. */
#pragma once

#include <float.h>
#include <math.h>
#include <stdbool.h>

typedef struct {
    float x, y;
} Vec2;

static inline Vec2 vec(float x, float y)
{
    return (Vec2){x, y};
}

static inline Vec2 vec_add(Vec2 a, Vec2 b)
{
    return vec(a.x + b.x, a.y + b.y);
}

static inline Vec2 vec_sub(Vec2 a, Vec2 b)
{
    return vec(a.x - b.x, a.y - b.y);
}

static inline Vec2 vec_scale(Vec2 v, float factor)
{
    return vec(v.x * factor, v.y * factor);
}

static inline float vec_length(Vec2 v)
{
    return sqrtf(v.x * v.x + v.y * v.y);
}

static inline float vec_distance(Vec2 a, Vec2 b)
{
    return vec_length(vec_sub(a, b));
}

/* As Direct3D does it: a vector that is all but a unit is left alone, and a tiny one is zero. */
static inline Vec2 vec_normalize(Vec2 v)
{
    const float square = v.x * v.x + v.y * v.y;

    if (fabsf(square - 1.0f) <= FLT_EPSILON)
        return v;
    return square > FLT_MIN ? vec_scale(v, 1.0f / sqrtf(square)) : vec(0.0f, 0.0f);
}

/* Raises each coordinate to `low`, then lowers it to `high`. */
static inline Vec2 vec_clamp(Vec2 v, float low, float high)
{
    const Vec2 raised = vec(v.x < low ? low : v.x, v.y < low ? low : v.y);

    return vec(raised.x > high ? high : raised.x, raised.y > high ? high : raised.y);
}

static inline bool vec_is_outside(Vec2 v, float low, float high)
{
    return v.x < low || v.y < low || v.x > high || v.y > high;
}
