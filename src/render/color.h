/* Colours: as light to be mixed, as a terminal's numbers, and on a terminal that has fewer. */
#pragma once

#include "render/grid.h"

/* From 0 to 1 as a screen shows it. Light may be brighter. */
typedef struct {
    float r, g, b;
} Rgb;

static inline Rgb rgb_add(Rgb a, Rgb b)
{
    return (Rgb){a.r + b.r, a.g + b.g, a.b + b.b};
}

static inline Rgb rgb_times(Rgb a, Rgb b)
{
    return (Rgb){a.r * b.r, a.g * b.g, a.b * b.b};
}

static inline Rgb rgb_scale(Rgb a, float factor)
{
    return (Rgb){a.r * factor, a.g * factor, a.b * factor};
}

/* `share` of the way from one to the other. */
static inline Rgb rgb_mix(Rgb from, Rgb to, float share)
{
    return rgb_add(rgb_scale(from, 1.0f - share), rgb_scale(to, share));
}

/* The strongest of the three. */
static inline float rgb_peak(Rgb a)
{
    const float warm = a.r > a.g ? a.r : a.g;

    return warm > a.b ? warm : a.b;
}

static inline float rgb_luma(Rgb a)
{
    return 0.3f * a.r + 0.59f * a.g + 0.11f * a.b;
}

/* From 0xrrggbb. */
static inline Rgb rgb_from_hex(uint32_t hex)
{
    return rgb_scale(
        (Rgb){(float)(hex >> 16 & 0xff), (float)(hex >> 8 & 0xff), (float)(hex & 0xff)},
        1.0f / 255);
}

/* Within 0 and 1, where NaN is 0. */
static inline float unit(float value)
{
    return value > 0.0f ? (value < 1.0f ? value : 1.0f) : 0.0f;
}

static inline Color color_from_rgb(Rgb a)
{
    return COLOR_RGB | (Color)(int)(unit(a.r) * 255) << 16 | (Color)(int)(unit(a.g) * 255) << 8 |
           (Color)(int)(unit(a.b) * 255);
}

/* As 0xrrggbb. The palette's colours are taken to be xterm's. */
uint32_t color_hex(Color color);

static inline Rgb color_rgb(Color color)
{
    return rgb_from_hex(color_hex(color));
}

/* The nearest of the palette's colours from 16 up, which are the same on every terminal. */
Color color_in_palette(Color color);

/* The same without the ramp of greys, which is nearest to many a dull colour. */
Color color_in_cube(Color color);

/*
 * The nearest style that `depth` can show, with ink that still stands out from its paper. Among
 * eight colours, both are below 8. Among none, both are 0, and a bright paper is reverse video.
 */
Style color_reduce(Style style, ColorDepth depth);
