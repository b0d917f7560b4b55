/* Choosing perks. */
#include "search/perks.h"

#include "search/dice.h"
#include "sim/bot/bot.h"
#include "sim/queries.h"

#define SECONDS_A_POINT 0.05f /* of health */
#define LEAST_DRAIN 3.0f

enum { VICTORY_MS = 2500, LAST_CALL_MS = 300 };

/* Those that can save more than the second that they cost. */
static const bool shortens_quests[PERK_IDS] = {
    [PERK_URANIUM_FILLED_BULLETS] = true,
    [PERK_BARREL_GREASER] = true,
    [PERK_ANXIOUS_LOADER] = true,
    [PERK_AMMUNITION_WITHIN] = true,
    [PERK_RANDOM_WEAPON] = true,
    [PERK_FASTSHOT] = true,
    [PERK_TELEKINETIC] = true,
    [PERK_BLOODY_MESS] = true,
};

static bool may_cash_in(const World *world)
{
    return perk_is_unlocked(&world->settings, PERK_DEATH_CLOCK) &&
           !has_perk(world, PERK_DEATH_CLOCK);
}

/* What Death Clock, taken now, would leave of a full health when the run ends. */
static float drain_to_come(const World *world)
{
    return (float)(VICTORY_MS + world->run_down_ms - world->quest.transition_timer_ms) / 290.0f;
}

static float health_bonus(const World *world, bool restored, float drain)
{
    float bonus = 0.0f;

    FOR_EACH_PLAYER (i, world) {
        const float own = world->player[i].health;

        bonus += SECONDS_A_POINT * ((restored && own > 0.0f ? 100.0f : own) - drain);
    }
    return bonus;
}

float perks_health_bonus(const World *world, float picks_left)
{
    const bool cleared = quest_is_cleared(world);
    const bool has_time = world->quest.transition_timer_ms < VICTORY_MS - LAST_CALL_MS;

    if (has_perk(world, PERK_DEATH_CLOCK))
        return health_bonus(world, false, cleared ? drain_to_come(world) : 0.0f);
    if (!may_cash_in(world) || !has_time || picks_left < 1.0f)
        return health_bonus(world, false, 0.0f);

    /* A contract that is still to be signed counts for a little less than its two picks. */
    return health_bonus(world, true, LEAST_DRAIN) - 1.0f +
           (has_perk(world, PERK_INFERNAL_CONTRACT) ? 0.0f : 1.6f);
}

float perks_eagerness(const World *world)
{
    if (world->outcome != OUTCOME_RUNNING)
        return 0.0f;
    if (quest_is_cleared(world))
        return may_cash_in(world) ? 0.9f : 0.0f;
    return world->settings.mode == SIM_QUEST ? 0.13f : 0.5f;
}

/* Above 0 for a perk worth picking. */
static float appeal_of(const World *world, int32_t perk, uint32_t whim)
{
    const float fancy = whim_about(whim, perk);

    if (quest_is_cleared(world))
        return perk == PERK_INFERNAL_CONTRACT ? 2.0f : perk == PERK_DEATH_CLOCK ? 1.0f : 0.0f;
    if (perk == PERK_DEATH_CLOCK) /* nothing can be escaped with it */
        return 0.0f;
    if (perk == PERK_BANDAGE && world->player[0].health < 40.0f)
        return 20.0f;
    if (world->settings.mode == SIM_QUEST)
        return shortens_quests[perk] ? 1.0f + fancy : 0.0f;
    return (float)bot_perk_rank(perk) + 16.0f * fancy;
}

int perks_choose(const World *world, uint32_t whim)
{
    float most = 0.0f;
    int best = 0;

    for (int entry = 1; entry <= perk_choices_shown(world); entry++) {
        const float appeal = appeal_of(world, world->perks.choices[entry - 1], whim);

        if (appeal > most) {
            most = appeal;
            best = entry;
        }
    }
    return best;
}

float perks_worth(const World *world)
{
    int ranks = 0;

    for (int32_t perk = 1; perk < PERK_IDS; perk++) {
        if (has_perk(world, perk))
            ranks += bot_perk_rank(perk);
    }
    return 0.15f * (float)ranks;
}
