/* Everything that is fired: projectiles, rockets, flames and bubbles. */
#include "render/arena/light.h"
#include "render/arena/strokes.h"
#include "render/things.h"

#define SPENT 0.25f /* a projectile's life_timer just after a hit */
#define WAVE_RADIUS 26.0f
#define EXHAUST_LENGTH 60.0f

enum { CRACKLE_MS = 67, SPIN_MS = 64, MOST_ARCS = 6, FLAMES_TO_A_LIGHT = 8 };

typedef enum { PATH_STRAIGHT, PATH_JAGGED, PATH_WAVES } Path;

typedef struct {
    Look head, trail, tail;
    Path path;
    LampId lamp, beam;
    float length, linger_seconds;
} ShotLook;

static const ShotLook shot_looks[WEAPON_IDS] = {
#include "data/shots.rows"
};

static const ShotLook hostile_look = {
    LOOK_HOSTILE,
    LOOK_HOSTILE_TRAIL,
    LOOK_HOSTILE_TRAIL,
    PATH_STRAIGHT,
    LAMP_HOSTILE,
    LAMP_NONE,
    60.0f,
    0.05f,
};

/* A shock chain's links belong to the creatures they leap from, but are the player's doing. */
static bool is_hostile(const Projectile *shot)
{
    return shot->owner_id != OWNER_PLAYER && shot->type != WEAPON_ION_RIFLE;
}

static const ShotLook *shot_look(const Projectile *shot)
{
    const ShotLook *look = &shot_looks[(uint32_t)shot->type % WEAPON_IDS];

    if (is_hostile(shot))
        return &hostile_look;
    return look->length > 0.0f ? look : &shot_looks[WEAPON_NONE];
}

/* From 0 while it flies, to 1 when its trail has gone. */
static float faded_of(const Projectile *shot)
{
    const float stopped_at = vec_is_outside(shot->pos, -64.0f, ARENA_SIZE + 64.0f) ? FLYING : SPENT;
    const float seconds = (stopped_at - shot->life_timer) / projectile_spec(shot->type)->fade_rate;

    return shot->life_timer < FLYING ? unit(seconds / shot_look(shot)->linger_seconds) : 0.0f;
}

/* How strong the cloud is that an ion shot leaves where it stops: from 1 down, or 0 for none. */
static float ion_cloud_of(const Projectile *shot)
{
    return shot->life_timer < FLYING && projectile_spec(shot->type)->ion_radius > 0.0f
               ? unit(shot->life_timer / SPENT)
               : 0.0f;
}

static uint32_t crackle(const Canvas *canvas, int slot)
{
    return noise((uint32_t)canvas->scene->now_ms / CRACKLE_MS, slot);
}

static float trail_length(const Projectile *shot)
{
    return fminf(shot_look(shot)->length * (1.0f - faded_of(shot)),
                 vec_distance(shot->origin, shot->pos));
}

static void draw_trail(const Canvas *canvas, const Projectile *shot, int slot)
{
    const ShotLook *look = shot_look(shot);
    const Vec2 back = vec_scale(heading_vector(shot->angle), -1.0f);
    const float faded = faded_of(shot), flown = vec_distance(shot->origin, shot->pos);
    const float length = trail_length(shot);
    const float bright = fminf(look->length * (0.5f - faded * 1.5f), flown);
    const Vec2 end = vec_along(shot->pos, back, length);

    if (look->path == PATH_JAGGED) {
        stroke_bolt(canvas, shot->pos, end, look->trail, 1.0f - faded, crackle(canvas, slot));
    } else if (look->path == PATH_WAVES) {
        for (int i = 0; i < 2 && canvas->dotted; i++)
            stroke_arc(canvas, vec_along(shot->pos, back, WAVE_RADIUS + 14.0f * (float)i),
                       WAVE_RADIUS, shot->angle, 0.3f, look->trail, 1.0f - faded - 0.5f * (float)i);
    } else if (canvas->dotted) {
        stroke_line(canvas, shot->pos, end, look->trail, 1.0f - faded,
                    (1.0f - faded) * (1.0f - length / look->length));
    } else {
        stroke_line(canvas, shot->pos, end, look->tail, 1.0f, 1.0f);
        stroke_line(canvas, shot->pos, vec_along(shot->pos, back, fmaxf(bright, 0.0f)), look->trail,
                    1.0f, 1.0f);
    }
}

