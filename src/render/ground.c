/* The bottom layer: terrain, blood, what the dead leave, and the rim that shows the world's state.
 */
#include "render/canvas.h"

#include "render/things.h"

enum {
    TEXTURES = LOOK_HOLLOW - LOOK_GRASS + 1,
    PATCH_COLUMNS = 8, /* terrain changes over about this part of the arena's width */
    LIGHT_STAIN_MS = 5000,
    STAIN_MS = 22000,
    HEAVY_STAIN_MS = 42000,
    FRESH_CORPSE_MS = 5000,
    CORPSE_MS = 16000,
    SCORCH_MS = 25000,
    HURT_MS = 150,
};

/* Smooth hills from 0 to 255, with about one to each patch. Coordinates are in 256ths of a patch.
 */
static int hills(uint32_t seed, int x, int y)
{
    int sum = 0;

    for (int corner = 0; corner < 4; corner++) {
        const int right = corner % 2, down = corner / 2;
        const int height = (int)(noise(seed + x / 256 + right, y / 256 + down) % 256);

        sum += height * (right ? x % 256 : 256 - x % 256) * (down ? y % 256 : 256 - y % 256);
    }
    return sum / (256 * 256);
}

static Look texture_look(int32_t texture)
{
    return LOOK_GRASS + (uint32_t)texture % TEXTURES;
}

/* `at` counts cells from the arena's corner, of which there are `columns` by half as many. */
static void draw_terrain(const Canvas *canvas, Spot spot, Spot at, int columns)
{
    const World *world = canvas->world;
    const uint32_t seed = world->settings.seed + world->settings.quest;
    const uint32_t bits = noise(at.x + seed * 1024, at.y);
    /* Without dim colours, the ground must be barer to stay in the background. */
    const unsigned sparseness = canvas->grid->colors == COLORS_256 ? 4 : 32;

    if (bits % sparseness)
        return;

    const int height =
        hills(seed, at.x * 256 * PATCH_COLUMNS / columns, at.y * 512 * PATCH_COLUMNS / columns);
    const Look look = texture_look(height > 165  ? world->terrain_patches
                                   : height < 60 ? world->terrain_top
                                                 : world->terrain_ground);
    Style style = look_style(canvas->grid, look);

    style.paper = 0;
    if ((int)(bits >> 24) < 60 + height)
        canvas_put(canvas, spot, sparseness > 4 ? '.' : look_glyph(canvas->grid, look, bits >> 8),
                   style);
}

/* Midway between the mean and the deepest of the patches that a cell covers. */
static int32_t stain_ms(const Scene *scene, Spot at, int columns)
{
    const int left = at.x * STAIN_COLUMNS / columns, right = (at.x + 1) * STAIN_COLUMNS / columns;
    const int top = at.y * STAIN_COLUMNS / columns, bottom = (at.y + 1) * STAIN_COLUMNS / columns;
    int32_t sum = 0, deepest = 0, count = 0;

    for (int row = top; row < STAIN_ROWS && (row == top || row < bottom); row++) {
        for (int x = left; x < STAIN_COLUMNS && (x == left || x < right); x++, count++) {
            const int32_t depth = scene_stain_ms(scene, x, row);

            sum += depth;
            deepest = depth > deepest ? depth : deepest;
        }
    }
    return sum ? (sum / count + deepest) / 2 : 0;
}

static bool draw_stain(const Canvas *canvas, Spot spot, Spot at, int columns)
{
    const uint32_t bits = noise(at.y, at.x);
    /* Each cell dries a little early, by its own amount, so that they don't all change at once. */
    const int32_t depth = stain_ms(canvas->scene, at, columns) - (int32_t)(bits % STAIN_UNIT_MS);
    const bool plain = canvas->grid->colors != COLORS_256;

    if (depth < (plain ? STAIN_MS : LIGHT_STAIN_MS))
        return false;
    canvas_mark(canvas, spot,
                depth >= HEAVY_STAIN_MS       ? (plain ? LOOK_STAIN : LOOK_STAIN_HEAVY)
                : depth >= STAIN_MS && !plain ? LOOK_STAIN
                                              : LOOK_STAIN_LIGHT,
                bits >> 12);
    return true;
}

static void draw_floor(const Canvas *canvas)
{
    const Rect area = canvas->area;
    const Spot corner = viewport_spot(canvas->view, vec_scale(canvas->cell, 0.5f));
    const int columns = whole(ARENA_SIZE / canvas->cell.x + 0.5f);

    grid_fill(canvas->grid, area, ' ',
              look_style(canvas->grid, texture_look(canvas->world->terrain_ground)));
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            const Spot at = {x - corner.x, y - corner.y};

            if (canvas->options->spare || !draw_stain(canvas, (Spot){x, y}, at, columns))
                draw_terrain(canvas, (Spot){x, y}, at, columns);
        }
    }
}

static void draw_remains(const Canvas *canvas, const Trace *trace)
{
    const int32_t age = canvas->scene->now_ms - trace->born_ms;
    const Vec2 pos = vec(trace->x, trace->y);

    if (trace->kind == CUE_SCORCH && age < SCORCH_MS) {
        const float radius = 44.0f * trace->size * (1.0f - 0.5f * (float)age / SCORCH_MS);

        canvas_disc(canvas, pos, 0.0f, radius, 1, LOOK_SCORCH);
    }
    if (trace->kind == CUE_CORPSE && age < FRESH_CORPSE_MS)
        canvas_plot(canvas, pos, LOOK_CORPSE, trace->seed);
    else if (trace->kind == CUE_CORPSE && age < CORPSE_MS && canvas->grid->colors == COLORS_256)
        canvas_plot(canvas, pos, LOOK_CORPSE_OLD, trace->seed);
}

static void draw_rim(const Canvas *canvas, Look look, int spacing)
{
    const Rect area = canvas->area;
    const int right = area.x + area.width - 1, bottom = area.y + area.height - 1;

    for (int i = 0; i < area.width; i += spacing) {
        canvas_mark(canvas, (Spot){area.x + i, area.y}, look, noise(i, 0));
        canvas_mark(canvas, (Spot){right - i, bottom}, look, noise(i, 1));
    }
    for (int i = 0; i < area.height; i++) {
        canvas_mark(canvas, (Spot){area.x, area.y + i}, look, noise(i, 2));
        canvas_mark(canvas, (Spot){right, area.y + i}, look, noise(i, 3));
    }
}

static bool someone_just_hurt(const Canvas *canvas)
{
    const Scene *scene = canvas->scene;

    FOR_EACH_PLAYER (index, canvas->world) {
        if (scene->now_ms - scene->hurt_ms[index] < HURT_MS &&
            canvas->world->player[index].health < LOW_HEALTH)
            return true;
    }
    return false;
}

void ground_draw(const Canvas *canvas)
{
    draw_floor(canvas);
    for (int i = 0; i < SCENE_REMAINS && !canvas->options->spare; i++)
        draw_remains(canvas, &canvas->scene->remains[i]);
    if (canvas->world->freeze_timer > 0.0f)
        draw_rim(canvas, LOOK_RIM_FROZEN, 1);
    if (canvas->world->reflex_boost_timer > 0.0f)
        draw_rim(canvas, LOOK_RIM_SLOW, canvas->world->freeze_timer > 0.0f ? 2 : 1);
    if (someone_just_hurt(canvas) && !canvas->options->spare)
        draw_rim(canvas, LOOK_RIM_HURT, 1);
}
