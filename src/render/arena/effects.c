/* What is over in a moment: blood, sparks and casings in the air, smoke, and explosions. */
#include "render/arena/light.h"
#include "render/arena/strokes.h"
#include "render/things.h"

#define BLAST_RADIUS 80.0f /* at scale 1 */
#define FLASH_SHARE 0.3f   /* of a shock wave's time */

enum { EXPLOSION_MS = 520, SHOCKWAVE_MS = 800, SPARKLE_MS = 400, CASING_MS = 450 };
enum { EMBERS = 24, FLASH_STEPS = 4, MOST_THRIFT_FOR_FLASH = 1 };

/* How the specks of each cue fly. Dots are small, so there can be more of them. */
static const struct {
    Look look;
    int life_ms, glyphs, dots;
    float reach;
} sprays[CUE_KINDS] = {
    [CUE_BLOOD] = {LOOK_BLOOD, 220, 2, 3, 36.0f},
    [CUE_BURST] = {LOOK_SPARK, 350, 8, 10, 60.0f},
    [CUE_ICE] = {LOOK_ICE, 400, 4, 6, 50.0f},
    [CUE_IMPACT] = {LOOK_SPARK, 160, 3, 4, 34.0f},
    [CUE_SMOKE] = {LOOK_SMOKE, 300, 3, 3, 30.0f},
    [CUE_SPARKLE] = {LOOK_SPARK, SPARKLE_MS, 8, 14, 64.0f},
};

/* From 0 to 1, and beyond once it is over. */
static float spent_of(const Canvas *canvas, const Trace *trace, int life_ms)
{
    return (float)(canvas->scene->now_ms - trace->born_ms) / (float)life_ms;
}

/* Of the way that something flung has gone, as it slows. */
static float flung(float spent)
{
    return spent * (2.0f - spent);
}

static void draw_spray(const Canvas *canvas, const Trace *trace)
{
    const float spent = spent_of(canvas, trace, sprays[trace->kind].life_ms);
    const int most = canvas->dotted ? sprays[trace->kind].dots : sprays[trace->kind].glyphs;
    const bool counted = trace->kind != CUE_IMPACT && trace->kind != CUE_SPARKLE;

    for (int i = 0; spent < 1.0f && i < most && (!counted || i < trace->id); i++) {
        const uint32_t bits = noise(trace->seed, i);
        const float pace = (float)(128 + bits % 128) / 255.0f;
        const Vec2 way = heading_vector((float)(bits >> 8 & 0xff) * (TURN / 256));
        const float away = sprays[trace->kind].reach * pace * flung(spent);

        stroke_speck(canvas, vec_along(vec(trace->x, trace->y), way, away),
                     sprays[trace->kind].look, bits >> 16, 1.4f - spent);
    }
}

static void draw_casing(const Canvas *canvas, const Trace *trace)
{
    const float spent = spent_of(canvas, trace, CASING_MS);
    const Vec2 way =
        heading_vector(trace_heading(trace) + TURN * (0.24f + 0.1f * chance(trace->seed, 0)));

    if (spent < 1.0f && canvas->dotted && canvas->painted)
        stroke_speck(canvas, vec_along(vec(trace->x, trace->y), way, 20.0f + 36.0f * flung(spent)),
                     LOOK_CASING, 0, 1.0f);
}

typedef struct {
    Vec2 centre;
    float radius, spent;
} Fireball;

/* A white heart that swells, burns orange, and hollows out. */
static void shine_fireball(const Canvas *canvas, Fireball ball)
{
    const float outer = ball.radius * (0.45f + 0.8f * sqrtf(ball.spent)), left = 1.0f - ball.spent;
    const float hollow = outer * unit(ball.spent - 0.35f);
    Lamp fire = lamp_of(LAMP_BLAST, left * left), light = lamp_of(LAMP_BLAST, left);

    light.reach = 60.0f + 2.2f * ball.radius;
    light.glow = 0.0f;
    light_shine(canvas, light, ball.centre);
    fire.core = outer - hollow;
    light_ring(canvas, fire, ball.centre, hollow, 0.7f);
}

static void draw_embers(const Canvas *canvas, Fireball ball)
{
    const uint32_t seed = (uint32_t)whole(ball.centre.x * 7.0f + ball.centre.y);

    for (int i = 0; i < whole(EMBERS * unit(ball.radius / BLAST_RADIUS)); i++) {
        const Vec2 way = heading_vector(TURN * chance(seed, i));
        const float away = ball.radius * (1.0f + chance(i, seed)) * flung(ball.spent);

        stroke_line(canvas, vec_along(ball.centre, way, away),
                    vec_along(ball.centre, way, away * 0.88f), LOOK_EMBER, 1.3f - ball.spent,
                    0.7f - ball.spent);
    }
}

