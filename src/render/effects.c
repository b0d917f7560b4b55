/* What is over in a moment: blood and sparks in the air, smoke, and explosions. */
#include "render/canvas.h"

#include "render/things.h"

#define BLAST_RADIUS 80.0f /* at scale 1 */

enum { EXPLOSION_MS = 450, SHOCKWAVE_MS = 600 };

/* How the specks of each cue fly. */
static const struct {
    Look look;
    int life_ms, most;
    float reach;
} sprays[CUE_KINDS] = {
    [CUE_BLOOD] = {LOOK_BLOOD, 220, 2, 36.0f}, [CUE_BURST] = {LOOK_SPARK, 350, 8, 60.0f},
    [CUE_ICE] = {LOOK_ICE, 400, 4, 50.0f},     [CUE_IMPACT] = {LOOK_SPARK, 160, 3, 34.0f},
    [CUE_SMOKE] = {LOOK_SMOKE, 300, 3, 30.0f}, [CUE_SPARKLE] = {LOOK_SPARK, 400, 8, 64.0f},
};

static void draw_spray(const Canvas *canvas, const Trace *trace, int32_t age)
{
    const int life_ms = sprays[trace->kind].life_ms, most = sprays[trace->kind].most;
    const bool counted = trace->kind != CUE_IMPACT && trace->kind != CUE_SPARKLE;

    for (int i = 0; age < life_ms && i < most && (!counted || i < trace->id); i++) {
        const uint32_t bits = noise(trace->seed, i);
        const float spent = (float)age / (float)life_ms, pace = (float)(128 + bits % 128) / 255.0f;
        const Vec2 way = heading_vector((float)(bits >> 8 & 0xff) * (TURN / 256));
        const float away = sprays[trace->kind].reach * pace * spent * (2.0f - spent);

        canvas_plot(canvas, vec_add(vec(trace->x, trace->y), vec_scale(way, away)),
                    sprays[trace->kind].look, bits >> 16);
    }
}

/* A white heart that swells, burns orange, and hollows out. `spent` runs from 0 to 1. */
static void draw_fireball(const Canvas *canvas, Vec2 centre, float radius, float spent)
{
    const float outer = fmaxf(radius * sqrtf(spent), canvas->cell.y * 0.6f);
    const float hollow = outer * fmaxf(2.5f * spent - 1.6f, 0.0f);

    if (canvas->options->spare) {
        canvas_ring(canvas, centre, outer, LOOK_BLAST_EDGE);
        return;
    }
    canvas_disc(canvas, centre, hollow, outer, 1, LOOK_BLAST_EDGE);
    canvas_disc(canvas, centre, hollow, outer * (1.0f - 0.5f * spent), 1, LOOK_BLAST);
    canvas_disc(canvas, centre, 0.0f, outer * (0.8f - 1.2f * spent), 1, LOOK_BLAST_CORE);
}

static void draw_flash(const Canvas *canvas, const Trace *trace, int32_t age)
{
    const Vec2 pos = vec(trace->x, trace->y);

    if (trace->kind == CUE_EXPLOSION && age < EXPLOSION_MS)
        draw_fireball(canvas, pos, BLAST_RADIUS * trace->size, (float)age / EXPLOSION_MS);
    if (trace->kind == CUE_SHOCKWAVE && age < SHOCKWAVE_MS) {
        const float radius = trace->size * sqrtf((float)age / SHOCKWAVE_MS);

        if (!canvas->options->spare)
            canvas_ring(canvas, pos, radius * 0.85f, LOOK_BLAST_EDGE);
        canvas_ring(canvas, pos, radius, LOOK_SHOCKWAVE);
    }
    if (trace->kind == CUE_SPARKLE && !canvas->options->spare)
        draw_spray(canvas, trace, age);
}

/* The puffs at a muzzle would only smudge the player. */
static bool is_gun_smoke(const World *world, const Trace *trace)
{
    FOR_EACH_PLAYER (index, world) {
        if (vec_distance(world->player[index].pos, vec(trace->x, trace->y)) < 64.0f)
            return trace->kind == CUE_SMOKE;
    }
    return false;
}

void effects_draw(const Canvas *canvas)
{
    const Scene *scene = canvas->scene;

    for (int i = 0; i < SCENE_SPECKS && !canvas->options->spare; i++) {
        if (!is_gun_smoke(canvas->world, &scene->specks[i]))
            draw_spray(canvas, &scene->specks[i], scene->now_ms - scene->specks[i].born_ms);
    }
    FOR_EACH_SLOT (slot, &canvas->world->active.rockets) {
        const Rocket *rocket = &canvas->world->rockets[slot];

        if (rocket->type == ROCKET_BLAST)
            draw_fireball(canvas, rocket->pos, BLAST_RADIUS * rocket->scale, rocket->progress);
    }
    for (int i = 0; i < SCENE_FLASHES; i++)
        draw_flash(canvas, &scene->flashes[i], scene->now_ms - scene->flashes[i].born_ms);
}
