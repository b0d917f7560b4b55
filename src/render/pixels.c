/* A cell has up to six pixels, and only two colours to share among them. */
#include "render/pixels.h"

#include <stdlib.h>
#include <sys/param.h>

#include "render/things.h"

#define ALIKE 0.02f /* colours whose squared distance is less are not worth telling apart */

enum { SEXTANTS = 0x1fb00, LEFT_HALF = 21, RIGHT_HALF = 42 };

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

void pixel_paint(const Canvas *canvas, Spot pixel, Color color, Layer layer)
{
    const Rect area = canvas->area;
    const Spot grain = canvas->grain;

    if (!rect_holds((Rect){0, 0, area.width * grain.x, area.height * grain.y}, pixel.x, pixel.y))
        return;

    Tile *tile = canvas_tile(canvas, area.x + pixel.x / grain.x, area.y + pixel.y / grain.y);
    const int index = pixel.y % grain.y * grain.x + pixel.x % grain.x;

    if (tile->layers[index] > layer)
        return;
    tile->pixels[index] = color;
    tile->layers[index] = (uint8_t)layer;
    tile->top_layer = tile->top_layer > layer ? tile->top_layer : (uint8_t)layer;
}

static int nearest(float value)
{
    return value < 0.0f ? -(int)(0.5f - value) : (int)(0.5f + value);
}

static float square_from_line(Vec2 point, Vec2 from, Vec2 reach)
{
    const Vec2 off = vec_sub(point, from);
    const float along =
        (off.x * reach.x + off.y * reach.y) / (reach.x * reach.x + reach.y * reach.y);
    const Vec2 gap = vec_along(off, reach, -unit(along));

    return gap.x * gap.x + gap.y * gap.y;
}

void pixels_paint_limb(const Canvas *canvas, Spot origin, Vec2 from, Vec2 to, float radius,
                       Color color, Layer layer)
{
    const Vec2 size = pixel_size(canvas), reach = vec_sub(to, from);
    const Spot first = {nearest(from.x / size.x), nearest(from.y / size.y)};
    const Spot last = {nearest(to.x / size.x), nearest(to.y / size.y)};
    const int steps = MAX(abs(last.x - first.x), abs(last.y - first.y));
    const Spot margin = {nearest(radius / size.x), nearest(radius / size.y)};

    for (int i = 0; i <= steps; i++) {
        const Vec2 point = vec_along(from, reach, steps ? (float)i / (float)steps : 0.0f);

        pixel_paint(
            canvas,
            (Spot){origin.x + nearest(point.x / size.x), origin.y + nearest(point.y / size.y)},
            color, layer);
    }
    if (margin.x == 0)
        return;
    for (int y = MIN(first.y, last.y) - margin.y; y <= MAX(first.y, last.y) + margin.y; y++) {
        for (int x = MIN(first.x, last.x) - margin.x; x <= MAX(first.x, last.x) + margin.x; x++) {
            if (square_from_line(vec((float)x * size.x, (float)y * size.y), from, reach) <
                radius * radius)
                pixel_paint(canvas, (Spot){origin.x + x, origin.y + y}, color, layer);
        }
    }
}

uint32_t block_glyph(Blocks blocks, unsigned bits)
{
    if (blocks != BLOCKS_SEXTANT)
        return (blocks == BLOCKS_HALF ? U" ▀▄█" : U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█")[bits];
    /* Unicode's sextants leave out the four shapes that it had already. */
    if (bits % LEFT_HALF == 0)
        return U" ▌▐█"[bits / LEFT_HALF];
    return SEXTANTS + bits - 1 - (bits > LEFT_HALF) - (bits > RIGHT_HALF);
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
    FOR_EACH_CELL(x, y, canvas->area)
    {
        Tile *tile = canvas_tile(canvas, x, y);
        const bool living = tile->top_layer >= LAYER_CREATURE;

        /* Fire hides what lies on the ground. */
        if (living || (tile->top_layer != LAYER_GROUND &&
                       rgb_peak(rgb_add(tile->glow[0], tile->glow[1])) < 0.3f))
            resolve(canvas, tile, grid_cell(canvas->grid, x, y));
        tile->taken |= living;
    }
}
