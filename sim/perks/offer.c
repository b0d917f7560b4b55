/* The perks on offer at a level-up. */
#include <string.h>

#include "sim/emit.h"
#include "sim/perks/perks.h"
#include "sim/queries.h"
#include "sim/quests/quests.h"
#include "sim/rng.h"

bool perk_may_choose(const World *world)
{
    if (world->settings.mode == SIM_RUSH || world->perks.pending_count <= 0)
        return false;
    FOR_EACH_PLAYER (i, world) {
        if (world->player[i].health > 0.0f)
            return true;
    }
    return false;
}

int perk_choices_shown(const World *world)
{
    if (has_perk(world, PERK_PERK_MASTER))
        return 7;
    return has_perk(world, PERK_PERK_EXPERT) ? 6 : 5;
}

bool perk_is_unlocked(const SimSettings *settings, int32_t perk)
{
    const int32_t needed = perk_spec(perk)->min_unlocked;

    return needed >= 0 && needed <= settings->unlocked;
}

static bool is_eligible(const World *world, PerkId perk)
{
    const PerkSpec *spec = perk_spec(perk);
    const SimSettings *settings = &world->settings;
    const bool festers =
        perk == PERK_POISON_BULLETS || perk == PERK_VEINS_OF_POISON || perk == PERK_PLAGUEBEARER;

    return perk_is_unlocked(settings, perk) && (spec->in_quests || settings->mode != SIM_QUEST) &&
           (spec->in_two_player || settings->players == 1) &&
           (spec->prerequisite == PERK_NONE || has_perk(world, spec->prerequisite)) &&
           !(festers && quest_is_hardcore(world, QUEST_SPIDEROIDS));
}

static PerkId draw_candidate(World *world, const bool eligible[PERK_IDS])
{
    for (int tries = 0; tries < 1000; tries++) {
        const PerkId perk = rng_draw(world, DRAW_PERK) % (PERK_IDS - 1) + 1;

        if (eligible[perk])
            return perk;
    }
    return PERK_INSTANT_WINNER;
}

static bool is_offered(const World *world, PerkId perk, int entries)
{
    for (int i = 0; i < entries; i++) {
        if (world->perks.choices[i] == (int32_t)perk)
            return true;
    }
    return false;
}

/* Standards drop after enough attempts, so that the search ends for a player who has everything. */
static bool accepts(World *world, PerkId perk, int entry, int attempt)
{
    const PerkSpec *spec = perk_spec(perk);

    if (perk == PERK_PYROMANIAC && world->player[0].weapon.id != WEAPON_FLAMETHROWER)
        return false;
    if (spec->death_clock_bars && has_perk(world, PERK_DEATH_CLOCK))
        return false;
    if (spec->rare && (rng_draw(world, DRAW_PERK) & 3) == 1)
        return false;
    if (spec->stackable && attempt > 10000)
        return true;
    return !is_offered(world, perk, entry) &&
           (spec->stackable || !has_perk(world, perk) || attempt >= 30000);
}

static PerkId roll_entry(World *world, const bool eligible[PERK_IDS], int entry)
{
    /* Oddity: this goes by the quest setting, whatever the mode. */
    if (entry == 0 && world->settings.quest == QUEST_HIDDEN_EVIL &&
        !has_perk(world, PERK_MONSTER_VISION))
        return PERK_MONSTER_VISION;
    for (int attempt = 1;; attempt++) {
        const PerkId perk = draw_candidate(world, eligible);

        if (accepts(world, perk, entry, attempt))
            return perk;
    }
}

static void refresh_offer(World *world)
{
    static const int32_t tutorial_offer[PERK_CHOICES] = {
        PERK_SHARPSHOOTER, PERK_LONG_DISTANCE_RUNNER,
        PERK_EVIL_EYES,    PERK_RADIOACTIVE,
        PERK_FASTSHOT,     PERK_FASTSHOT,
        PERK_FASTSHOT,
    };
    bool eligible[PERK_IDS];

    if (!world->perks.choices_dirty)
        return;
    world->perks.choices_dirty = false;
    for (PerkId perk = 0; perk < PERK_IDS; perk++)
        eligible[perk] = is_eligible(world, perk);
    for (int entry = 0; entry < PERK_CHOICES; entry++)
        world->perks.choices[entry] = (int32_t)roll_entry(world, eligible, entry);
    if (world->settings.mode == SIM_TUTORIAL)
        memcpy(world->perks.choices, tutorial_offer, sizeof tutorial_offer);
}

void perks_open_menu(World *world)
{
    if (!world->requests.perk_menu || !perk_may_choose(world))
        return;
    refresh_offer(world);
    emit_player_event(world, EVENT_PERK_MENU, &world->player[0], 0);
}

void perks_pick(World *world, int32_t entry)
{
    if (!perk_may_choose(world) || entry < 1 || entry > perk_choices_shown(world))
        return;
    refresh_offer(world);
    perk_apply(world, world->perks.choices[entry - 1]);
    world->perks.pending_count--;
    world->perks.choices_dirty = true;
}
