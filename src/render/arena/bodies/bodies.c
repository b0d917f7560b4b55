/*
 * A body stands on a whole pixel and faces one of a few ways. So its outline holds still between
 * steps, which looks crisp and costs little to send.
 */
#include "render/arena/bodies/bodies.h"

#include "render/arena/bodies/pixels.h"
#include "render/things.h"
#include "sim/array.h"

#define LARGEST_RADIUS 200.0f
#define THICK 15.0f
#define SHADOW_ROWS 3.5f /* a smaller body's shadow would hide too much of its neighbours */
#define FINE_ROWS 7.0f   /* a body more pixels high than this turns by sixteenths, not eighths */

/* The first five are a ramp of the body's own colour. */
typedef enum {
    TONE_DEEP,
    TONE_DARK,
    TONE_SKIN,
    TONE_PALE,
    TONE_GLINT,
    TONE_EYE,
    TONE_STEEL,
    TONES
} Tone;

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

/* A shade is richer as well as darker. */
static Rgb shade_of(Rgb color, float level)
{
    const Rgb rich = rgb_scale(rgb_times(color, color), 1.0f / fmaxf(rgb_peak(color), 0.01f));

    return rgb_scale(rgb_mix(rich, color, level * level), level);
}

static Rgb toned(const Body *body, Tone tone)
{
    static const float levels[TONES] = {0.36f, 0.6f, 0.84f};
    static const Rgb white = {1.0f, 1.0f, 1.0f}, ember = {1.0f, 0.0f, 0.0f};

    if (body->layer == LAYER_CORPSE)
        return tone <= TONE_DARK || tone == TONE_EYE ? rgb_scale(body->color, 0.75f) : body->color;
    switch (tone) {
    case TONE_PALE:
        return rgb_scale(body->color, 1.08f);
    case TONE_GLINT:
        return rgb_mix(body->color, white, 0.55f);
    case TONE_EYE:
        return ember;
    case TONE_STEEL:
        return white;
    default:
        return shade_of(body->color, levels[tone]);
    }
}

/* Of 256 colours, the nearest to a shade is often a grey. The cube keeps some of its hue. */
static Color color_of(const Canvas *canvas, const Body *body, Tone tone)
{
    const Rgb color = toned(body, tone);

    if (body->layer == LAYER_CORPSE)
        return color_from_rgb(canvas->painted ? color : body->color);
    return canvas->painted && tone < TONE_EYE ? color_from_rgb(color)
                                              : color_in_cube(color_from_rgb(color));
}

static Vec2 one_of_ways(Vec2 way, unsigned ways)
{
    const float angle = TURN * (float)sector_of(way, ways) / (float)ways;

    return vec(cosf(angle), sinf(angle));
}

/* How a body stands in this frame. */
typedef struct {
    Spot origin;
    Vec2 ahead; /* as long as a hundredth of its radius */
    float rows, swing;
} Pose;

static Pose pose_of(const Canvas *canvas, const Body *body)
{
    static const float swings[STRIDES] = {0.0f, 1.0f, 0.0f, -1.0f};
    const float radius = body_radius(canvas, body->size);
    const float rows = 2.0f * radius / pixel_size(canvas).y;
    const unsigned ways = rows > FINE_ROWS || body->layer == LAYER_PLAYER ? 16 : 8;
    const Spot pixel = pixel_at(canvas, body->pos);

    return (Pose){{body->distant ? pixel.x & -canvas->grain.x : pixel.x, pixel.y},
                  vec_scale(one_of_ways(heading_vector(body->heading), ways), radius / 100.0f),
                  rows,
                  swings[body->stride % STRIDES]};
}

/* Returns how many of the limb the body has: none, one or a pair. */
static int place_limb(const Body *body, const Pose *pose, const Limb *limb, Capsule placed[2])
{
    const Vec2 ahead = pose->ahead, right = vec_right_of(ahead);

    if (limb->kind != body->kind || pose->rows < limb->from_rows || pose->rows >= limb->below_rows)
        return 0;
    for (int twin = 0; twin <= limb->paired; twin++) {
        const float side = twin ? -1.0f : 1.0f;

        placed[twin] = (Capsule){
            pose->origin, vec_along(vec_scale(right, side * limb->from.x), ahead, limb->from.y),
            vec_along(vec_scale(right, side * limb->to.x + pose->swing * limb->sway), ahead,
                      limb->to.y + side * pose->swing * limb->swing),
            limb->radius * vec_length(ahead)};
    }
    return 1 + limb->paired;
}

/* Round its thick limbs, which parts the bodies in a crowd. */
static void cast_shadow(const Canvas *canvas, const Body *body, const Pose *pose)
{
    const float rim = pixel_size(canvas).y * (body->layer == LAYER_PLAYER ? 1.1f : 0.8f);
    Capsule placed[2];

    for (const Limb *limb = limbs; limb < limbs + COUNT_OF(limbs); limb++) {
        for (int i = limb->radius > THICK ? place_limb(body, pose, limb, placed) : 0; i-- > 0;) {
            placed[i].radius += rim;
            pixels_shadow(canvas, placed[i]);
        }
    }
}

void body_paint(const Canvas *canvas, const Body *body)
{
    if (canvas_cells_around(canvas, body->pos, 1.5f * body_radius(canvas, body->size)).width == 0)
        return;

    const Pose pose = pose_of(canvas, body);
    const Vec2 lit_from = one_of_ways(body->lit_from, 8);
    Color colors[TONES];
    Capsule placed[2];

    for (Tone tone = 0; tone < TONES; tone++)
        colors[tone] = color_of(canvas, body, tone);
    if (body->layer >= LAYER_CREATURE && pose.rows > SHADOW_ROWS)
        cast_shadow(canvas, body, &pose);
    for (const Limb *limb = limbs; limb < limbs + COUNT_OF(limbs); limb++) {
        const Color *tone = &colors[limb->tone];
        const int ramp = limb->tone > TONE_DEEP && limb->tone < TONE_GLINT;

        for (int i = place_limb(body, &pose, limb, placed); i-- > 0;)
            pixels_paint(canvas, placed[i],
                         &(Paint){tone[-ramp], *tone, tone[ramp], lit_from, body->layer});
    }
}
