/* Damage, rates of fire, and a line on each weapon. */
#include "play/weapon_facts.h"

#include "sim/world.h"

static const char *const advice[WEAPON_IDS] = {
    [WEAPON_PISTOL] = "Slow, but each bullet hits hard. Trade it before the crowds come.",
    [WEAPON_ASSAULT_RIFLE] = "A steady all-rounder. Its aim wanders in a long burst.",
    [WEAPON_SHOTGUN] = "Twelve pellets in a tight cone. Let them come close.",
    [WEAPON_SAWED_OFF_SHOTGUN] = "A wide cone that clears a way out, and does little from afar.",
    [WEAPON_SUBMACHINE_GUN] = "Faster than the rifle, with the same bullet's bite.",
    [WEAPON_GAUSS_GUN] = "Goes through a whole line of creatures, as hard at any range.",
    [WEAPON_MEAN_MINIGUN] = "A torrent of pistol bullets. It slows you, and is long to reload.",
    [WEAPON_FLAMETHROWER] = "A short stream that spills round a crowd, and reaches no further.",
    [WEAPON_PLASMA_RIFLE] = "Heavy bolts at a good pace. They are slow, so lead your target.",
    [WEAPON_MULTI_PLASMA] = "A fan of five bolts, for many creatures rather than one.",
    [WEAPON_PLASMA_MINIGUN] = "Light bolts, each about twice a rifle bullet, as fast as a rifle.",
    [WEAPON_ROCKET_LAUNCHER] = "A big blast on top of the hit. It never hurts you.",
    [WEAPON_SEEKER_ROCKETS] = "Small rockets that find their own target, so you can just run.",
    [WEAPON_PLASMA_SHOTGUN] = "Fourteen bolts at once: nothing near survives. A long reload.",
    [WEAPON_BLOW_TORCH] = "A narrow flame, shorter than the Flamethrower's, that lasts longer.",
    [WEAPON_MINI_ROCKET_SWARMERS] = "The whole clip at once, as seekers that fly off all round.",
    [WEAPON_ROCKET_MINIGUN] = "A stream of small rockets, each with a small blast.",
    [WEAPON_PULSE_GUN] = "Shoves creatures back, never wanders, and reloads in a blink.",
    [WEAPON_JACKHAMMER] = "An automatic shotgun. Keep room for its three-second reload.",
    [WEAPON_ION_RIFLE] = "Each hit leaves a cloud that hurts everything near it.",
    [WEAPON_ION_MINIGUN] = "Many small ion clouds, which add up in a crowd.",
    [WEAPON_ION_CANNON] = "A slow ball, and a huge cloud where it lands. Aim at the thick of them.",
    [WEAPON_SHRINKIFIER_5K] =
        "Each hit shrinks a creature by a third, until it is too small to live.",
    [WEAPON_BLADE_GUN] = "Slow blades that cut on through whatever they kill.",
    [WEAPON_PLASMA_CANNON] = "Bursts into a ring of twelve bolts where it hits.",
    [WEAPON_SPLITTER_GUN] = "Each hit splits the shot in two, and the halves can hit you.",
    [WEAPON_GAUSS_SHOTGUN] = "Six piercing shots at once. It ends a column, four times a clip.",
    [WEAPON_ION_SHOTGUN] = "Eight ion shots at once, which leave a wall of cloud.",
};

const char *weapon_advice(int32_t weapon)
{
    const char *line = weapon >= 0 && weapon < WEAPON_IDS ? advice[weapon] : NULL;

    return line ? line : "No creature drops this one.";
}

static const WeaponRow *row_of(const World *world, int32_t weapon)
{
    return world ? weapon_row(world, weapon) : &weapon_spec(weapon)->row;
}

/* A piercing shot deals what is left of its pool, whatever the range. */
static float projectile_damage(const World *world, int32_t type)
{
    const float pool = projectile_spec(type)->damage_pool;

    if (pool > 1.0f)
        return pool - 1.0f;
    return (3000.0f / WEAPON_FACTS_RANGE * row_of(world, type)->damage_scale + 10.0f) * 0.95f;
}

/* It has about three quarters of its two seconds of fuel left. */
static float rocket_damage(int32_t type)
{
    return rocket_spec(type)->base_damage + 1.5f * rocket_spec(type)->fuel_damage;
}

float weapon_damage(const World *world, int32_t weapon)
{
    const WeaponRow *spec = row_of(world, weapon);

    switch (spec->family) {
    case FAMILY_SINGLE:
        return projectile_damage(world, spec->shot_type);
    case FAMILY_PELLETS:
        return (float)spec->shots * projectile_damage(world, spec->shot_type);
    case FAMILY_FAN:
        return 3.0f * projectile_damage(world, WEAPON_PLASMA_RIFLE) +
               2.0f * projectile_damage(world, WEAPON_PLASMA_MINIGUN);
    case FAMILY_ROCKET:
        return rocket_damage(spec->shot_type);
    case FAMILY_SWARM:
        return (float)spec->clip_size * rocket_damage(spec->shot_type);
    case FAMILY_FLAME:
        return 8.0f; /* ten times its intensity, which fades as it flies */
    default:
        return 0.0f;
    }
}

/* The cooldown is counted down as the rules count it, where rounding can cost a whole tick. */
float weapon_rate(const World *world, int32_t weapon)
{
    float left = row_of(world, weapon)->shot_cooldown;
    int ticks = 0;

    do {
        left -= 1.0f / TICKS_PER_SECOND;
        ticks++;
    } while (left > 0.0f);
    return TICKS_PER_SECOND / (float)ticks;
}

/* The last shot's cooldown runs during the reload. */
float weapon_dps(const World *world, int32_t weapon)
{
    const WeaponRow *spec = row_of(world, weapon);
    const float shots = spec->family == FAMILY_SWARM
                            ? 1.0f
                            : (float)spec->clip_size / fmaxf(spec->ammo_cost, 1e-6f);
    const float gap = 1.0f / weapon_rate(world, weapon);

    return shots * weapon_damage(world, weapon) /
           (fmaxf(shots - 1.0f, 0.0f) * gap + fmaxf(gap, spec->reload_time));
}

Phrase weapon_comparison(const World *world, int32_t offered, int32_t held)
{
    if (offered == held)
        return phrase("as held");
    if (weapon_dps(world, held) <= 0.0f)
        return phrase("%.0f dps", weapon_dps(world, offered));

    const float ratio = weapon_dps(world, offered) / weapon_dps(world, held);

    return ratio >= 2.0f ? phrase("x%.1f dps", ratio)
                         : phrase("%+.0f%% dps", (ratio - 1.0f) * 100.0f);
}
