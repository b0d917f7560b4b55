/*
 * A projectile hits a creature.
 *
 * Oddity: in a full pool, a hit by the last slot that spawns projectiles overwrites the one that is
 * hitting, and carries on with the newcomer. So nothing here keeps a field across a spawn.
 */
#include "sim/creatures/creatures.h"
#include "sim/effects.h"
#include "sim/fmath.h"
#include "sim/projectiles/projectiles.h"

typedef struct {
    int slot, victim;
    Projectile *projectile;
    Creature *creature;
    Vec2 move;
} Hit;

static void show_impact(World *world, const Hit *hit)
{
    emit_cue(world, CUE_IMPACT, hit->projectile->type, hit->projectile->pos, 0.0f);
}

/* The creature owns both halves, so they can hurt players. */
static void split(World *world, const Hit *hit)
{
    const Projectile *p = hit->projectile;

    rng_skip(world, DRAW_SPLITTER_SPARK, 9);
    show_impact(world, hit);
    projectile_spawn(world, p->pos, p->angle - 1.0471976f, WEAPON_SPLITTER_GUN, hit->victim);
    projectile_spawn(world, p->pos, p->angle + 1.0471976f, WEAPON_SPLITTER_GUN, hit->victim);
}

static void draw_blood(World *world, Vec2 pos)
{
    if (has_perk(world, PERK_BLOODY_MESS)) {
        effect_spray(world, (DrawRun){DRAW_HIT, 1}, 8, pos);
        effect_blood(world, 1, pos);
        effect_scatter(world, (DrawRun){DRAW_HIT, 2}, 6, 1, pos, 50.0f);
    } else if (!(world->freeze_timer > 0.0f)) {
        for (int i = 0; i < 2; i++) {
            effect_blood(world, 1, pos);
            if ((rng_draw(world, DRAW_HIT) & 7) == 2)
                effect_blood(world, 1, pos);
        }
    }
}

static void lodge(World *world, Projectile *projectile)
{
    const float depth = rng_steps(world, DRAW_HIT, 4, 1.0f);

    projectile->life_timer = STOPPED;
    projectile->pos = vec_add(projectile->pos, fmath_along(projectile->angle, depth));
}

static void push(World *world, const Hit *hit)
{
    creature_shove(world, hit->victim, vec_scale(hit->move, 3.0f));
}

static void spark(World *world, const Hit *hit)
{
    rng_skip(world, DRAW_ION_SPARK, 4 * projectile_spec(hit->projectile->type)->ion_sparks);
    show_impact(world, hit);
}

static void spark_and_chain(World *world, const Hit *hit)
{
    if (world->shock_chain_links_left > 0 && hit->slot == world->shock_chain_projectile_id) {
        const Vec2 pos = hit->projectile->pos;
        const int next = creature_nearest_other(world, pos, hit->victim, 100.0f);

        world->shock_chain_links_left--;
        projectile_spawn_chain_link(
            world, pos, vec_sub(world->creatures[next].pos, hit->creature->pos), hit->victim);
    }
    spark(world, hit);
}

static void spark_and_boom(World *world, const Hit *hit)
{
    spark(world, hit);
    emit_sound(world, SOUND_SHOCKWAVE, hit->projectile->pos);
}

static void shrink(World *world, const Hit *hit)
{
    rng_skip(world, DRAW_SHRINK_SPARK, 16);
    show_impact(world, hit);
    hit->creature->size *= 0.65f;
    if (hit->creature->size < 16.0f)
        creature_die(world, hit->victim, LEAVE_CORPSE, cause_projectile(world, hit->projectile));
}

static void burst_into_ring(World *world, const Hit *hit)
{
    const float radius = hit->creature->size * 0.5f + 1.0f;

    show_impact(world, hit);
    emit_sound(world, SOUND_EXPLOSION_MEDIUM, hit->projectile->pos);
    emit_sound(world, SOUND_SHOCKWAVE, hit->projectile->pos);
    world->bonus_spawn_guard = true;
    for (int i = 0; i < 12; i++) {
        const float angle = (float)i * 0.5235988f;

        projectile_spawn(world, vec_add(fmath_polar(angle, radius), hit->projectile->pos), angle,
                         WEAPON_PLASMA_RIFLE, OWNER_PLAYER);
    }
    world->bonus_spawn_guard = false;
}

static void infect(World *world, const Hit *hit)
{
    show_impact(world, hit);
    hit->creature->plague_infected = true;
}

