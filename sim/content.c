/* The tables that more than one part of the game reads. */
#include "sim/content.h"

#include "sim/array.h"
#include "sim/error.h"

static const WeaponSpec weapons[] = {
#include "data/weapons.rows"
};

static const ProjectileSpec projectiles[] = {
#include "data/projectiles.rows"
};

static const RocketSpec rockets[] = {
#include "data/rockets.rows"
};

static const FlameSpec flames[] = {
#include "data/flames.rows"
};

static const BonusSpec bonuses[] = {
    [BONUS_NONE] = {.name = "none", .title = "None", .description = ""},
#include "data/bonuses.rows"
};

static const PerkSpec perks[] = {
    [PERK_NONE] = {.name = "none", .title = "None", .description = "", .min_unlocked = -1},
#include "data/perks.rows"
};

static const QuestSpec quests[] = {
#include "data/quests.rows"
};

static const TemplateSpec templates[] = {
#include "data/templates.rows"
};

/* A row exists if its `mark`, a column that no real row leaves at zero, is set. */
#define ROW_OR(table, id, mark, fallback) \
    (&(table)[(id) >= 0 && (id) < COUNT_OF(table) && (table)[id].mark != 0 ? (id) : (fallback)])

const WeaponSpec *weapon_spec(int32_t id)
{
    return ROW_OR(weapons, id, name, WEAPON_NONE);
}

const ProjectileSpec *projectile_spec(int32_t type)
{
    return ROW_OR(projectiles, type, hit_radius, WEAPON_NONE);
}

bool projectile_type_exists(int32_t type)
{
    return projectile_spec(type) != projectile_spec(WEAPON_NONE);
}

const RocketSpec *rocket_spec(int32_t type)
{
    return ROW_OR(rockets, type, name, ROCKET_ROCKET);
}

const FlameSpec *flame_spec(int32_t style)
{
    return ROW_OR(flames, style, name, FLAME_FLAME);
}

const BonusSpec *bonus_spec(int32_t id)
{
    return ROW_OR(bonuses, id, name, BONUS_NONE);
}

const PerkSpec *perk_spec(int32_t id)
{
    return ROW_OR(perks, id, name, PERK_NONE);
}

const QuestSpec *quest_spec(int32_t ordinal)
{
    return ROW_OR(quests, ordinal, name, QUEST_LAND_HOSTILE);
}

const TemplateSpec *template_spec(int32_t id)
{
    return ROW_OR(templates, id, name, TEMPLATE_LEFTOVER_ALIEN);
}
