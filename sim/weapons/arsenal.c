/* Which weapons can be had, and handing them out. */
#include "sim/emit.h"
#include "sim/fmath.h"
#include "sim/queries.h"
#include "sim/quests/quests.h"
#include "sim/rng.h"
#include "sim/weapons/weapons.h"

enum { SPLITTER_UNLOCK = QUEST_THE_END_OF_ALL, RANDOM_WEAPONS = 33 };

static bool is_unlocked_by_quest(const SimSettings *settings, int32_t weapon)
{
    const bool basic = weapon == WEAPON_ASSAULT_RIFLE || weapon == WEAPON_SHOTGUN ||
                       weapon == WEAPON_SUBMACHINE_GUN;

    for (int32_t quest = 1; quest <= settings->unlocked; quest++) {
        if (quest_spec(quest)->unlock_weapon == weapon)
            return true;
    }
    return basic && settings->mode == SIM_SURVIVAL;
}

bool weapon_is_available(const SimSettings *settings, int32_t weapon)
{
    switch (weapon_spec(weapon)->source) {
    case SOURCE_START:
        return true;
    case SOURCE_QUEST:
        return is_unlocked_by_quest(settings, weapon);
    case SOURCE_HARDCORE:
        return settings->unlocked_hardcore >= SPLITTER_UNLOCK;
    default:
        return false;
    }
}

int32_t weapon_pick_random(World *world)
{
    for (;;) {
        int32_t weapon = rng_draw(world, DRAW_WEAPON) % RANDOM_WEAPONS + 1;

        if (world->weapon_usage[weapon] != 0 && rng_draw(world, DRAW_WEAPON) % 2 == 0)
            weapon = rng_draw(world, DRAW_WEAPON) % RANDOM_WEAPONS + 1;
        if (weapon_is_available(&world->settings, weapon) &&
            !(weapon == WEAPON_ION_CANNON && quest_is(world, QUEST_THE_GATHERING)))
            return weapon;
    }
}

static float clip_size(const World *world, int32_t id)
{
    int32_t rounds = weapon_row(world, id)->clip_size;

    if (has_perk(world, PERK_AMMO_MANIAC))
        rounds += rounds < 4 ? 1 : rounds / 4;
    if (has_perk(world, PERK_MY_FAVOURITE_WEAPON))
        rounds += 2;
    return (float)rounds;
}

void weapon_assign(World *world, Player *player, int32_t id)
{
    Weapon *weapon = &player->weapon;

    weapon->id = id >= 0 && id < WEAPON_IDS ? id : WEAPON_NONE; /* a poked bonus holds anything */
    world->weapon_usage[weapon->id]++;
    weapon->ammo = weapon->clip_size = clip_size(world, id);
    weapon->shot_cooldown = weapon->reload_timer = 0.0f;
    emit_player_event(world, EVENT_WEAPON, player, weapon->id);
    emit_sound(world, weapon_row(world, id)->reload_sound, player->pos);
}

static void refit(const World *world, Weapon *weapon)
{
    const bool full = weapon->ammo >= weapon->clip_size;

    weapon->clip_size = clip_size(world, weapon->id);
    weapon->ammo = full ? weapon->clip_size : at_most(weapon->ammo, weapon->clip_size);
}

void weapons_refit_clips(World *world, int32_t id)
{
    for (Player *player = world->player; player < world->player + SIM_MAX_PLAYERS; player++) {
        if (player->weapon.id == id)
            refit(world, &player->weapon);
        if (player->alt_weapon.id == id)
            refit(world, &player->alt_weapon);
    }
}

bool weapon_is_unearned(const World *world, int32_t weapon)
{
    if (weapon == WEAPON_SPLITTER_GUN)
        return world->unlocked_hardcore < SPLITTER_UNLOCK;
    return weapon_row(world, weapon)->source == SOURCE_SECRET &&
           weapon != world->survival.weapon_guard_id;
}

void weapons_confiscate_unearned(World *world)
{
    for (int i = 0; i < SIM_MAX_PLAYERS; i++) { /* Oddity: both, even in a one-player run */
        if (weapon_is_unearned(world, world->player[i].weapon.id))
            weapon_assign(world, &world->player[i], WEAPON_PISTOL);
    }
}