static unsigned head_variant(const Canvas *canvas, const Projectile *shot)
{
    return shot_look(shot)->head == LOOK_BLADE ? (unsigned)canvas->scene->now_ms / SPIN_MS
                                               : sector_of(heading_vector(shot->angle), 4);
}

/* In dots, a bullet is the end of its tracer; and in light, a ball of plasma is its own glow. */
static void draw_head(const Canvas *canvas, const Projectile *shot)
{
    const ShotLook *look = shot_look(shot);
    const bool glows = canvas->lit && lamp_of(look->lamp, 1.0f).glow > 0.0f;
    const bool thin = look->head == LOOK_BULLET || look->path == PATH_WAVES;

    if (shot->life_timer < FLYING || (canvas->dotted && (glows || thin)))
        return;
    if (shot->hit_radius > 5.0f)
        stroke_disc(canvas, shot->pos, 0.0f, 1.5f * shot->hit_radius, 1, look->head);
    stroke_glyph(canvas, shot->pos, look->head, head_variant(canvas, shot));
}

/* It arcs to the creatures that it is hurting. */
static void draw_ion_cloud(const Canvas *canvas, const Projectile *shot, int slot)
{
    const World *world = canvas->world;
    const float radius = projectile_spec(shot->type)->ion_radius, strength = ion_cloud_of(shot);
    int arcs = 0;

    if (strength == 0.0f)
        return;
    if (!canvas->dotted) {
        stroke_disc(canvas, shot->pos, 0.0f, radius, 3, LOOK_ION_CLOUD);
        return;
    }
    FOR_EACH_SLOT (victim, &world->active.creatures) {
        const Creature *creature = &world->creatures[victim];

        if (creature->death_timer == ALIVE && vec_distance(creature->pos, shot->pos) < radius &&
            arcs++ < MOST_ARCS)
            stroke_bolt(canvas, shot->pos, creature->pos, LOOK_ION, 0.5f + strength,
                        crackle(canvas, victim));
    }
    for (int i = arcs; i < whole(radius / 24.0f); i++) {
        const uint32_t seed = crackle(canvas, slot) + i;

        stroke_bolt(canvas, shot->pos,
                    vec_along(shot->pos, heading_vector(TURN * chance(seed, 0)), 0.8f * radius),
                    LOOK_ION_BEAM, 0.3f + strength, seed);
    }
}

static Vec2 behind(const Rocket *rocket, float distance)
{
    return vec_along(rocket->pos, vec_normalize(rocket->vel), -distance);
}

static void draw_rocket(const Canvas *canvas, const Rocket *rocket)
{
    stroke_line(canvas, rocket->pos,
                behind(rocket, canvas->dotted ? EXHAUST_LENGTH : canvas->cell.y * 1.5f),
                LOOK_EXHAUST, 1.2f, 0.2f);
    stroke_glyph(canvas, rocket->pos, LOOK_ROCKET, sector_of(rocket->vel, 4));
}

/* From 1 at the nozzle to 0 where it goes out. */
static float heat_of(const Flame *flame)
{
    const float end = flame_spec(flame->style_id)->ends_at;

    return unit((flame->intensity - end) / (1.0f - end));
}