static void special_effect(World *world, const Hit *hit)
{
    static void (*const effects[WEAPON_IDS])(World *, const Hit *) = {
        [WEAPON_PULSE_GUN] = push,
        [WEAPON_ION_RIFLE] = spark_and_chain,
        [WEAPON_ION_MINIGUN] = spark,
        [WEAPON_ION_CANNON] = spark_and_boom,
        [WEAPON_SHRINKIFIER_5K] = shrink,
        [WEAPON_PLASMA_CANNON] = burst_into_ring,
        [WEAPON_PLAGUE_SPHREADER_GUN] = infect,
    };
    const int32_t type = hit->projectile->type;

    if (type >= 0 && type < WEAPON_IDS && effects[type])
        effects[type](world, hit);
}

static float damage_at_range(const World *world, const Projectile *projectile)
{
    const float range = at_least(vec_distance(projectile->origin, projectile->pos), 50.0f);

    return (100.0f / range * weapon_row(world, projectile->type)->damage_scale * 30.0f + 10.0f) *
           0.95f;
}

/* A piercing projectile deals its whole pool, and `last_blow` only once that has run out. */
static void wound(World *world, const Hit *hit, float last_blow)
{
    Projectile *projectile = hit->projectile;
    /* Oddity: the x of its direction serves for both axes. */
    const float shove = fmath_along(projectile->angle, projectile->speed_scale).x;
    Damage damage = {
        last_blow, DAMAGE_BULLET, {shove, shove}, cause_projectile(world, hit->projectile)};

    projectile->damage_pool -= 1.0f;
    if (projectile->damage_pool > 0.0f) {
        damage.amount = projectile->damage_pool;
        creature_damage(world, hit->victim, damage);
        projectile->damage_pool -= hit->creature->health; /* Oddity: so overkill adds to it */
    } else {
        creature_damage(world, hit->victim, damage);
        projectile->life_timer = STOPPED;
    }
}

static void streak(World *world, const Hit *hit)
{
    const Vec2 behind = vec_add(hit->creature->pos, vec_scale(vec_normalize(hit->move), 40.0f));

    for (int i = 0; i < 6; i++) {
        if (rng_draw(world, DRAW_HIT) % 100 > 40 && rng_draw(world, DRAW_HIT) % 90 + 10 > 70)
            rng_skip(world, DRAW_HIT, 1);
        rng_skip(world, DRAW_HIT, 1);
        if (world->freeze_timer > 0.0f)
            effect_shards(world, DRAW_HIT, 1, hit->creature->pos);
        rng_skip(world, DRAW_DECAL, 4);
    }
    emit_cue(world, CUE_DECAL, 6, behind, 40.0f);
}

static void stain(World *world, const Hit *hit)
{
    rng_skip(world, DRAW_HIT, 1);
    if (projectile_spec(hit->projectile->type)->streaks) {
        streak(world, hit);
    } else if (world->freeze_timer > 0.0f) {
        effect_shards(world, DRAW_HIT, 1, hit->creature->pos);
    } else {
        effect_scatter(world, (DrawRun){DRAW_HIT, 1}, 3, 4, hit->creature->pos, 25.0f);
    }
}

static void sound_hit(World *world, const Projectile *projectile)
{
    if (tune_starts(world, projectile->pos))
        return;
    if (weapon_row(world, projectile->type)->ammo_class == AMMO_ION)
        emit_sound(world, SOUND_SHOCK_HIT, projectile->pos);
    else
        effect_random_sound(world, DRAW_HIT, SOUND_BULLET_HIT, projectile->pos);
}

void projectile_hit(World *world, int slot, int victim, Vec2 move)
{
    Projectile *projectile = &world->projectiles[slot];
    Creature *creature = &world->creatures[victim];
    const Hit hit = {slot, victim, projectile, creature, move};

    world->journal.shooter = projectile->shooter; /* of any that it breaks into */
    if (has_perk(world, PERK_POISON_BULLETS) && (rng_draw(world, DRAW_HIT) & 7) == 1)
        creature->flags |= FLAG_POISONED;
    if (projectile->type == WEAPON_BLADE_GUN)
        effect_spray(world, (DrawRun){DRAW_HIT, 1}, 8, creature->pos);
    else if (projectile->type == WEAPON_SPLITTER_GUN)
        split(world, &hit);
    draw_blood(world, creature->pos);
    world->shots_hit += creature->death_timer == ALIVE;
    if (!projectile_spec(projectile->type)->pierces)
        lodge(world, projectile);

    const float damage = damage_at_range(world, projectile);

    special_effect(world, &hit);
    if (creature->health > 0.0f)
        wound(world, &hit, damage);
    if (projectile->damage_pool == 1.0f) { /* this is how a dying creature stops a bullet */
        projectile->damage_pool = 0.0f;
        projectile->life_timer = STOPPED;
    }
    stain(world, &hit);
    sound_hit(world, projectile);
}
