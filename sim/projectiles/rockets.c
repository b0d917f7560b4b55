/* Rockets, and the blasts they become. They never hurt a player. */
#include "sim/creatures/creatures.h"
#include "sim/effects.h"
#include "sim/fmath.h"
#include "sim/projectiles/projectiles.h"

void rocket_launch(World *world, const Player *player, Vec2 pos, float angle, int32_t type)
{
    const int free_slot = slots_first_free(&world->active.rockets, MAX_ROCKETS);
    const int slot = free_slot == NO_SLOT ? MAX_ROCKETS - 1 : free_slot;
    Rocket *rocket = &world->rockets[slot];
    const float speed = rocket_spec(type)->launch_speed;

    world->shots_fired++;
    slots_add(&world->active.rockets, slot);
    rocket->type = type;
    rocket->pos = pos;
    rocket->angle = angle;
    rocket->life_timer = 2.0f;
    rocket->trail_timer = 0.0f;
    rocket->shooter = world->journal.shooter;
    emit_launch(world, cause_of(CAUSE_ROCKET, slot, type), pos);
    if (type == ROCKET_SEEKER) {
        rocket->vel = vec_scale(fmath_along(angle, 1.0f), speed); /* rounded a step earlier */
        rocket->target_id = creature_nearest_living(world, player->aim);
    } else {
        rocket->vel = fmath_along(angle, speed);
    }
}

static void detonate(Rocket *rocket, float scale)
{
    rocket->type = ROCKET_BLAST;
    rocket->progress = 0.0f;
    rocket->scale = scale;
}

static void seek(const World *world, Rocket *rocket, const RocketSpec *spec)
{
    if (!slots_has(&world->active.creatures, rocket->target_id))
        rocket->target_id = creature_nearest_living(world, rocket->pos);
    rocket->angle = fmath_heading(rocket->pos, world->creatures[rocket->target_id].pos);

    const Vec2 thrust = vec_scale(fmath_along(rocket->angle, world->dt), 800.0f);

    rocket->vel = vec_add(rocket->vel, thrust);
    if (vec_length(rocket->vel) > spec->speed_limit)
        rocket->vel = vec_sub(rocket->vel, thrust); /* which need not give back the old bits */
}

static void leave_trail(World *world, Rocket *rocket)
{
    rocket->trail_timer -= (fabsf(rocket->vel.x) + fabsf(rocket->vel.y)) * world->dt * 0.01f;
    if (rocket->trail_timer < 0.0f) {
        rocket->trail_timer = 0.06f;
        effect_smoke(world, rocket->pos, 0.25f);
    }
}

static void splatter(World *world, Vec2 pos, int shards, int decals, int32_t reach)
{
    if (world->freeze_timer > 0.0f)
        effect_shards(world, DRAW_ROCKET, shards, pos);
    else
        effect_scatter(world, (DrawRun){DRAW_ROCKET, 2}, decals, 1, pos, (float)reach);
}

static void hit(World *world, int slot, int victim)
{
    Rocket *rocket = &world->rockets[slot];
    const Creature *creature = &world->creatures[victim];
    const RocketSpec *spec = rocket_spec(rocket->type);
    const Damage damage = {
        .amount = rocket->life_timer * spec->fuel_damage + spec->base_damage,
        .kind = DAMAGE_EXPLOSION,
        .impulse = vec_scale(rocket->vel, 1.0f / world->dt), /* Oddity: even when dt is zero */
        .cause = cause_of(CAUSE_ROCKET, slot, rocket->type),
    };

    world->shots_hit += creature->death_timer == ALIVE;
    splatter(world, creature->pos, 4, 3, 10);
    if (rocket->type == ROCKET_ROCKET)
        effect_explosion(world, rocket->pos, 1.0f);
    if (!tune_starts(world, rocket->pos))
        emit_sound(world, SOUND_EXPLOSION_MEDIUM, rocket->pos);
    creature_damage(world, victim, damage);
    splatter(world, creature->pos, 8, spec->decals, spec->decal_reach);
    for (int i = 0; i < 10; i++) {
        rng_skip(world, DRAW_ROCKET, 1);
        effect_smoke(world, rocket->pos, 0.37f);
    }
    detonate(rocket, spec->blast_scale);
}

static void fly(World *world, Crowd *crowd, int slot)
{
    Rocket *rocket = &world->rockets[slot];
    const RocketSpec *spec = rocket_spec(rocket->type);

    rocket->pos = vec_add(rocket->pos, vec_scale(rocket->vel, world->dt));
    if (rocket->type == ROCKET_SEEKER)
        seek(world, rocket, spec);
    else if (vec_length(rocket->vel) < spec->speed_limit)
        rocket->vel = vec_scale(rocket->vel, world->dt * spec->boost + 1.0f);
    rocket->life_timer -= world->dt * spec->burn_rate;
    leave_trail(world, rocket);

    const int victim = crowd_first_touched(crowd, rocket->pos, 8.0f);

    if (victim != NO_SLOT) {
        hit(world, slot, victim);
        crowd_update(crowd, victim);
    }
    if (rocket->life_timer <= 0.0f)
        detonate(rocket, 0.5f); /* Oddity: in place of the hit's blast */
}

static void scorch(World *world, int slot, int victim, Vec2 away)
{
    const Creature *creature = &world->creatures[victim];
    const Damage damage = {
        .amount = world->dt * world->rockets[slot].scale * 700.0f,
        .kind = DAMAGE_EXPLOSION,
        .impulse = vec_scale(vec_normalize(away), 0.1f),
        .cause = cause_of(CAUSE_ROCKET, slot, ROCKET_BLAST),
    };

    creature_damage(world, victim, damage);
    if (creature->health <= 0.0f) {
        effect_decals(world, 2, creature->pos, 0.0f);
        creature_die(world, victim, LEAVE_CORPSE, damage.cause); /* Oddity: a second time */
    }
}

static void swell(World *world, Crowd *crowd, int slot)
{
    Rocket *blast = &world->rockets[slot];

    world->camera.shake_pulses = 4;
    blast->progress += world->dt * 3.0f;
    if (blast->progress > 1.0f) { /* it still does this tick's damage */
        emit_cue(world, CUE_SCORCH, 0, blast->pos, blast->scale);
        slots_remove(&world->active.rockets, slot);
    }

    const float radius = blast->scale * blast->progress * 80.0f;

    FOR_EACH_NEAR (victim, crowd, blast->pos, radius) {
        const Vec2 away = vec_sub(world->creatures[victim].pos, blast->pos);

        if (world->creatures[victim].health > 0.0f && vec_length(away) < radius) {
            scorch(world, slot, victim, away);
            crowd_update(crowd, victim);
        }
    }
}

void rockets_update(World *world, Crowd *crowd)
{
    FOR_EACH_SLOT (slot, &world->active.rockets) {
        if (world->rockets[slot].type == ROCKET_BLAST)
            swell(world, crowd, slot);
        else
            fly(world, crowd, slot);
    }
}