static void draw_flame(const Canvas *canvas, const Flame *flame, int slot)
{
    const float heat = heat_of(flame);
    const Look fire = heat > 0.75f ? LOOK_FLAME_HOT : heat > 0.4f ? LOOK_FLAME : LOOK_FLAME_OLD;

    if (flame->style_id == FLAME_BUBBLE)
        stroke_glyph(canvas, flame->pos, LOOK_BUBBLE, slot);
    else if (canvas->lit && canvas->dotted)
        stroke_speck(canvas, flame->pos, LOOK_EMBER, slot, heat < 0.4f ? 3.0f * heat : 0.0f);
    else if (heat > 0.1f)
        stroke_glyph(canvas, flame->pos, fire, slot);
}

/* A flame spreads as it cools. A few of them light the ground for all. */
static void shine_flame(const Canvas *canvas, const Flame *flame, int slot)
{
    const float heat = heat_of(flame);
    Lamp lamp =
        lamp_of(flame->style_id == FLAME_BLOW_TORCH && heat > 0.55f ? LAMP_TORCH : LAMP_FLAME,
                heat * (0.3f + 0.7f * heat));

    lamp.core *= 1.7f - heat;
    lamp.power = slot % FLAMES_TO_A_LIGHT ? 0.0f : lamp.power;
    if (flame->style_id != FLAME_BUBBLE)
        light_shine(canvas, lamp, flame->pos);
}

static void shine_shot(const Canvas *canvas, const Projectile *shot)
{
    Lamp cloud = lamp_of(LAMP_ION_CLOUD, ion_cloud_of(shot));

    light_shine(canvas, lamp_of(shot_look(shot)->lamp, 1.0f - faded_of(shot)), shot->pos);
    light_beam(canvas, lamp_of(shot_look(shot)->beam, 1.0f - faded_of(shot)), shot->pos,
               vec_along(shot->pos, heading_vector(shot->angle), -trail_length(shot)));
    cloud.reach = 1.5f * projectile_spec(shot->type)->ion_radius;
    cloud.core = 0.4f * cloud.reach;
    light_shine(canvas, cloud, shot->pos);
}

void shots_shine(const Canvas *canvas)
{
    const World *world = canvas->world;

    FOR_EACH_SLOT (slot, &world->active.projectiles)
        shine_shot(canvas, &world->projectiles[slot]);
    FOR_EACH_SLOT (slot, &world->active.flames)
        shine_flame(canvas, &world->flames[slot], slot);
    FOR_EACH_SLOT (slot, &world->active.rockets) {
        if (world->rockets[slot].type != ROCKET_BLAST)
            light_shine(canvas, lamp_of(LAMP_ROCKET, 1.0f), behind(&world->rockets[slot], 14.0f));
    }
}

void shots_draw(const Canvas *canvas)
{
    const World *world = canvas->world;

    if (!canvas->options->spare) {
        FOR_EACH_SLOT (slot, &world->active.projectiles)
            draw_ion_cloud(canvas, &world->projectiles[slot], slot);
        FOR_EACH_SLOT (slot, &world->active.projectiles)
            draw_trail(canvas, &world->projectiles[slot], slot);
    }
    FOR_EACH_SLOT (slot, &world->active.projectiles)
        draw_head(canvas, &world->projectiles[slot]);
    FOR_EACH_SLOT (slot, &world->active.flames)
        draw_flame(canvas, &world->flames[slot], slot);
    FOR_EACH_SLOT (slot, &world->active.rockets) {
        if (world->rockets[slot].type != ROCKET_BLAST)
            draw_rocket(canvas, &world->rockets[slot]);
    }
}

void shots_draw_hostile(const Canvas *canvas)
{
    FOR_EACH_SLOT (slot, &canvas->world->active.projectiles) {
        const Projectile *shot = &canvas->world->projectiles[slot];
        const Spot spot = viewport_spot(canvas->view, shot->pos);

        if (is_hostile(shot) && !(shot->life_timer < FLYING)) {
            canvas_mark(canvas, spot, LOOK_HOSTILE, 0);
            canvas_take(canvas, spot);
        }
    }
}
