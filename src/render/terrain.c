/* The lit ground: earth, frost and blood, each cell's colour under its light and glow. */
#include <stdlib.h>

#include "base/memory.h"
#include "render/light.h"
#include "render/pixels.h"
#include "render/things.h"

#define HILL 150.0f /* the widths of the ground's broad and its fine unevenness */
#define CLOD 37.0f
#define DEEP_STAIN_MS 36000.0f
#define BEYOND 130.0f    /* the ground fades to nothing this far outside the arena */
#define UNEVEN_GLOW 0.1f /* halves of a cell that differ by more are drawn apart */

enum { TEXTURES = LOOK_HOLLOW - LOOK_GRASS + 1, LATTICE = 32, DRYING_STEPS = 12 };

static const struct {
    uint32_t low, high;
    float tufts, grain;
} terrains[TEXTURES] = {
#include "data/terrains.rows"
};

static const Rgb blood = {0.62f, 0.02f, 0.04f}, frost = {0.5f, 0.66f, 0.86f};
static const Rgb soot = {0.05f, 0.045f, 0.045f}, amber = {1.5f, 0.95f, 0.3f};

/* What is worked out once for a frame. */
typedef struct {
    const Canvas *canvas;
    uint32_t seed;
    float heights[LATTICE][LATTICE];
    float stains[STAIN_ROWS + 2][STAIN_COLUMNS + 2]; /* from 0 to 1, with a clean border */
    float burns[STAIN_ROWS + 2][STAIN_COLUMNS + 2];
    Rgb low[3], high[3]; /* of the ground, its patches and its top */
    int textures[3];
} Land;

typedef const float Patches[STAIN_ROWS + 2][STAIN_COLUMNS + 2];

static float between(float a, float b, float share)
{
    return a + (b - a) * share;
}

/* Smooth and from 0 to 1, with about one rise to each unit of `at`. */
static float height_at(const Land *land, Vec2 at)
{
    const Vec2 from = vec_add(at, vec(LATTICE, LATTICE));
    const int x = (int)from.x, y = (int)from.y;
    const float *upper = land->heights[y & (LATTICE - 1)];
    const float *lower = land->heights[(y + 1) & (LATTICE - 1)];
    const int left = x & (LATTICE - 1), right = (x + 1) & (LATTICE - 1);
    const float across = from.x - (float)x;

    return between(between(upper[left], upper[right], across),
                   between(lower[left], lower[right], across), from.y - (float)y);
}

/* The point must be in the arena. */
static float depth_at(Patches patches, Vec2 point)
{
    const float across = point.x * (STAIN_COLUMNS / ARENA_SIZE) + 0.5f;
    const float down = point.y * (STAIN_ROWS / ARENA_SIZE) + 0.5f;
    const int x = (int)across, y = (int)down;

    return between(between(patches[y][x], patches[y][x + 1], across - (float)x),
                   between(patches[y + 1][x], patches[y + 1][x + 1], across - (float)x),
                   down - (float)y);
}

static void burn(Land *land, const Trace *scorch)
{
    const float left = 1.0f - (float)(land->canvas->scene->now_ms - scorch->born_ms) / SCORCH_MS;
    const float radius = 20.0f + 44.0f * scorch->size;
    const Vec2 patch = {ARENA_SIZE / STAIN_COLUMNS, ARENA_SIZE / STAIN_ROWS};
    const Rect around = {whole((scorch->x - radius) / patch.x),
                         whole((scorch->y - radius) / patch.y), whole(2 * radius / patch.x) + 2,
                         whole(2 * radius / patch.y) + 2};
    const Rect box =
        rect_overlap(around, (Rect){0, 0, STAIN_COLUMNS, left > 0.0f ? STAIN_ROWS : 0});

    FOR_EACH_CELL(x, y, box)
    {
        const Vec2 point = vec(((float)x + 0.5f) * patch.x, ((float)y + 0.5f) * patch.y);
        const float near = 1.0f - vec_distance(point, vec(scorch->x, scorch->y)) / radius;

        land->burns[y + 1][x + 1] = fmaxf(land->burns[y + 1][x + 1], unit(2.0f * near * left));
    }
}

