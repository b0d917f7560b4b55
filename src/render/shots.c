/* Everything that is fired: projectiles, rockets, flames and bubbles. */
#include "render/canvas.h"

#include "render/things.h"

/* A projectile's life_timer while it flies, and just after a hit. */

#define SPENT 0.25f

typedef struct {
    Look head, trail, tail;
    float length, linger_seconds;
} ShotLook;

static const ShotLook shot_looks[WEAPON_IDS] = {
#include "data/shots.rows"
};

static const ShotLook hostile_look = {LOOK_HOSTILE, LOOK_HOSTILE_TRAIL, LOOK_HOSTILE_TRAIL, 60.0f,
                                      0.05f};

/* A shock chain's links belong to the creatures they leap from, but are the player's doing. */
static bool is_hostile(const World *world, int slot)
{
    return world->projectiles[slot].owner_id != OWNER_PLAYER &&
           world->projectiles[slot].type != WEAPON_ION_RIFLE;
}

static const ShotLook *shot_look(const World *world, int slot)
{
    const ShotLook *look = &shot_looks[(uint32_t)world->projectiles[slot].type % WEAPON_IDS];

    if (is_hostile(world, slot))
        return &hostile_look;
    return look->length > 0.0f ? look : &shot_looks[WEAPON_NONE];
}

static float seconds_lingering(const Projectile *shot)
{
    const bool left_arena = fminf(shot->pos.x, shot->pos.y) < -64.0f ||
                            fmaxf(shot->pos.x, shot->pos.y) > ARENA_SIZE + 64.0f;

    return ((left_arena ? FLYING : SPENT) - shot->life_timer) /
           projectile_spec(shot->type)->fade_rate;
}

static void draw_trail(const Canvas *canvas, const Projectile *shot, const ShotLook *look)
{
    const Vec2 back = vec_scale(heading_vector(shot->angle), -1.0f);
    const float faded =
        shot->life_timer < FLYING ? seconds_lingering(shot) / look->linger_seconds : 0.0f;
    const float flown = vec_distance(shot->origin, shot->pos);
    const float bright = fminf(look->length * (0.5f - faded * 1.5f), flown);

    canvas_line(canvas, shot->pos, back, 0.0f, fminf(look->length * (1.0f - faded), flown),
                look->tail);
    canvas_line(canvas, shot->pos, back, 0.0f, bright, look->trail);
}

static void draw_head(const Canvas *canvas, const Projectile *shot, const ShotLook *look)
{
    const unsigned spin = (unsigned)canvas->scene->now_ms / 64;

    if (shot->life_timer < FLYING)
        return;
    canvas_disc(canvas, shot->pos, 0.0f, shot->hit_radius > 5.0f ? 1.5f * shot->hit_radius : 0.0f,
                1, look->head);
    canvas_plot(canvas, shot->pos, look->head,
                look->head == LOOK_BLADE ? spin : sector_of(heading_vector(shot->angle), 4));
}

static void draw_ion_cloud(const Canvas *canvas, const Projectile *shot)
{
    const float radius = projectile_spec(shot->type)->ion_radius;

    if (shot->life_timer < FLYING && radius > 0.0f)
        canvas_disc(canvas, shot->pos, 0.0f, radius, 3, LOOK_ION_CLOUD);
}

static void draw_rocket(const Canvas *canvas, const Rocket *rocket)
{
    const Vec2 back = vec_scale(vec_normalize(rocket->vel), -1.0f);

    canvas_line(canvas, rocket->pos, back, 0.0f, canvas->cell.y * 1.5f, LOOK_EXHAUST);
    canvas_plot(canvas, rocket->pos, LOOK_ROCKET, sector_of(rocket->vel, 4));
}

static void draw_flame(const Canvas *canvas, const Flame *flame, int slot)
{
    const float end = flame_spec(flame->style_id)->ends_at;
    const float heat = (flame->intensity - end) / (1.0f - end);
    const Look fire = heat > 0.75f ? LOOK_FLAME_HOT : heat > 0.4f ? LOOK_FLAME : LOOK_FLAME_OLD;

    if (flame->style_id == FLAME_BUBBLE)
        canvas_plot(canvas, flame->pos, LOOK_BUBBLE, slot);
    else if (heat > 0.1f)
        canvas_plot(canvas, flame->pos, fire, slot);
}

void shots_draw(const Canvas *canvas)
{
    const World *world = canvas->world;

    if (!canvas->options->spare) {
        FOR_EACH_SLOT (slot, &world->active.projectiles)
            draw_ion_cloud(canvas, &world->projectiles[slot]);
        FOR_EACH_SLOT (slot, &world->active.projectiles)
            draw_trail(canvas, &world->projectiles[slot], shot_look(world, slot));
    }
    FOR_EACH_SLOT (slot, &world->active.projectiles)
        draw_head(canvas, &world->projectiles[slot], shot_look(world, slot));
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
        if (is_hostile(canvas->world, slot))
            draw_head(canvas, &canvas->world->projectiles[slot], &hostile_look);
    }
}
