/* Light is summed in floats without limit, and only its effect on a colour is rolled off. */
#include "render/arena/light.h"

#include "render/things.h"

#define HAZE 0.1f  /* of a light shows even on black ground */
#define KNEE 0.28f /* the ground brightens evenly to here, and never passes the ceiling */
#define CEILING 0.6f
#define LEAST_POOL 120.0f

enum { BODY_SHADES = 6 };

static const Rgb white = {1.0f, 1.0f, 1.0f};

static const struct {
    const char *name;
    uint32_t color;
    float power, reach, glow, core;
} lamps[LAMP_COUNT] = {
#include "data/lamps.rows"
};

Lamp lamp_of(LampId id, float strength)
{
    return (Lamp){rgb_from_hex(lamps[id].color), lamps[id].power * unit(strength), lamps[id].reach,
                  lamps[id].glow * unit(strength), lamps[id].core};
}

static void throw_light(const Canvas *canvas, Lamp lamp, Vec2 pos)
{
    const Rect box = canvas_cells_around(canvas, pos, lamp.reach);
    const Rgb color = rgb_scale(lamp.color, lamp.power);
    const float per_square = 1.0f / (lamp.reach * lamp.reach);

    FOR_EACH_CELL (x, y, box) {
        const Vec2 off = vec_sub(canvas_point(canvas, x, y), pos);
        const float far = (off.x * off.x + off.y * off.y) * per_square, near = 1.0f - far;
        Tile *tile = canvas_tile(canvas, x, y);

        if (near > 0.0f)
            tile->light = rgb_add(tile->light, rgb_scale(color, near * near / (1.0f + 3.0f * far)));
    }
}

void light_ring(const Canvas *canvas, Lamp lamp, Vec2 centre, float radius, float ragged)
{
    /* Anything thinner would flicker as it passed between the halves of cells. */
    const float core = fmaxf(lamp.core, canvas->cell.x), glow = lamp.glow * sqrtf(lamp.core / core);
    const Rect box = canvas_cells_around(canvas, centre, radius + core);
    const uint32_t seed = (uint32_t)whole(centre.x + centre.y);

    FOR_EACH_CELL (x, y, box) {
        Tile *tile = canvas_tile(canvas, x, y);

        for (int half = 0; half < 2; half++) {
            const Vec2 middle = canvas_point(canvas, x, y);
            const Vec2 point = vec(middle.x, middle.y + canvas->cell.y * (half ? 0.25f : -0.25f));
            const float off = (vec_distance(point, centre) - radius) / core;
            const float near = 1.0f - off * off;

            if (!(near > 0.0f))
                continue;

            const float left = unit(near - ragged * chance(seed + x, 2 * y + half) * (1.2f - near));

            tile->glow[half] = rgb_add(tile->glow[half], rgb_scale(lamp.color, glow * left * left));
        }
    }
}

void light_shine(const Canvas *canvas, Lamp lamp, Vec2 pos)
{
    /* Among 256 colours, a small light would be only a blot. */
    if (lamp.power > 0.0f && (canvas->painted || lamp.reach >= LEAST_POOL))
        throw_light(canvas, lamp, pos);
    if (lamp.glow > 0.0f)
        light_ring(canvas, lamp, pos, 0.0f, 0.0f);
}

void light_beam(const Canvas *canvas, Lamp lamp, Vec2 from, Vec2 to)
{
    const float length = fminf(vec_distance(from, to), ARENA_SIZE), power = lamp.power;
    const Vec2 way = vec_normalize(vec_sub(to, from));

    if (!canvas->painted || !(power > 0.0f))
        return;
    lamp.reach = fmaxf(lamp.reach, canvas->cell.y);
    for (int i = 0, lamps_along = whole(2.0f * length / lamp.reach); i < lamps_along; i++) {
        lamp.power = 0.6f * power * (1.0f - 0.7f * (float)i / (float)lamps_along);
        throw_light(canvas, lamp, vec_along(from, way, (float)i * lamp.reach / 2));
    }
}

static Rgb sky(LampId id, float strength)
{
    const Lamp lamp = lamp_of(id, strength);

    return rgb_scale(lamp.color, lamp.power);
}

Rgb light_ambient(const World *world)
{
    const bool frozen = world->freeze_timer > 0.0f, slow = world->reflex_boost_timer > 0.0f;

    if (frozen && slow)
        return rgb_add(sky(LAMP_FROST, 0.5f), sky(LAMP_SLOW, 0.5f));
    return sky(frozen ? LAMP_FROST : slow ? LAMP_SLOW : LAMP_DUSK, 1.0f);
}

/* By its strongest part, so that a bright light keeps its hue. */
static Rgb roll_off(Rgb color, float knee, float ceiling)
{
    const float peak = rgb_peak(color), over = peak - knee, room = ceiling - knee;

    return over > 0.0f ? rgb_scale(color, (knee + room * over / (room + over)) / peak) : color;
}

Rgb light_on_ground(const Canvas *canvas, const Tile *tile, Rgb color)
{
    /*
     * A light shows more of its own hue than a true product would, or blue on grass would be green.
     */
    const float grey = 0.25f * rgb_luma(color) + HAZE;
    const Rgb under_light = rgb_add(rgb_scale(color, 0.65f), (Rgb){grey, grey, grey});

    return roll_off(rgb_add(rgb_times(color, canvas->ambient), rgb_times(under_light, tile->light)),
                    KNEE, CEILING);
}

static float in_shades(float light)
{
    return floorf(BODY_SHADES * light / (light + 0.6f)) / BODY_SHADES;
}

Color light_in_theme(const Canvas *canvas, Rgb color)
{
    static const Rgb amber = {1.5f, 0.95f, 0.3f};

    return color_from_rgb(canvas->grid->theme == THEME_AMBER ? rgb_scale(amber, rgb_luma(color))
                                                             : color);
}

Rgb light_on_body(const Canvas *canvas, Vec2 pos, Rgb color)
{
    const Spot spot = viewport_spot(canvas->view, pos);
    const Rgb in_the_dark = rgb_scale(color, canvas->painted ? 0.76f : 0.9f);

    if (!canvas->lit || !rect_holds(canvas->area, spot.x, spot.y))
        return canvas->lit ? in_the_dark : color;

    /* In steps, so that a body's colour is seldom sent again. */
    const Rgb light = canvas_tile(canvas, spot.x, spot.y)->light;
    const Rgb tint = {in_shades(light.r), in_shades(light.g), in_shades(light.b)};

    return roll_off(
        rgb_add(in_the_dark, rgb_times(tint, rgb_scale(rgb_mix(color, white, 0.25f), 0.48f))),
        0.95f, 1.0f);
}

static float through(float glow, float level)
{
    return 1.0f - (1.0f - level) / (1.0f + glow + 0.6f * glow * glow);
}

Rgb light_through(Rgb glow, Rgb color)
{
    return (Rgb){through(glow.r, color.r), through(glow.g, color.g), through(glow.b, color.b)};
}