static void survey(Land *land, const Canvas *canvas)
{
    const World *world = canvas->world;
    const Scene *scene = canvas->scene;
    const int32_t textures[] = {world->terrain_ground, world->terrain_patches, world->terrain_top};

    land->canvas = canvas;
    land->seed = (world->settings.seed + world->settings.quest) * 1024;
    for (int i = 0; i < 3; i++) {
        land->textures[i] = (int)((uint32_t)textures[i] % TEXTURES);
        land->low[i] = rgb_from_hex(terrains[land->textures[i]].low);
        land->high[i] = rgb_from_hex(terrains[land->textures[i]].high);
    }
    FOR_EACH_CELL(x, y, ((Rect){0, 0, LATTICE, LATTICE}))
    land->heights[y][x] = chance(land->seed + x, y);
    /* Blood dries in steps, and each patch at its own time. */
    FOR_EACH_CELL(x, y, ((Rect){0, 0, STAIN_COLUMNS, STAIN_ROWS}))
    {
        const int32_t depth = scene_stain_ms(scene, x, y);

        if (depth > 0)
            land->stains[y + 1][x + 1] =
                floorf(unit((float)depth / DEEP_STAIN_MS) * DRYING_STEPS + chance(x, y)) /
                DRYING_STEPS;
    }
    for (const Trace *trace = scene->remains; trace < scene->remains + SCENE_REMAINS; trace++) {
        if (trace->kind == CUE_SCORCH)
            burn(land, trace);
    }
}

typedef struct {
    Rgb color;
    int texture;
    float stain;
} Earth;

/* How far outside the arena a point is. */
static float overhang(Vec2 point)
{
    const float across = fabsf(point.x - ARENA_SIZE / 2), down = fabsf(point.y - ARENA_SIZE / 2);

    return (across > down ? across : down) - ARENA_SIZE / 2;
}

/* High ground is patched with a second texture, and hollows are topped with a third. */
static Earth earth_at(const Land *land, Vec2 point, uint32_t bits)
{
    const Canvas *canvas = land->canvas;
    const float clod = height_at(land, vec_scale(vec(point.x + point.y / 3, point.y), 1.0f / CLOD));
    const float hill = height_at(land, vec_scale(point, 1.0f / HILL)) + 0.3f * (clod - 0.5f);
    const int layer = hill > 0.5f ? 1 : 2;
    const float cover = unit((fabsf(hill - 0.5f) - (layer == 1 ? 0.06f : 0.2f)) * 7.0f);
    const int texture = land->textures[cover > 0.5f ? layer : 0];
    const float shade = clod + terrains[texture].grain * ((float)(bits & 0xff) / 255.0f - 0.5f);
    Earth earth = {rgb_mix(rgb_mix(land->low[0], land->high[0], shade),
                           rgb_mix(land->low[layer], land->high[layer], shade), cover),
                   texture, 0.0f};

    if (canvas->world->freeze_timer > 0.0f)
        earth.color = rgb_mix(earth.color, frost, 0.25f + 0.3f * clod);
    if (overhang(point) >= 0.0f) {
        earth.color = rgb_scale(earth.color, 0.5f * unit(1.0f - overhang(point) / BEYOND));
        return earth;
    }
    earth.stain = depth_at(land->stains, point);
    earth.color = rgb_mix(earth.color, soot, 0.8f * depth_at(land->burns, point));
    earth.color =
        rgb_mix(earth.color, blood, unit(earth.stain * (canvas->sprites ? 0.6f : 1.1f)) * 0.85f);
    return earth;
}

/* In sprites, blood has an edge: each pixel is wet or not, by its own measure of the depth. */
static void splatter(const Land *land, Spot spot, Spot at)
{
    const Canvas *canvas = land->canvas;
    const Tile *tile = canvas_tile(canvas, spot.x, spot.y);
    const Color color = color_from_rgb(light_on_ground(canvas, tile, blood));
    const Vec2 size = pixel_size(canvas);
    const Vec2 corner = vec_along(canvas_point(canvas, spot.x, spot.y), canvas->cell, -0.5f);
    const Spot grain = canvas->grain;

    FOR_EACH_CELL(x, y, ((Rect){0, 0, grain.x, grain.y}))
    {
        const Vec2 point =
            vec_add(corner, vec(((float)x + 0.5f) * size.x, ((float)y + 0.5f) * size.y));
        const float dry = chance(at.x * grain.x + x, at.y * grain.y + y);

        if (overhang(point) < 0.0f &&
            depth_at(land->stains, point) > 0.62f - 0.5f * dry * dry * dry)
            pixel_paint(canvas,
                        (Spot){(spot.x - canvas->area.x) * grain.x + x,
                               (spot.y - canvas->area.y) * grain.y + y},
                        color, LAYER_STAIN);
    }
}