static void draw_fireball(const Canvas *canvas, Fireball ball)
{
    const float outer = fmaxf(ball.radius * sqrtf(ball.spent), canvas->cell.y * 0.6f);
    const float hollow = outer * fmaxf(2.5f * ball.spent - 1.6f, 0.0f);

    if (canvas->options->spare) {
        stroke_ring(canvas, ball.centre, outer, LOOK_BLAST_EDGE, 1.0f);
    } else if (!canvas->lit) {
        stroke_disc(canvas, ball.centre, hollow, outer, 1, LOOK_BLAST_EDGE);
        stroke_disc(canvas, ball.centre, hollow, outer * (1.0f - 0.5f * ball.spent), 1, LOOK_BLAST);
        stroke_disc(canvas, ball.centre, 0.0f, outer * (0.8f - 1.2f * ball.spent), 1,
                    LOOK_BLAST_CORE);
    } else if (canvas->dotted) {
        draw_embers(canvas, ball);
    }
}

static void each_fireball(const Canvas *canvas, void (*visit)(const Canvas *, Fireball))
{
    FOR_EACH_SLOT (slot, &canvas->world->active.rockets) {
        const Rocket *rocket = &canvas->world->rockets[slot];

        if (rocket->type == ROCKET_BLAST)
            visit(canvas, (Fireball){rocket->pos, BLAST_RADIUS * 2 * unit(rocket->scale / 2),
                                     unit(rocket->progress)});
    }
    for (int i = 0; i < SCENE_FLASHES; i++) {
        const Trace *trace = &canvas->scene->flashes[i];
        const float spent = spent_of(canvas, trace, EXPLOSION_MS);

        if (trace->kind == CUE_EXPLOSION && spent < 1.0f)
            visit(canvas, (Fireball){vec(trace->x, trace->y), BLAST_RADIUS * trace->size, spent});
    }
}

/* Its flash fades in a few steps, since each repaints the whole field. */
static void shine_nuke(const Canvas *canvas, Vec2 pos, float radius, float spent)
{
    const float flash = ceilf(unit(1.0f - spent / FLASH_SHARE) * FLASH_STEPS) / FLASH_STEPS;
    const float left = 1.0f - spent;
    Lamp sky = lamp_of(LAMP_NUKE, flash * flash);

    sky.glow *= canvas->painted ? flash : 0.0f;
    if (canvas->grid->thrift <= MOST_THRIFT_FOR_FLASH)
        light_shine(canvas, sky, pos);
    light_ring(canvas, lamp_of(LAMP_SHOCKWAVE, left * left), pos, 0.92f * radius * sqrtf(spent),
               0.5f);
    shine_fireball(canvas, (Fireball){pos, 0.55f * radius, spent});
}

static void shine_flash(const Canvas *canvas, const Trace *trace)
{
    const Vec2 pos = vec(trace->x, trace->y);
    const float wave = spent_of(canvas, trace, SHOCKWAVE_MS);
    Lamp sparkle = lamp_of(LAMP_SPARKLE, 1.0f - spent_of(canvas, trace, SPARKLE_MS));

    if (trace->kind == CUE_SHOCKWAVE && wave < 1.0f && !canvas->grid->calm)
        shine_nuke(canvas, pos, trace->size, wave);
    if (trace->kind == CUE_SPARKLE) {
        sparkle.color = color_rgb(look_style(canvas->grid, bonus_look(trace->id)).paper);
        light_shine(canvas, sparkle, pos);
    }
}

static void draw_flash(const Canvas *canvas, const Trace *trace)
{
    const Vec2 pos = vec(trace->x, trace->y);
    const float wave = spent_of(canvas, trace, SHOCKWAVE_MS), radius = trace->size * sqrtf(wave);

    if (trace->kind == CUE_SHOCKWAVE && wave < 1.0f) {
        if (!canvas->options->spare && (!canvas->lit || canvas->grid->calm))
            stroke_ring(canvas, pos, radius * 0.85f, LOOK_BLAST_EDGE, 1.0f);
        stroke_ring(canvas, pos, radius, LOOK_SHOCKWAVE, 1.5f - wave);
    }
    if (trace->kind == CUE_SPARKLE && !canvas->options->spare)
        draw_spray(canvas, trace);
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

void effects_shine(const Canvas *canvas)
{
    each_fireball(canvas, shine_fireball);
    for (int i = 0; i < SCENE_FLASHES; i++)
        shine_flash(canvas, &canvas->scene->flashes[i]);
}

void effects_draw(const Canvas *canvas)
{
    const Scene *scene = canvas->scene;

    for (int i = 0; i < SCENE_SPECKS && !canvas->options->spare; i++) {
        if (scene->specks[i].kind == CUE_MUZZLE)
            draw_casing(canvas, &scene->specks[i]);
        else if (scene->specks[i].born_ms && !is_gun_smoke(canvas->world, &scene->specks[i]))
            draw_spray(canvas, &scene->specks[i]);
    }
    each_fireball(canvas, draw_fireball);
    for (int i = 0; i < SCENE_FLASHES; i++)
        draw_flash(canvas, &scene->flashes[i]);
}
