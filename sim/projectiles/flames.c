/* Flames, and the Bubblegun's bubbles, which share their pool. They never hurt a player. */
#include "sim/creatures/creatures.h"
#include "sim/effects.h"
#include "sim/fast/polars.h"
#include "sim/fmath.h"
#include "sim/projectiles/projectiles.h"

#define GLANCE 1.2566371f /* a fifth of a turn */

void flame_spawn(World *world, Vec2 pos, float angle, float intensity, int32_t style)
{
    int slot = slots_first_free(&world->active.flames, MAX_FLAMES);

    if (slot == NO_SLOT)
        slot = rng_draw(world, DRAW_PARTICLE) % MAX_FLAMES;
    rng_skip(world, DRAW_PARTICLE, 1);
    slots_add(&world->active.flames, slot);

    Flame *flame = &world->flames[slot];

    flame->style_id = style;
    flame->pos = pos;
    flame->angle = angle;
    flame->vel = fmath_polar(angle, flame_spec(style)->launch_speed);
    flame->intensity = intensity;
    flame->shooter = world->journal.shooter;
    emit_launch(world, cause_of(CAUSE_FLAME, slot, style), pos);
    flame->in_flight = true;
    if (style == FLAME_BUBBLE)
        flame->target_id = NO_SLOT;
}

static void glance_off(World *world, Flame *flame, const Creature *creature)
{
    const Vec2 came_from = vec_sub(flame->pos, vec_scale(flame->vel, world->dt));
    const float bounce = rng_steps(world, DRAW_PARTICLE, 10, 0.1f);

    flame->angle = fmath_wrap(flame->angle, FULL_TURN);
    flame->angle +=
        fmath_angle_is_below(vec_sub(came_from, creature->pos), flame->angle) ? -GLANCE : GLANCE;
    flame->vel = vec_scale(fmath_polar(flame->angle, 82.0f), bounce);
}

static void char_skin(Tint *tint, float intensity)
{
    const float left = 1.0f - intensity * 0.01f;

    if (tint->g + tint->b + tint->r > 1.6f)
        *tint = tint_clamp((Tint){tint->r * left, tint->g * left, tint->b * left, tint->a});
}

static void burn(World *world, int slot, int victim)
{
    Flame *flame = &world->flames[slot];
    Creature *creature = &world->creatures[victim];
    const Damage damage = {
        .amount = flame->intensity * 10.0f,
        .kind = DAMAGE_FIRE,
        .cause = cause_of(CAUSE_FLAME, slot, flame->style_id),
    };

    glance_off(world, flame, creature);
    creature_damage(world, victim, damage);
    char_skin(&creature->tint, flame->intensity);
    if (slot % 3 == 0) {
        rng_skip(world, DRAW_PARTICLE, 2);
        effect_smoke(world, creature->pos, 0.7f);
    }
    effect_decals(world, 1, creature->pos, 0.0f);
    creature_shove(world, victim, vec_scale(flame->vel, world->dt));
}

static void stick(const World *world, Flame *bubble, int victim)
{
    bubble->pos = world->creatures[victim].pos;
    bubble->vel = vec(0.0f, 0.0f);
    bubble->target_id = victim;
}

/* Oddity: by now the slot may hold a corpse, or another creature. */
static void pop(World *world, Crowd *crowd, int slot, int victim)
{
    if (slots_has(&world->active.creatures, victim))
        effect_random_sound(world, DRAW_PARTICLE, SOUND_CREATURE_DEATH,
                            world->creatures[victim].pos);
    creature_die(world, victim, LEAVE_NOTHING, cause_of(CAUSE_FLAME, slot, FLAME_BUBBLE));
    crowd_update(crowd, victim);
}

static void wander(World *world, Crowd *crowd, int slot, const FlameSpec *spec, Polars *later)
{
    Flame *flame = &world->flames[slot];

    flame->angle -=
        rng_jitter(world, DRAW_PARTICLE, 100, 0.06f) * flame->intensity * world->dt * spec->wander;

    const int victim = crowd_first_touched(crowd, flame->pos, flame->intensity * 8.0f);

    if (victim == NO_SLOT) {
        polars_add(later, &flame->vel, flame->angle, spec->speed);
        return;
    }
    flame->vel = fmath_polar(flame->angle, spec->speed);
    flame->in_flight = false;
    if (flame->style_id == FLAME_BUBBLE)
        stick(world, flame, victim);
    else
        burn(world, slot, victim);
    crowd_update(crowd, victim);
}

static void drift(const World *world, Flame *flame, const FlameSpec *spec)
{
    const Vec2 step = vec_scale(vec_scale(flame->vel, world->dt), spec->pace);

    flame->pos = vec_add(flame->pos, vec_scale(step, at_least(flame->intensity, 0.15f)));
}

void flames_update(World *world, Crowd *crowd)
{
    Polars later; /* the new velocities that nothing reads in this tick */

    polars_begin(&later);
    FOR_EACH_SLOT (slot, &world->active.flames) {
        Flame *flame = &world->flames[slot];
        const FlameSpec *spec = flame_spec(flame->style_id);
        const bool bubble = flame->style_id == FLAME_BUBBLE;

        flame->intensity -= world->dt * spec->fade_rate;
        if (flame->in_flight || !bubble)
            drift(world, flame, spec);
        if (flame->intensity <= spec->ends_at) {
            slots_remove(&world->active.flames, slot);
            if (bubble && flame->target_id != NO_SLOT)
                pop(world, crowd, slot, flame->target_id);
        } else if (flame->in_flight) {
            wander(world, crowd, slot, spec, &later);
        }
    }
    crowd->kernels->solve(&later);
}
