/* A bonus counts for more the nearer it is, which draws lines to it, but never for all it gives. */
#include "search/model/pickings.h"

#include "search/model/workload.h"
#include "sim/queries.h"

#define HOVER_SECONDS 0.65f /* that Telekinetic takes */
#define HOVER_RADIUS 24.0f
#define PICK_UP_RADIUS 26.0f

#define HOVER_PRICE 2.1f /* in seconds of walking, since it stops the gun */
#define BEST_CHANCE 0.7f
#define HALF_CHANCE_SECONDS 2.3f

static const float credits[BONUS_IDS] = {
    [BONUS_FIRE_BULLETS] = 3.5f, [BONUS_WEAPON_POWER_UP] = 2.4f, [BONUS_SHOCK_CHAIN] = 1.7f,
    [BONUS_NUKE] = 0.84f,        [BONUS_REFLEX_BOOST] = 0.7f,    [BONUS_FIREBLAST] = 0.24f,
};

static float seconds_to_collect(const Bonus *bonus, const World *world, const Player *player)
{
    const float speed = WALK_SPEED * (player->weapon.id == WEAPON_MEAN_MINIGUN ? 0.4f : 1.0f) *
                        (player->speed_bonus_timer > 0.0f ? 1.5f : 1.0f);
    const float walk = (vec_distance(bonus->pos, player->pos) - PICK_UP_RADIUS) / speed;

    if (!has_perk(world, PERK_TELEKINETIC))
        return walk;

    const bool aimed_at = vec_is_shorter(vec_sub(bonus->pos, player->aim), HOVER_RADIUS);
    const float hovered = aimed_at ? (float)player->hover_ms / 1000.0f : 0.0f;

    return at_most(walk, HOVER_PRICE * (HOVER_SECONDS - hovered));
}

static void add_bonus(Pickings *pickings, const Bonus *bonus, float chance)
{
    switch (bonus->bonus_id) {
    case BONUS_POINTS:
        pickings->points += (float)bonus->amount * chance;
        break;
    case BONUS_DOUBLE_EXPERIENCE:
        pickings->doubling += 6.0f * chance;
        break;
    case BONUS_MEDIKIT:
        pickings->healing += 10.0f * chance;
        break;
    case BONUS_FREEZE:
        pickings->freeze = chance;
        break;
    case BONUS_WEAPON:
        pickings->weapon = bonus->amount;
        pickings->weapon_chance = chance;
        break;
    default:
        pickings->credit += credits[bonus->bonus_id] * chance;
    }
}

Pickings pickings_find(const World *world, const Player *player)
{
    Pickings pickings = {0};

    for (const Bonus *bonus = world->bonuses; bonus < world->bonuses + MAX_BONUSES; bonus++) {
        if (!bonus_is_lying(bonus))
            continue;

        const float seconds = at_least(seconds_to_collect(bonus, world, player), 0.0f);

        if (seconds < bonus->time_left)
            add_bonus(&pickings, bonus, BEST_CHANCE / (1.0f + seconds / HALF_CHANCE_SECONDS));
    }
    return pickings;
}
