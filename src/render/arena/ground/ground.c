/*
 * The ground where it is not painted, what the dead leave, and the rim that shows the world's
 * state.
 */
#include <sys/param.h>

#include "render/arena/strokes.h"
#include "render/things.h"
#include "sim/array.h"

enum {
    TEXTURES = LOOK_HOLLOW - LOOK_GRASS + 1,
    HILLS_ACROSS = 8,
    TUFT_RARITY = 4, /* both are powers of two */
    PLAIN_TUFT_RARITY = 32,
    LIGHT_STAIN_MS = 5000,
    STAIN_MS = 22000,
    HEAVY_STAIN_MS = 42000,
    FRESH_CORPSE_MS = 5000,
    CORPSE_MS = 16000,
    HURT_MS = 150,
    TINT_COLUMNS = 6,
};

typedef struct {
    int first, end;
} Span;

/* Without them, the ground must be barer to stay in the background. */
static bool has_dim_colors(const Canvas *canvas)
{
    return canvas->grid->colors >= COLORS_256;
}

/* Smooth hills from 0 to 255. `at` counts cells, of which the arena is `columns` wide. */
static int hills(uint32_t seed, Spot at, int columns)
{
    const unsigned x = at.x * 256 * HILLS_ACROSS / columns, y = at.y * 512 * HILLS_ACROSS / columns;
    unsigned sum = 0;

    for (unsigned corner = 0; corner < 4; corner++) {
        const unsigned right = corner % 2, down = corner / 2;
        const unsigned height = noise(seed + x / 256 + right, y / 256 + down) % 256;

        sum += height * (right ? x % 256 : 256 - x % 256) * (down ? y % 256 : 256 - y % 256);
    }
    return (int)(sum / (256 * 256));
}

static Look texture_look(int32_t texture)
{
    return LOOK_GRASS + (uint32_t)texture % TEXTURES;
}

/* High ground is thickly patched, and low ground is thinly topped. */
static void draw_tuft(const Canvas *canvas, Spot spot, int height, uint32_t bits)
{
    const World *world = canvas->world;
    const Look look = texture_look(height > 165  ? world->terrain_patches
                                   : height < 60 ? world->terrain_top
                                                 : world->terrain_ground);

    if ((int)(bits >> 24) < 60 + height)
        canvas_put(canvas, spot,
                   has_dim_colors(canvas) ? look_glyph(canvas->grid, look, bits >> 8) : '.',
                   (Style){.ink = look_style(canvas->grid, look).ink});
}

/* The patches of the scene that cell `index` covers, on either axis, at `pitch` to a cell. */
static Span patches_under(int index, float pitch, int limit)
{
    const int first = (int)((float)index * pitch), next = (int)((float)(index + 1) * pitch);
    const int end = next > first ? next : first + 1;

    return (Span){first, end < limit ? end : limit};
}

/* Midway between the mean and the deepest. */
static int32_t stain_ms(const Scene *scene, Span across, Span down)
{
    int32_t sum = 0, deepest = 0;

    for (int row = down.first; row < down.end; row++) {
        for (int column = across.first; column < across.end; column++) {
            const int32_t depth = scene_stain_ms(scene, column, row);

            sum += depth;
            deepest = depth > deepest ? depth : deepest;
        }
    }
    return sum ? (sum / ((across.end - across.first) * (down.end - down.first)) + deepest) / 2 : 0;
}

static bool draw_stain(const Canvas *canvas, Spot spot, int32_t depth, uint32_t bits)
{
    static const struct {
        int32_t depth;
        Look dim, plain;
    } stages[] = {
        {HEAVY_STAIN_MS, LOOK_STAIN_HEAVY, LOOK_STAIN},
        {STAIN_MS, LOOK_STAIN, LOOK_STAIN_LIGHT},
        {LIGHT_STAIN_MS, LOOK_STAIN_LIGHT, LOOK_COUNT},
    };

    /* Each cell dries a little early, by its own amount, so that they don't all change at once. */
    depth -= (int32_t)(bits % STAIN_UNIT_MS);
    for (int i = 0; depth > 0 && i < COUNT_OF(stages); i++) {
        const Look look = has_dim_colors(canvas) ? stages[i].dim : stages[i].plain;

        if (depth >= stages[i].depth && look != LOOK_COUNT) {
            canvas_mark(canvas, spot, look, bits >> 12);
            return true;
        }
    }
    return false;
}

