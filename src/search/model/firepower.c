/* The figures come from the rules' tables, so a weapon that has been edited is judged as it is. */
#include "search/model/firepower.h"

#define TICK (1.0f / TICKS_PER_SECOND)
#define BODY_RADIUS 11.0f /* of an ordinary creature, to a bullet */
#define FAR 2000.0f

static float perk_factor(const World *world, PerkId perk, float factor)
{
    return has_perk(world, perk) ? factor : 1.0f;
}

static void load_bullets(Firepower *gun, const World *world, int32_t type)
{
    const ProjectileSpec *bullet = projectile_spec(type);
    const WeaponRow *row = weapon_row(world, type);
    const float strength = perk_factor(world, PERK_URANIUM_FILLED_BULLETS, 2.0f) *
                           perk_factor(world, PERK_BARREL_GREASER, 1.4f) *
                           perk_factor(world, PERK_DOCTOR, 1.2f);

    gun->speed = row->travel_budget * 20.0f * perk_factor(world, PERK_BARREL_GREASER, 2.0f);
    gun->near = row->damage_scale * 28.5f * strength;
    gun->flat = (bullet->pierces ? bullet->damage_pool : 9.5f) * strength;
    if (bullet->pierces)
        gun->crowd *= 1.3f;
    if (bullet->ion_radius > 0.0f) {
        const float cloud = bullet->ion_damage * 0.25f / bullet->fade_rate;

        gun->flat += cloud;
        gun->crowd *= 1.0f + bullet->ion_radius * at_most(cloud, 60.0f) / 3100.0f;
    }
    if (type == WEAPON_PLASMA_CANNON) /* it bursts into a ring */
        gun->crowd *= 4.0f;
}

static void load_pellets(Firepower *gun, int32_t pellets, float scatter)
{
    gun->pellets = (float)pellets;
    gun->focus = BODY_RADIUS / scatter;
    gun->crowd = 1.0f + (float)(pellets - 1) * 0.13f;
}

static void load_rockets(Firepower *gun, int32_t type)
{
    const RocketSpec *rocket = rocket_spec(type);

    gun->flat = rocket->base_damage + rocket->fuel_damage + rocket->blast_scale * 150.0f;
    gun->crowd = 1.0f + rocket->blast_scale * 2.6f;
    gun->speed = 0.3f * (rocket->launch_speed + rocket->speed_limit) + 120.0f;
    gun->range = rocket->speed_limit * (2.0f / rocket->burn_rate - 0.3f);
    gun->goes_beyond = true;
}

static void load_flames(Firepower *gun, int32_t style)
{
    gun->flat = 4.7f;
    gun->speed = 170.0f;
    gun->range = flame_spec(style)->ends_at > 0.0f ? 60.0f : 125.0f;
}

static void load(Firepower *gun, const World *world, const WeaponRow *spec)
{
    switch (spec->family) {
    case FAMILY_PELLETS:
        load_pellets(gun, spec->shots, 0.5f * (float)spec->jitter_range * spec->jitter_step);
        load_bullets(gun, world, spec->shot_type);
        gun->speed *= spec->speed_base + (float)spec->speed_range * 0.005f;
        break;
    case FAMILY_FAN:
        load_pellets(gun, 4, 0.4f);
        load_bullets(gun, world, WEAPON_PLASMA_RIFLE);
        break;
    case FAMILY_SWARM:
        gun->pellets = (float)spec->clip_size;
        load_rockets(gun, spec->shot_type);
        break;
    case FAMILY_ROCKET:
        load_rockets(gun, spec->shot_type);
        break;
    case FAMILY_FLAME:
    case FAMILY_BUBBLE:
        load_flames(gun, spec->shot_type);
        break;
    default:
        load_bullets(gun, world, spec->shot_type);
    }
}

/* A gun can only fire on a tick. */
static float cooldown_of(const World *world, const WeaponRow *spec)
{
    const float seconds = spec->shot_cooldown * perk_factor(world, PERK_FASTSHOT, 0.88f);

    return (float)(to_int(seconds * TICKS_PER_SECOND) + 1) * TICK;
}

static float reload_of(const World *world, const WeaponRow *spec)
{
    return spec->reload_time * perk_factor(world, PERK_FASTLOADER, 0.7f) *
           perk_factor(world, PERK_ANXIOUS_LOADER, 0.4f) *
           perk_factor(world, PERK_AMMUNITION_WITHIN, 0.51f);
}

Firepower firepower_of(const World *world, int32_t weapon, bool fire_bullets)
{
    const WeaponRow *spec = weapon_row(world, weapon);
    Firepower gun = {.pellets = 1.0f, .focus = FAR, .crowd = 1.0f, .range = FAR};

    if (fire_bullets) {
        load_pellets(&gun, spec->pellet_count, 0.15f);
        load_bullets(&gun, world, WEAPON_FIRE_BULLETS);
        gun.interval = cooldown_of(
            world, spec->pellet_count == 1 ? weapon_row(world, WEAPON_FIRE_BULLETS) : spec);
    } else {
        const float cooldown = cooldown_of(world, spec);

        load(&gun, world, spec);
        gun.reload = at_least(reload_of(world, spec) - cooldown, 0.0f);
        gun.interval =
            cooldown + gun.reload * spec->ammo_cost / at_least((float)spec->clip_size, 1.0f);
    }
    gun.speed = at_least(gun.speed, 50.0f);
    gun.flat = at_least(gun.flat, 1.0f);
    return gun;
}
