/* Starting a run. */
#include "sim/world.h"

#include <string.h>
#include <strings.h>

#include "sim/emit.h"
#include "sim/error.h"
#include "sim/names.h"
#include "sim/quests/quests.h"
#include "sim/rng.h"

_Static_assert((int)QUEST_ARENA == SIM_ARENA, "sim.h and data/quests.tsv agree");

bool settings_take_mode(SimSettings *settings, const char *name, SimError *error)
{
    int32_t mode = SIM_QUEST;

    if (strcasecmp(name, name_of(NAMES_QUEST, QUEST_ARENA)) == 0)
        settings->quest = QUEST_ARENA;
    else if (!name_lookup(NAMES_MODE, name, &mode, error))
        return false;
    settings->mode = (SimMode)mode;
    return true;
}

bool settings_check(const SimSettings *settings, SimError *error)
{
    const int32_t first_quest = settings->mode == SIM_QUEST ? 1 : 0;

    if (!name_of(NAMES_MODE, (int32_t)settings->mode))
        return error_set(error, "there is no mode %d", (int)settings->mode);
    return (settings_are_arena(settings) ||
            error_check_range("quest", settings->quest, first_quest, QUEST_COUNT, error)) &&
           error_check_range("players", settings->players, 1, SIM_MAX_PLAYERS, error) &&
           error_check_range("retries", settings->retries, 0, INT32_MAX, error) &&
           error_check_range("unlocked", settings->unlocked, 0, QUEST_COUNT, error) &&
           error_check_range("unlocked_hardcore", settings->unlocked_hardcore, 0, QUEST_COUNT,
                             error);
}

static void start_player(Player *player, float place)
{
    player->pos = vec(place, place);
    player->health = player->low_health_timer = 100.0f;
    player->death_timer = ALIVE;
    player->size = 48.0f;
    player->speed_multiplier = 2.0f;
    player->level = 1;
    player->evil_eyes_target = NO_SLOT;
    player->weapon.id = player->alt_weapon.id = WEAPON_PISTOL;
    player->weapon.clip_size = player->weapon.ammo = 10.0f; /* Oddity: any later Pistol holds 12 */
    player->weapon.shot_cooldown = 0.8f;
    player->weapon.reload_timer_max = 1.0f;
    player->alt_weapon.clip_size = player->alt_weapon.ammo = 12.0f;
    player->alt_weapon.reload_timer_max = 1.2f;
}

static void start_pools(World *world)
{
    for (int slot = 0; slot < MAX_CREATURES; slot++)
        world->creatures[slot].target_player = slot % world->settings.players;
    for (int slot = 0; slot <= OVERFLOW_SLOT; slot++)
        world->creatures[slot].link_index = NO_SLOT;
    for (int slot = 0; slot < MAX_FLAMES; slot++)
        world->flames[slot].target_id = NO_SLOT;
    for (int den = 0; den < MAX_DENS; den++)
        world->dens[den].owner = NO_SLOT;
}

static void start_tables(World *world)
{
    for (int id = 0; id < WEAPON_ROWS; id++)
        world->weapons[id] = weapon_spec(id)->row;
    for (int id = 0; id < TEMPLATE_IDS; id++)
        world->templates[id] = template_spec(id)->row;
}

static void start_counters(World *world)
{
    world->rng_state = world->settings.seed;
    world->unlocked = world->settings.unlocked;
    world->unlocked_hardcore = world->settings.unlocked_hardcore;
    world->gates.frame_ms = FIXED_FRAME;
    world->run_active = true;
    world->run_down_ms = 500;
    world->perks.choices_dirty = true;
    world->perks.fire_cough_interval = world->perks.hot_tempered_interval = 1.4f;
    world->survival.handout_enabled = true;
    world->survival.weapon_guard_id = WEAPON_PISTOL;
    world->quest.transition_timer_ms = -1;
    world->tutorial.stage = world->tutorial.hint_index = -1;
    world->tutorial.carrier = NO_SLOT;
    world->tutorial.transition_ms = -1000;
}

/* Each later tier that has been completed has a chance to lend its ground. */
static void choose_terrain(World *world)
{
    int tier = 4;

    rng_skip(world, DRAW_TERRAIN, 3);
    while (tier > 1 &&
           (world->unlocked < tier * QUESTS_PER_TIER || (rng_draw(world, DRAW_TERRAIN) & 7) != 3))
        tier--;
    quest_lay_terrain(world, quest_spec((tier - 1) * QUESTS_PER_TIER + 1));
}

void world_start(World *world, const SimSettings *settings)
{
    world_start_under(world, settings, RULES_NEWEST);
}

void world_start_under(World *world, const SimSettings *settings, int32_t rules)
{
    const SimSettings given = *settings; /* they may be the world's own */

    memset(world, 0, sizeof *world);
    world_set_up(world, &given, rules);
}

void world_set_up(World *world, const SimSettings *settings, int32_t rules)
{
    /* Not the padding, so that equal worlds are equal bytes. */
    memcpy(&world->settings, settings, offsetof(SimSettings, hardcore) + sizeof settings->hardcore);
    world->rules = rules;
    if (settings->mode == SIM_TYPO)
        world->settings.players = 1;
    start_tables(world);
    start_counters(world);
    start_pools(world);
    start_player(&world->player[0], 512.0f);
    start_player(&world->player[1], 432.0f);

    rng_skip(world, DRAW_START, 2 + MAX_CREATURES); /* score tags, and animation phases */
    choose_terrain(world);
    if (settings->mode == SIM_QUEST)
        quest_start(world);
    rng_skip(world, DRAW_FRAME, 1);
    journal_end_tick(&world->journal);
}