static void draw_floor(const Canvas *canvas)
{
    const World *world = canvas->world;
    const Rect area = canvas->area;
    const Spot corner = viewport_spot(canvas->view, vec_scale(canvas->cell, 0.5f));
    const int columns = whole(ARENA_SIZE / canvas->cell.x + 0.5f);
    const uint32_t seed = (world->settings.seed + world->settings.quest) * 1024;
    const unsigned rarity = has_dim_colors(canvas) ? TUFT_RARITY : PLAIN_TUFT_RARITY;
    const float pitch = (float)STAIN_COLUMNS / (float)columns;

    for (int y = area.y; y < area.y + area.height; y++) {
        const Span down = patches_under(y - corner.y, pitch, STAIN_ROWS);

        for (int x = MAX(area.x, corner.x); x < MIN(area.x + area.width, corner.x + columns); x++) {
            const Spot at = {x - corner.x, y - corner.y};
            const uint32_t bits = noise(at.x + seed, at.y);
            const int32_t depth =
                stain_ms(canvas->scene, patches_under(at.x, pitch, STAIN_COLUMNS), down);

            if (!draw_stain(canvas, (Spot){x, y}, depth, bits) && (bits & (rarity - 1)) == 0)
                draw_tuft(canvas, (Spot){x, y}, hills(seed, at, columns), bits);
        }
    }
}

static void draw_remains(const Canvas *canvas, const Trace *trace)
{
    const int32_t age = canvas->scene->now_ms - trace->born_ms;
    const Vec2 pos = vec(trace->x, trace->y);

    if (trace->kind == CUE_SCORCH && age < SCORCH_MS && has_dim_colors(canvas) &&
        !canvas->painted) {
        const float radius = 44.0f * trace->size * (1.0f - 0.5f * (float)age / SCORCH_MS);

        stroke_disc(canvas, pos, 0.0f, radius, 1, LOOK_SCORCH);
    }
    if (trace->kind != CUE_CORPSE || canvas->sprites)
        return;
    if (age < FRESH_CORPSE_MS)
        stroke_glyph(canvas, pos, LOOK_CORPSE, trace->seed);
    else if (age < CORPSE_MS && has_dim_colors(canvas))
        stroke_glyph(canvas, pos, LOOK_CORPSE_OLD, trace->seed);
}

/* A wide view shows what is outside the arena. */
static void draw_edges(const Canvas *canvas)
{
    const int left = viewport_spot(canvas->view, vec(-canvas->cell.x / 2, 0.0f)).x;
    const int right = viewport_spot(canvas->view, vec(ARENA_SIZE + canvas->cell.x / 2, 0.0f)).x;

    for (int y = canvas->area.y; y < canvas->area.y + canvas->area.height; y++) {
        canvas_mark(canvas, (Spot){left, y}, LOOK_RIM_EDGE, 0);
        canvas_mark(canvas, (Spot){right, y}, LOOK_RIM_EDGE, 0);
    }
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

/* It fades inwards. */
static void tint_rim(const Canvas *canvas, Look look)
{
    const Rect area = canvas->area;

    FOR_EACH_CELL (x, y, area) {
        const int across = MIN(x - area.x, area.x + area.width - 1 - x);
        const int inwards = MIN(across, 2 * MIN(y - area.y, area.y + area.height - 1 - y));
        const float near = 1.0f - (float)inwards / TINT_COLUMNS;
        Style *style = &grid_cell(canvas->grid, x, y)->style;

        if (near > 0.0f)
            style->paper = color_from_rgb(
                rgb_mix(color_rgb(style->paper), canvas_ink(canvas, look), 0.6f * near * near));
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
    const World *world = canvas->world;

    if (!canvas->painted) {
        grid_fill(canvas->grid, canvas->area, ' ',
                  look_style(canvas->grid, texture_look(world->terrain_ground)));
        draw_edges(canvas);
    }
    /* On bare ground, a creature's step needs no change of colour. */
    if (canvas->options->spare)
        return;
    if (!canvas->painted)
        draw_floor(canvas);
    for (int i = 0; i < SCENE_REMAINS; i++)
        draw_remains(canvas, &canvas->scene->remains[i]);
    if (world->freeze_timer > 0.0f && !canvas->painted)
        draw_rim(canvas, LOOK_RIM_FROZEN, 1);
    if (world->reflex_boost_timer > 0.0f && !canvas->painted)
        draw_rim(canvas, LOOK_RIM_SLOW, world->freeze_timer > 0.0f ? 2 : 1);
    if (!someone_just_hurt(canvas) || canvas->grid->calm)
        return;
    if (canvas->painted)
        tint_rim(canvas, LOOK_RIM_HURT);
    else
        draw_rim(canvas, LOOK_RIM_HURT, 1);
}