static Color themed(const Canvas *canvas, Rgb color)
{
    return color_from_rgb(canvas->grid->theme == THEME_AMBER ? rgb_scale(amber, rgb_luma(color))
                                                             : color);
}

/* Grass, pebbles, drops of blood or hoar frost, a little brighter than the ground. */
static void draw_tuft(const Canvas *canvas, Cell *cell, const Tile *tile, Earth earth,
                      uint32_t bits)
{
    const bool bloody = earth.stain > 0.1f && !canvas->sprites;
    const bool frozen = canvas->world->freeze_timer > 0.0f && bits >> 30 == 0;
    const Look look = bloody   ? LOOK_STAIN_LIGHT
                      : frozen ? LOOK_RIM_FROZEN
                               : LOOK_GRASS + earth.texture;
    const float rarity = (float)(bits >> 8 & 0xff) / 256.0f;

    if (rarity >= (bloody ? 0.4f : terrains[earth.texture].tufts * (canvas->sprites ? 0.6f : 1.0f)))
        return;
    cell->glyph = look_glyph(canvas->grid, look, bits >> 16);
    cell->style.ink =
        canvas->grid->colors == COLORS_256
            ? look_style(canvas->grid, look).ink
            : themed(canvas,
                     rgb_scale(light_on_ground(canvas, tile, bloody ? blood : earth.color), 1.75f));
}

static void draw_glow(const Canvas *canvas, Cell *cell, const Tile *tile, Rgb ground)
{
    const Rgb upper = light_through(tile->glow[0], ground),
              lower = light_through(tile->glow[1], ground);

    if (canvas->grid->ascii || fabsf(rgb_luma(upper) - rgb_luma(lower)) < UNEVEN_GLOW / 2) {
        cell->style.paper = themed(canvas, rgb_mix(upper, lower, 0.5f));
        return;
    }

    /* The darker half is the paper, for whatever is drawn here later. */
    const bool sinks = rgb_luma(upper) < rgb_luma(lower);

    *cell =
        (Cell){sinks ? U'▄' : U'▀',
               {themed(canvas, sinks ? lower : upper), themed(canvas, sinks ? upper : lower), 0}};
}

void terrain_draw(const Canvas *canvas)
{
    const Spot corner = viewport_spot(canvas->view, vec_scale(canvas->cell, 0.5f));
    const Style blank = look_style(canvas->grid, LOOK_TEXT);
    Land *land = memory_zeroed(sizeof *land);

    survey(land, canvas);
    FOR_EACH_CELL(x, y, canvas->area)
    {
        const Spot at = {x - corner.x, y - corner.y};
        const uint32_t bits = noise(at.x + land->seed, at.y);
        const Vec2 point = canvas_point(canvas, x, y);
        const Earth earth = earth_at(land, point, bits);
        const Tile *tile = canvas_tile(canvas, x, y);
        const Rgb ground = light_on_ground(canvas, tile, earth.color);
        Cell *cell = grid_cell(canvas->grid, x, y);

        *cell = (Cell){' ', {blank.ink, themed(canvas, ground), 0}};
        if (rgb_peak(rgb_add(tile->glow[0], tile->glow[1])) > UNEVEN_GLOW)
            draw_glow(canvas, cell, tile, ground);
        else if (overhang(point) < 0.0f)
            draw_tuft(canvas, cell, tile, earth, bits);
        if (canvas->sprites && earth.stain > 0.0f && canvas->grid->theme != THEME_AMBER)
            splatter(land, (Spot){x, y}, at);
    }
    free(land);
}
