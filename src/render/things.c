/* Looks and names, by what the world calls things. */
#include "render/things.h"

#define BOSS_HEALTH 400.0f
#define KING_HEALTH 1000.0f /* of the leader of a grid, which is no larger than others */
#define FAINT 0.25f

_Static_assert(LOOK_DEN - LOOK_ZOMBIE == CREATURE_TYPES, "a look for each type of creature");
_Static_assert(LOOK_COUNT - LOOK_BONUS_POINTS == BONUS_IDS - BONUS_POINTS, "and for each bonus");

Look creature_look(const Creature *creature)
{
    if ((creature->flags & (FLAG_DEN | FLAG_LONG_ANIMATION)) == FLAG_DEN)
        return LOOK_DEN;
    return LOOK_ZOMBIE + (uint32_t)creature->type % CREATURE_TYPES;
}

bool creature_is_boss(const Creature *creature)
{
    return (creature->flags & FLAG_DEN) ||
           (creature->max_health >= BOSS_HEALTH && creature->size > BIG_SIZE) ||
           (creature->max_health >= KING_HEALTH && creature->ai_mode == AI_CHASE);
}

bool creature_is_unseen(const World *world, const Creature *creature)
{
    return creature->tint.a < FAINT && !has_perk(world, PERK_MONSTER_VISION);
}

const char *creature_title(const Creature *creature)
{
    static const char *const titles[CREATURE_TYPES] = {
        "Zombie Brute", "Lizard King", "Alien Brute", "Spider Brute", "Great Spider", "Trooper",
    };

    if (creature->flags & FLAG_DEN)
        return creature_look(creature) == LOOK_DEN ? "Nest" : "Zombie Master";
    if (creature->flags & FLAG_SHOOTS_PLASMA)
        return "Spider Boss";
    return titles[(uint32_t)creature->type % CREATURE_TYPES];
}

Look bonus_look(int32_t bonus_id)
{
    const bool known = bonus_id >= BONUS_POINTS && bonus_id < BONUS_IDS;

    return LOOK_BONUS_POINTS + (known ? bonus_id - BONUS_POINTS : 0);
}

void bonus_name(int32_t bonus_id, int32_t amount, char name[BONUS_NAME_SIZE])
{
    if (bonus_id == BONUS_POINTS)
        snprintf(name, BONUS_NAME_SIZE, "%d points", amount);
    else if (bonus_id == BONUS_WEAPON)
        snprintf(name, BONUS_NAME_SIZE, "%s", weapon_spec(amount)->title);
    else
        snprintf(name, BONUS_NAME_SIZE, "%s", bonus_spec(bonus_id)->title);
}

const char *bonus_short_name(int32_t bonus_id)
{
    if (bonus_id == BONUS_DOUBLE_EXPERIENCE)
        return "Double XP";
    return bonus_id == BONUS_WEAPON_POWER_UP ? "Power Up" : bonus_spec(bonus_id)->title;
}
