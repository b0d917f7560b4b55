/* What a perk does at the moment it is taken. */
#include "sim/effects.h"
#include "sim/fmath.h"
#include "sim/perks/perks.h"
#include "sim/player/player.h"
#include "sim/weapons/weapons.h"

static void instant_winner(World *world)
{
    world->player[0].experience += 2500;
}

static void grim_deal(World *world)
{
    Player *one = &world->player[0];

    one->experience += to_int(fmath_scale_int(one->experience, 0.18f));
    player_set_health(world, one, -1.0f, cause_perk(PERK_GRIM_DEAL));
}

static void plaguebearer(World *world)
{
    world->player[0].plaguebearer_active = true;
}

static void ammo_maniac(World *world)
{
    FOR_EACH_PLAYER (i, world)
        weapon_assign(world, &world->player[i], world->player[i].weapon.id);
}

static void fatal_lottery(World *world)
{
    if (rng_draw(world, DRAW_PERK) % 2 == 0)
        world->player[0].experience += 10000;
    else
        player_set_health(world, &world->player[0], -1.0f, cause_perk(PERK_FATAL_LOTTERY));
}

static void random_weapon(World *world)
{
    Player *one = &world->player[0];
    int32_t weapon = WEAPON_PISTOL;

    for (int picks = 0; picks < 100 && (weapon == WEAPON_PISTOL || weapon == one->weapon.id);
         picks++)
        weapon = weapon_pick_random(world);
    weapon_assign(world, one, weapon);
}

static void infernal_contract(World *world)
{
    world->perks.pending_count += 3;
    world->player[0].level += 3;
    for (int i = 0; i < SIM_MAX_PLAYERS; i++) { /* Oddity: both, even in a one-player run */
        if (world->player[i].health > 0.0f)
            player_set_health(world, &world->player[i], 0.1f, cause_perk(PERK_INFERNAL_CONTRACT));
    }
}

static void take_share_of_health(World *world, Player *player, float share, PerkId perk)
{
    player_set_health(world, player, player->health - player->health * share, cause_perk(perk));
}

static void thick_skinned(World *world)
{
    FOR_EACH_PLAYER (i, world) {
        if (world->player[i].health > 0.0f)
            take_share_of_health(world, &world->player[i], 0.33333334f, PERK_THICK_SKINNED);
    }
}

/* The creatures start to fall with their health intact, so they pay nothing. */
static void breathing_room(World *world)
{
    FOR_EACH_PLAYER (i, world)
        take_share_of_health(world, &world->player[i], 0.6666667f, PERK_BREATHING_ROOM);
    FOR_EACH_SLOT (slot, &world->active.creatures)
        world->creatures[slot].death_timer -= world->dt;
    world->bonus_spawn_guard = false;
}

static void death_clock(World *world)
{
    world->perks.counts[PERK_REGENERATION] = world->perks.counts[PERK_GREATER_REGENERATION] = 0;
    FOR_EACH_PLAYER (i, world) {
        if (world->player[i].health > 0.0f)
            player_set_health(world, &world->player[i], MAX_HEALTH, cause_perk(PERK_DEATH_CLOCK));
    }
}

static void my_favourite_weapon(World *world)
{
    FOR_EACH_PLAYER (i, world)
        world->player[i].weapon.clip_size += 2.0f;
}

/* Oddity: it multiplies where it was meant to add, and the dead too. */
static void bandage(World *world)
{
    FOR_EACH_PLAYER (i, world) {
        Player *player = &world->player[i];
        const float healed = player->health * (rng_steps(world, DRAW_PERK, 50, 1.0f) + 1.0f);

        player_set_health(world, player, at_most(healed, MAX_HEALTH), cause_perk(PERK_BANDAGE));
        effect_burst(world, 8, player->pos);
    }
}

static void lifeline(World *world)
{
    FOR_EACH_SLOT (slot, &world->active.creatures) {
        const Creature *creature = &world->creatures[slot];

        if (slot % 2 == 1 && creature->health <= 500.0f && !(creature->flags & FLAG_DEN)) {
            slots_remove(&world->active.creatures, slot);
            effect_burst(world, 4, creature->pos);
        }
    }
}

void perk_apply(World *world, PerkId perk)
{
    static void (*const at_once[PERK_IDS])(World *) = {
        [PERK_INSTANT_WINNER] = instant_winner,
        [PERK_GRIM_DEAL] = grim_deal,
        [PERK_PLAGUEBEARER] = plaguebearer,
        [PERK_AMMO_MANIAC] = ammo_maniac,
        [PERK_FATAL_LOTTERY] = fatal_lottery,
        [PERK_RANDOM_WEAPON] = random_weapon,
        [PERK_INFERNAL_CONTRACT] = infernal_contract,
        [PERK_THICK_SKINNED] = thick_skinned,
        [PERK_BREATHING_ROOM] = breathing_room,
        [PERK_DEATH_CLOCK] = death_clock,
        [PERK_MY_FAVOURITE_WEAPON] = my_favourite_weapon,
        [PERK_BANDAGE] = bandage,
        [PERK_LIFELINE_50_50] = lifeline,
    };

    emit_player_event(world, EVENT_PERK, &world->player[0], (int32_t)perk);
    emit_sound(world, SOUND_BONUS, world->player[0].pos);
    world->perks.counts[perk]++;
    if (at_once[perk])
        at_once[perk](world);
}
