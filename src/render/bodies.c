/*
 * A body stands on a whole pixel and faces one of a few ways. So its outline holds still between
 * steps, which looks crisp and costs little to send.
 */
#include "render/bodies.h"

#include "render/pixels.h"
#include "render/things.h"
#include "sim/array.h"

#define LARGEST_RADIUS 200.0f
#define DULLEST 0.3f
#define FINE_ROWS 7.0f /* a body more pixels high than this turns by sixteenths, not eighths */

typedef enum { TONE_DARK, TONE_SKIN, TONE_PALE, TONE_EYE, TONE_STEEL, TONES } Tone;

/* Lengths are in hundredths of the body's radius. */
typedef struct {
    Look kind;
    float from_rows, below_rows;
    Tone tone;
    Vec2 from, to;
    float radius, sway, swing;
    bool paired;
} Limb;

static const Limb limbs[] = {
#include "data/bodies.rows"
};

float body_radius(const Canvas *canvas, float size)
{
    return fminf(fmaxf(0.5f * size, 0.68f * canvas->cell.y), LARGEST_RADIUS);
}

unsigned body_stride(const Canvas *canvas, Vec2 pos)
{
    const Vec2 size = pixel_size(canvas);
    const float step = size.y * ceilf(8.0f / size.y);

    return (unsigned)(whole(floorf(pos.x / step)) + whole(floorf(pos.y / step)));
}

static Rgb toned(const Body *body, Tone tone)
{
    static const Rgb white = {1.0f, 1.0f, 0.95f}, ember = {1.0f, 0.1f, 0.1f};
    const bool dead = body->layer == LAYER_CORPSE;

    switch (tone) {
    case TONE_DARK:
        return rgb_scale(body->color, 0.7f);
    case TONE_PALE:
        return dead ? body->color : rgb_mix(body->color, white, 0.4f);
    case TONE_EYE:
        return dead ? rgb_scale(body->color, 0.4f) : ember;
    case TONE_STEEL:
        return dead ? body->color : white;
    default:
        return body->color;
    }
}

void body_paint(const Canvas *canvas, const Body *body)
{
    static const float swings[STRIDES] = {0.0f, 1.0f, 0.0f, -1.0f};
    const float radius = body_radius(canvas, body->size), scale = radius / 100.0f;
    const float rows = 2.0f * radius / pixel_size(canvas).y, swing = swings[body->stride % STRIDES];
    const unsigned ways = rows > FINE_ROWS || body->layer == LAYER_PLAYER ? 16 : 8;
    const float angle = TURN * (float)sector_of(heading_vector(body->heading), ways) / (float)ways;
    const Vec2 ahead = vec_scale(vec(cosf(angle), sinf(angle)), scale), right = vec_right_of(ahead);
    const Spot pixel = pixel_at(canvas, body->pos);
    const Spot origin = {body->distant ? pixel.x & -canvas->grain.x : pixel.x, pixel.y};
    Color colors[TONES];

    if (canvas_cells_around(canvas, body->pos, 1.5f * radius).width == 0)
        return;
    for (Tone tone = 0; tone < TONES; tone++) {
        const Color color = color_from_rgb(toned(body, tone));

        /* The palette's colours take half the bytes, and there are enough bright ones. */
        colors[tone] = body->layer >= LAYER_CREATURE && rgb_peak(body->color) > DULLEST
                           ? color_in_cube(color)
                           : color;
    }
    for (const Limb *limb = limbs; limb < limbs + COUNT_OF(limbs); limb++) {
        if (limb->kind != body->kind || rows < limb->from_rows || rows >= limb->below_rows)
            continue;
        for (int twin = 0; twin <= limb->paired; twin++) {
            const float side = twin ? -1.0f : 1.0f;
            const Vec2 from = vec_along(vec_scale(right, side * limb->from.x), ahead, limb->from.y);
            const Vec2 to = vec_along(vec_scale(right, side * limb->to.x + swing * limb->sway),
                                      ahead, limb->to.y + side * swing * limb->swing);

            pixels_paint_limb(canvas, origin, from, to, limb->radius * scale, colors[limb->tone],
                              body->layer);
        }
    }
}
