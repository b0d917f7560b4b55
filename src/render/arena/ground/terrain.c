/* The lit ground: earth, frost and blood, each cell's colour under its light. */
#include <stdlib.h>

#include "base/memory.h"
#include "render/arena/bodies/pixels.h"
#include "render/arena/light.h"
#include "render/things.h"

#define HILL 150.0f /* the widths of the ground's broad and its fine unevenness */
#define CLOD 37.0f
#define DEEP_STAIN_MS 36000.0f
#define LEAST_SPLATTER 0.1f
#define BEYOND 130.0f /* the ground fades to nothing this far outside the arena */

enum { TEXTURES = LOOK_HOLLOW - LOOK_GRASS + 1, LATTICE = 32, DRYING_STEPS = 12 };

static const struct {
    uint32_t low, high;
    float tufts, grain;
} terrains[TEXTURES] = {
#include "data/terrains.rows"
};

static const Rgb blood = {0.56f, 0.02f, 0.04f}, frost = {0.5f, 0.66f, 0.86f};
static const Rgb soot = {0.05f, 0.045f, 0.045f};

/* What is worked out once for a frame. */
typedef struct {
    const Canvas *canvas;
    uint32_t seed;
    float heights[LATTICE][LATTICE];
    float stains[STAIN_ROWS + 2][STAIN_COLUMNS + 2]; /* from 0 to 1, with a clean border */
    float burns[STAIN_ROWS + 2][STAIN_COLUMNS + 2];
    bool marked[STAIN_ROWS + 2]; /* a row of either has something in it, or the next has */
    bool burnt;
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

    FOR_EACH_CELL (x, y, box) {
        const Vec2 point = vec(((float)x + 0.5f) * patch.x, ((float)y + 0.5f) * patch.y);
        const float near = 1.0f - vec_distance(point, vec(scorch->x, scorch->y)) / radius;

        land->burnt = land->marked[y] = land->marked[y + 1] = true;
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
    FOR_EACH_CELL (x, y, ((Rect){0, 0, LATTICE, LATTICE}))
        land->heights[y][x] = chance(land->seed + x, y);
    /* Blood dries in steps, and each patch at its own time. */
    FOR_EACH_CELL (x, y, ((Rect){0, 0, STAIN_COLUMNS, STAIN_ROWS})) {
        const int32_t depth = scene_stain_ms(scene, x, y);

        if (depth == 0)
            continue;
        land->marked[y] = land->marked[y + 1] = true;
        land->stains[y + 1][x + 1] =
            floorf(unit((float)depth / DEEP_STAIN_MS) * DRYING_STEPS + chance(x, y)) / DRYING_STEPS;
    }
    for (const Trace *trace = scene->remains; trace < scene->remains + SCENE_REMAINS; trace++) {
        if (trace->kind == CUE_SCORCH)
            burn(land, trace);
    }
}

typedef struct {
    Rgb color;
    int texture;
    float shade, stain;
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
    const float clod = height_at(land, vec_scale(vec(point.x + point.y / 3, point.y), 1.0f / CLOD));
    const float hill = height_at(land, vec_scale(point, 1.0f / HILL)) + 0.3f * (clod - 0.5f);
    const int layer = hill > 0.5f ? 1 : 2;
    const float cover = unit((fabsf(hill - 0.5f) - (layer == 1 ? 0.06f : 0.2f)) * 7.0f);
    const int texture = land->textures[cover > 0.5f ? layer : 0];
    const float shade = clod + terrains[texture].grain * ((float)(bits & 0xff) / 255.0f - 0.5f);
    Rgb color = rgb_mix(land->low[0], land->high[0], shade);

    if (cover > 0.0f)
        color = rgb_mix(color, rgb_mix(land->low[layer], land->high[layer], shade), cover);
    if (land->canvas->world->freeze_timer > 0.0f)
        color = rgb_mix(color, frost, 0.25f + 0.3f * clod);
    return (Earth){color, texture, shade, 0.0f};
}

/* The same earth, burnt and bloodied as it is at a point in the arena. */
static Earth marred(const Land *land, Earth earth, Vec2 point)
{
    if (!land->marked[(int)(point.y * (STAIN_ROWS / ARENA_SIZE) + 0.5f)])
        return earth;
    if (land->burnt)
        earth.color = rgb_mix(earth.color, soot, 0.8f * depth_at(land->burns, point));
    earth.stain = depth_at(land->stains, point);
    if (earth.stain > 0.0f)
        earth.color = rgb_mix(earth.color, rgb_scale(blood, 0.65f + 0.5f * earth.shade),
                              0.9f * unit(earth.stain * (land->canvas->sprites ? 0.6f : 1.1f)));
    return earth;
}

/* In sprites, blood has an edge: each pixel is wet or not, by its own measure of the depth. */
static void splatter(const Land *land, Spot spot, Spot at, float shade)
{
    const Canvas *canvas = land->canvas;
    const Tile *tile = canvas_tile(canvas, spot.x, spot.y);
    const Color color = color_from_rgb(
        light_on_ground(canvas, tile, rgb_scale(blood, 0.7f + 0.2f * floorf(3.0f * unit(shade)))));
    const Vec2 size = pixel_size(canvas);
    const Vec2 corner = vec_along(canvas_point(canvas, spot.x, spot.y), canvas->cell, -0.5f);
    const Spot grain = canvas->grain;

    FOR_EACH_CELL (x, y, ((Rect){0, 0, grain.x, grain.y})) {
        const Vec2 point =
            vec_add(corner, vec(((float)x + 0.5f) * size.x, ((float)y + 0.5f) * size.y));
        const float dry = chance(at.x * grain.x + x, at.y * grain.y + y);

        if (overhang(point) < 0.0f &&
            depth_at(land->stains, point) >
                0.45f + 0.7f * shade * shade - 0.4f * dry * dry * dry * dry)
            pixel_paint(canvas,
                        (Spot){(spot.x - canvas->area.x) * grain.x + x,
                               (spot.y - canvas->area.y) * grain.y + y},
                        color, LAYER_STAIN);
    }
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
    cell->style.ink = light_in_theme(
        canvas, rgb_scale(light_on_ground(canvas, tile, bloody ? blood : earth.color), 1.9f));
}

/* `at` counts cells from the arena's corner, so that the ground stays put under a moving view. */
static void draw_cell(const Land *land, Spot spot, Spot at, Earth earth)
{
    const Canvas *canvas = land->canvas;
    const Vec2 point = canvas_point(canvas, spot.x, spot.y);
    const Tile *tile = canvas_tile(canvas, spot.x, spot.y);
    const bool inside = overhang(point) < 0.0f;
    Cell *cell = grid_cell(canvas->grid, spot.x, spot.y);

    if (inside)
        earth = marred(land, earth, point);
    else
        earth.color = rgb_scale(earth.color, 0.5f * unit(1.0f - overhang(point) / BEYOND));
    cell->style.paper = light_in_theme(canvas, light_on_ground(canvas, tile, earth.color));
    if (inside)
        draw_tuft(canvas, cell, tile, earth, noise(at.x + land->seed, at.y));
    if (canvas->sprites && earth.stain > LEAST_SPLATTER && canvas->grid->theme != THEME_AMBER)
        splatter(land, spot, at, earth.shade);
}

void terrain_draw(const Canvas *canvas)
{
    const Spot corner = viewport_spot(canvas->view, vec_scale(canvas->cell, 0.5f));
    Land *land = memory_zeroed(sizeof *land);
    Earth earth = {0};

    survey(land, canvas);
    grid_fill(canvas->grid, canvas->area, ' ', look_style(canvas->grid, LOOK_TEXT));
    FOR_EACH_CELL (x, y, canvas->area) {
        const Spot at = {x - corner.x, y - corner.y};

        /* Two cells make a square, and share their earth. */
        if (x == canvas->area.x || at.x % 2 == 0)
            earth = earth_at(land, canvas_point(canvas, x - (at.x & 1), y), noise(at.x >> 1, at.y));
        draw_cell(land, (Spot){x, y}, at, earth);
    }
    free(land);
}
