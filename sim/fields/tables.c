/* What a weapon's family reads of its row, and what its shots can be. */
#include "sim/fields/tables.h"

#include "sim/error.h"

#define IS_CELL(ref, Row, member) (field_of(ref)->offset == offsetof(Row, member))

static bool fires_projectiles(const WeaponSpec *weapon)
{
    return weapon->family == FAMILY_SINGLE || weapon->family == FAMILY_PELLETS;
}

static bool check_projectile(double type, SimError *error)
{
    return (type >= 0 && type < WEAPON_IDS && projectile_type_exists((int32_t)type)) ||
           error_set(error, "%g is not a weapon with a projectile of its own", type);
}

static bool check_shot_type(const WeaponSpec *weapon, double type, SimError *error)
{
    switch (weapon->family) {
    case FAMILY_SINGLE:
    case FAMILY_PELLETS:
        return check_projectile(type, error);
    case FAMILY_ROCKET:
    case FAMILY_SWARM:
        return type == ROCKET_ROCKET || type == ROCKET_SEEKER || type == ROCKET_MINI_ROCKET ||
               error_set(error, "a rocket's type is 1, 2 or 4, not %g", type);
    case FAMILY_FLAME:
        return (type >= FLAME_FLAME && type <= FLAME_HR_FLAMER) ||
               error_set(error, "a flame's style is 0, 1 or 2, not %g", type);
    default:
        return error_set(error, "no rule reads it");
    }
}

static bool check_own_projectile(int32_t id, const char *cell, SimError *error)
{
    const WeaponSpec *weapon = weapon_spec(id);

    if (projectile_type_exists(id))
        return true;
    if (!fires_projectiles(weapon))
        return error_set(error, "no rule reads it, since %s has no projectile of its own",
                         weapon->name);
    return error_set(error, "no rule reads it; its shots go by weapons[%s].%s",
                     weapon_spec(weapon->shot_type)->name, cell);
}

static bool is_for_pellets(FieldRef ref)
{
    return IS_CELL(ref, WeaponRow, shots) || IS_CELL(ref, WeaponRow, jitter_range) ||
           IS_CELL(ref, WeaponRow, jitter_step) || IS_CELL(ref, WeaponRow, speed_range) ||
           IS_CELL(ref, WeaponRow, speed_base);
}

static bool check_weapon(FieldRef ref, double value, SimError *error)
{
    const WeaponSpec *weapon = weapon_spec(ref.slot);

    if (weapon == weapon_spec(WEAPON_NONE))
        return error_set(error, "there is no weapon %d", ref.slot);
    if (IS_CELL(ref, WeaponRow, damage_scale) || IS_CELL(ref, WeaponRow, travel_budget))
        return check_own_projectile(ref.slot, field_of(ref)->name, error);
    if (IS_CELL(ref, WeaponRow, shot_type))
        return check_shot_type(weapon, value, error);
    if (is_for_pellets(ref) && weapon->family != FAMILY_PELLETS)
        return error_set(error, "no rule reads it, since %s fires no pellets", weapon->name);
    if (IS_CELL(ref, WeaponRow, ammo_cost) && weapon->family == FAMILY_SWARM)
        return error_set(error, "no rule reads it, since a swarm takes the whole clip");
    return true;
}

static bool check_template(FieldRef ref, double value, SimError *error)
{
    return !IS_CELL(ref, TemplateRow, ranged_projectile_type) || value == WEAPON_NONE ||
           check_projectile(value, error);
}

bool tables_accept(FieldRef ref, double value, SimError *error)
{
    char path[FIELD_PATH_SIZE];

    if ((ref.group != GROUP_WEAPONS || check_weapon(ref, value, error)) &&
        (ref.group != GROUP_TEMPLATES || check_template(ref, value, error)))
        return true;
    field_path(ref, path);
    return error_locate(error, "%s", path);
}
