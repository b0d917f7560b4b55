/* A cell has up to six pixels, and only two colours to share among them. */
#include "render/arena/bodies/pixels.h"

#include <sys/param.h>

#include "render/blocks.h"
#include "render/things.h"

#define ALIKE 0.01f  /* colours whose squared distance is less are not worth telling apart */
#define ROUNDED 1.1f /* the radius, in rows of pixels, from which a capsule is shaded */

enum { SHADOW = 233 };

Vec2 pixel_size(const Canvas *canvas)
{
    return vec(canvas->cell.x / (float)canvas->grain.x, canvas->cell.y / (float)canvas->grain.y);
}

Spot pixel_at(const Canvas *canvas, Vec2 point)
{
    const Vec2 first = canvas_point(canvas, canvas->area.x, canvas->area.y);
    const Vec2 off = vec_along(vec_sub(point, first), canvas->cell, 0.5f),
               size = pixel_size(canvas);

    return (Spot){whole(floorf(off.x / size.x)), whole(floorf(off.y / size.y))};
}

/* NULL off the area. */
static Tile *tile_of(const Canvas *canvas, Spot pixel, int *index)
{
    const Rect area = canvas->area;
    const Spot grain = canvas->grain;

    if (!rect_holds((Rect){0, 0, area.width * grain.x, area.height * grain.y}, pixel.x, pixel.y))
        return NULL;
    *index = pixel.y % grain.y * grain.x + pixel.x % grain.x;
    return canvas_tile(canvas, area.x + pixel.x / grain.x, area.y + pixel.y / grain.y);
}

void pixel_paint(const Canvas *canvas, Spot pixel, Color color, Layer layer)
{
    int index;
    Tile *tile = tile_of(canvas, pixel, &index);

    if (!tile || tile->layers[index] > layer)
        return;
    tile->pixels[index] = color;
    tile->layers[index] = (uint8_t)layer;
    tile->top_layer = tile->top_layer > layer ? tile->top_layer : (uint8_t)layer;
}

static int nearest(float value)
{
    return value < 0.0f ? -(int)(0.5f - value) : (int)(0.5f + value);
}

static float dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

/* From the capsule's axis to a pixel that is counted from its origin, in radii. */
static Vec2 off_axis(const Capsule *capsule, Vec2 size, int x, int y)
{
    const Vec2 reach = vec_sub(capsule->to, capsule->from);
    const Vec2 off = vec_sub(vec((float)x * size.x, (float)y * size.y), capsule->from);

    return vec_scale(vec_along(off, reach, -unit(dot(off, reach) / dot(reach, reach))),
                     1.0f / capsule->radius);
}

static Rect pixels_around(const Capsule *capsule, Vec2 size, float margin)
{
    const int left = nearest((MIN(capsule->from.x, capsule->to.x) - margin) / size.x);
    const int top = nearest((MIN(capsule->from.y, capsule->to.y) - margin) / size.y);
    const int right = nearest((MAX(capsule->from.x, capsule->to.x) + margin) / size.x);
    const int bottom = nearest((MAX(capsule->from.y, capsule->to.y) + margin) / size.y);

    return (Rect){left, top, right - left + 1, bottom - top + 1};
}

static void paint_axis(const Canvas *canvas, const Capsule *capsule, const Paint *paint)
{
    const Vec2 size = pixel_size(canvas), reach = vec_sub(capsule->to, capsule->from);
    const Rect box = pixels_around(capsule, size, 0.0f);
    const int steps = MAX(box.width, box.height) - 1;

    for (int i = 0; i <= steps; i++) {
        const Vec2 point = vec_along(capsule->from, reach, steps ? (float)i / (float)steps : 0.0f);

        pixel_paint(canvas,
                    (Spot){capsule->origin.x + nearest(point.x / size.x),
                           capsule->origin.y + nearest(point.y / size.y)},
                    paint->color, paint->layer);
    }
}

