/* The perks that go off by themselves, each on a timer of the player's own. */
#include "sim/effects.h"
#include "sim/fmath.h"
#include "sim/player/player.h"
#include "sim/projectiles/projectiles.h"
#include "sim/weapons/weapons.h"

#define MAN_BOMB_INTERVAL 4.0f

/* Runs the perk's timer, and returns whether it has passed `interval`. */
static bool is_due(const World *world, PerkId perk, float *timer, float interval)
{
    *timer = has_perk(world, perk) ? *timer + world->dt : 0.0f;
    return has_perk(world, perk) && *timer > interval;
}

static void man_bomb(World *world, Player *player)
{
    for (int i = 0; i < 8; i++) {
        const float angle =
            (float)i * EIGHTH_TURN + rng_steps(world, DRAW_MAN_BOMB, 50, 0.01f) - 0.25f;

        projectile_spawn(world, player->pos, angle, i % 2 ? WEAPON_ION_RIFLE : WEAPON_ION_MINIGUN,
                         OWNER_PLAYER);
    }
    emit_sound(world, SOUND_EXPLOSION_SMALL, player->pos);
    player->man_bomb_timer -= MAN_BOMB_INTERVAL;
}

static void fire_cough(World *world, Player *player)
{
    const Vec2 muzzle = weapon_muzzle(player);
    const float angle = weapon_spread_angle(world, player, DRAW_FIRE_COUGH);

    projectile_spawn(world, muzzle, angle, WEAPON_FIRE_BULLETS, OWNER_PLAYER);
    effect_smoke(world, muzzle, FIRE_BULLET_SMOKE);
    emit_sound(world, weapon_row(world, WEAPON_FIRE_BULLETS)->shot_sound, muzzle);
    player->fire_cough_timer -= world->perks.fire_cough_interval;
    world->perks.fire_cough_interval = rng_steps(world, DRAW_FIRE_COUGH, 4, 1.0f) + 2.0f;
}

static void hot_tempered(World *world, Player *player)
{
    for (int i = 0; i < 8; i++) {
        projectile_spawn(world, player->pos, (float)i * EIGHTH_TURN,
                         i % 2 ? WEAPON_PLASMA_RIFLE : WEAPON_PLASMA_MINIGUN, OWNER_PLAYER);
    }
    emit_sound(world, SOUND_EXPLOSION_SMALL, player->pos);
    player->hot_tempered_timer -= world->perks.hot_tempered_interval;
    world->perks.hot_tempered_interval = rng_steps(world, DRAW_HOT_TEMPERED, 8, 1.0f) + 2.0f;
}

void player_timed_perks(World *world, Player *player)
{
    const Perks *perks = &world->perks;

    if (is_due(world, PERK_MAN_BOMB, &player->man_bomb_timer, MAN_BOMB_INTERVAL))
        man_bomb(world, player);
    if (is_due(world, PERK_LIVING_FORTRESS, &player->living_fortress_timer, 30.0f))
        player->living_fortress_timer = 30.0f;
    if (is_due(world, PERK_FIRE_CAUGH, &player->fire_cough_timer, perks->fire_cough_interval))
        fire_cough(world, player);
    if (is_due(world, PERK_HOT_TEMPERED, &player->hot_tempered_timer, perks->hot_tempered_interval))
        hot_tempered(world, player);
}
