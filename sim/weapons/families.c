/* What leaves the muzzle, by the weapon's family. */
#include "sim/array.h"
#include "sim/effects.h"
#include "sim/error.h"
#include "sim/fmath.h"
#include "sim/projectiles/projectiles.h"
#include "sim/weapons/weapons.h"

static void fire_single(World *world, const Shot *shot)
{
    projectile_spawn(world, shot->muzzle, shot->angle, shot->spec->shot_type, OWNER_PLAYER);
}

static void fire_pellets(World *world, const Shot *shot)
{
    const WeaponRow *spec = shot->spec;

    for (int32_t i = 0; i < spec->shots; i++) {
        const float angle =
            rng_jitter(world, shot->label, spec->jitter_range, spec->jitter_step) + shot->angle;
        const int slot =
            projectile_spawn(world, shot->muzzle, angle, spec->shot_type, OWNER_PLAYER);

        world->projectiles[slot].speed_scale =
            rng_steps(world, shot->label, spec->speed_range, 0.01f) + spec->speed_base;
    }
}

static void fire_fan(World *world, const Shot *shot)
{
    static const struct {
        WeaponId type;
        float offset;
    } bolts[] = {
        {WEAPON_PLASMA_RIFLE, -0.31415927f}, {WEAPON_PLASMA_MINIGUN, -0.5235988f},
        {WEAPON_PLASMA_RIFLE, 0.0f},         {WEAPON_PLASMA_MINIGUN, 0.5235988f},
        {WEAPON_PLASMA_RIFLE, 0.31415927f},
    };

    for (int i = 0; i < COUNT_OF(bolts); i++) {
        projectile_spawn(world, shot->muzzle, shot->angle + bolts[i].offset, bolts[i].type,
                         OWNER_PLAYER);
    }
}

static void fire_rocket(World *world, const Shot *shot)
{
    rocket_launch(world, shot->player, shot->muzzle, shot->angle, shot->spec->shot_type);
}

static void fire_swarm(World *world, const Shot *shot)
{
    const float ammo = shot->player->weapon.ammo;
    const float gap = ammo * 1.0471976f; /* Oddity: with six rounds, this is a full turn */
    float angle = shot->angle - HALF_TURN - gap * ammo * 0.5f;

    for (int32_t n = 0; (float)n < ammo && n < MAX_VOLLEY; n++) {
        rocket_launch(world, shot->player, shot->muzzle, angle, shot->spec->shot_type);
        angle += gap;
    }
}

static void fire_flame(World *world, const Shot *shot)
{
    flame_spawn(world, shot->muzzle, shot->player->aim_heading - QUARTER_TURN, 1.0f,
                shot->spec->shot_type);
}

static void fire_bubble(World *world, const Shot *shot)
{
    flame_spawn(world, shot->muzzle, shot->angle - QUARTER_TURN, 1.0f, FLAME_BUBBLE);
}

float weapon_discharge(World *world, const Shot *shot)
{
    static void (*const families[WEAPON_FAMILIES])(World *, const Shot *) = {
        [FAMILY_SINGLE] = fire_single, [FAMILY_PELLETS] = fire_pellets, [FAMILY_FAN] = fire_fan,
        [FAMILY_ROCKET] = fire_rocket, [FAMILY_SWARM] = fire_swarm,     [FAMILY_FLAME] = fire_flame,
        [FAMILY_BUBBLE] = fire_bubble,
    };
    const WeaponRow *spec = shot->spec;

    if (spec->smoke_small > 0.0f)
        effect_smoke(world, shot->muzzle, spec->smoke_small);
    if (spec->smoke_large > 0.0f)
        effect_smoke(world, shot->muzzle, spec->smoke_large);
    if (families[spec->family])
        families[spec->family](world, shot);
    return spec->family == FAMILY_SWARM ? shot->player->weapon.ammo : spec->ammo_cost;
}