void pixels_paint(const Canvas *canvas, Capsule capsule, const Paint *paint)
{
    const Vec2 size = pixel_size(canvas);
    const Rect box = pixels_around(&capsule, size, capsule.radius);
    const bool rounded = capsule.radius > ROUNDED * size.y;

    paint_axis(canvas, &capsule, paint);
    if (capsule.radius < size.x / 2)
        return;
    FOR_EACH_CELL (x, y, box) {
        const Vec2 off = off_axis(&capsule, size, x, y);
        const Vec2 glint = vec_along(off, paint->lit_from, -0.4f);
        const float away = rounded ? dot(glint, glint) : 0.5f;

        if (dot(off, off) < 1.0f)
            pixel_paint(canvas, (Spot){capsule.origin.x + x, capsule.origin.y + y},
                        away < 0.16f   ? paint->shine
                        : away < 0.85f ? paint->color
                                       : paint->shade,
                        paint->layer);
    }
}

void pixels_shadow(const Canvas *canvas, Capsule capsule)
{
    const Vec2 size = pixel_size(canvas);
    const Rect box = pixels_around(&capsule, size, capsule.radius);

    FOR_EACH_CELL (x, y, box) {
        int index;
        Tile *tile = tile_of(canvas, (Spot){capsule.origin.x + x, capsule.origin.y + y}, &index);

        if (tile && tile->layers[index] == LAYER_CREATURE &&
            vec_length(off_axis(&capsule, size, x, y)) < 1.0f)
            tile->pixels[index] = SHADOW;
    }
}

static float difference(Rgb a, Rgb b)
{
    const Rgb gap = rgb_add(a, rgb_scale(b, -1.0f));

    return gap.r * gap.r + gap.g * gap.g + gap.b * gap.b;
}

/* The pixels that are more like the brightest than like the one that differs most from it. */
static unsigned split_by_color(const Rgb colors[], int count)
{
    int bright = 0, other = 0;
    unsigned bits = 0;

    for (int i = 1; i < count; i++)
        bright = rgb_luma(colors[i]) > rgb_luma(colors[bright]) ? i : bright;
    for (int i = 1; i < count; i++) {
        if (difference(colors[i], colors[bright]) > difference(colors[other], colors[bright]))
            other = i;
    }
    for (int i = 0; i < count && difference(colors[other], colors[bright]) > ALIKE; i++)
        bits |= (difference(colors[i], colors[bright]) < difference(colors[i], colors[other])) << i;
    return bits;
}

/* The commonest of the chosen pixels' colours. A mean would make new ones, each to be sent. */
static Color commonest(const Color colors[], int count, unsigned chosen)
{
    Color best = 0;
    int most = 0;

    for (int i = 0; i < count; i++) {
        int votes = 0;

        for (int j = 0; j < count && chosen >> i & 1; j++)
            votes += chosen >> j & 1 && colors[j] == colors[i];
        if (votes > most || (votes == most && votes && colors[i] > best)) {
            most = votes;
            best = colors[i];
        }
    }
    return best;
}

static void resolve(const Canvas *canvas, const Tile *tile, Cell *cell)
{
    const int count = canvas->grain.x * canvas->grain.y;
    const unsigned all = (1u << count) - 1;
    Color colors[MAX_PIXELS];
    Rgb mixable[MAX_PIXELS];
    unsigned bits = 0;

    for (int i = 0; i < count; i++) {
        colors[i] = tile->layers[i] == LAYER_GROUND ? cell->style.paper : tile->pixels[i];
        bits |= (tile->layers[i] == tile->top_layer) << i;
    }
    if (bits == all) {
        for (int i = 0; i < count; i++)
            mixable[i] = color_rgb(colors[i]);
        bits = split_by_color(mixable, count);
    }
    /* A cell of one colour is all ink, so that the ground is still there for what is put on it. */
    bits = bits ? bits : all;
    *cell = (Cell){block_glyph(canvas->grid->blocks, bits),
                   {commonest(colors, count, bits),
                    bits == all ? cell->style.paper : commonest(colors, count, all & ~bits), 0}};
}

void pixels_resolve(const Canvas *canvas)
{
    FOR_EACH_CELL (x, y, canvas->area) {
        Tile *tile = canvas_tile(canvas, x, y);
        const bool living = tile->top_layer >= LAYER_CREATURE;

        /* Fire hides what lies on the ground. */
        if (living || (tile->top_layer != LAYER_GROUND &&
                       rgb_peak(rgb_add(tile->glow[0], tile->glow[1])) < 0.3f))
            resolve(canvas, tile, grid_cell(canvas->grid, x, y));
        tile->taken = living;
        tile->lent = tile->top_layer == LAYER_CREATURE;
    }
}
