/* A player's turn, in order. */
#include "sim/effects.h"
#include "sim/fmath.h"
#include "sim/player/player.h"
#include "sim/timing.h"
#include "sim/weapons/weapons.h"

#define NOT_BLEEDING 100.0f

void player_finish_dying(const World *world, Player *player)
{
    player->death_timer -= world->dt * 20.0f;
}

void player_fade_muzzle_flash(const World *world, Player *player)
{
    player->muzzle_flash_alpha =
        at_least(player->muzzle_flash_alpha - (world->dt + world->dt), 0.0f);
}

void player_keep_in_bounds(Player *player)
{
    const float radius = player->size * 0.5f;

    player->pos = vec_clamp(player->pos, radius, ARENA_SIZE - radius);
    player->muzzle_flash_alpha = at_most(player->muzzle_flash_alpha, 0.8f);
}

static void bleed(World *world, Player *player)
{
    if (!(player->health < 20.0f) || player->low_health_timer == NOT_BLEEDING)
        return;
    player->low_health_timer -= world->dt;
    if (player->low_health_timer < 0.0f) {
        effect_blood(world, 3, player->pos);
        effect_random_sound(world, DRAW_BLEED, SOUND_BLOODSPILL, player->pos);
        player->low_health_timer = 1.0f;
    }
}

static void cool_gun(const World *world, Weapon *weapon)
{
    const float cooling = world->weapon_power_up_timer > 0.0f ? world->dt * 1.5f : world->dt;

    weapon->shot_cooldown = at_least(weapon->shot_cooldown - cooling, 0.0f);
}

static void settle_spread(const World *world, Player *player)
{
    if (has_perk(world, PERK_SHARPSHOOTER))
        player->spread_heat = 0.02f;
    else
        player->spread_heat = at_least(player->spread_heat - world->dt * 0.4f, 0.01f);
}

static void aim(const World *world, Player *player, const SimInput *input)
{
    player->aim = vec(input->aim_x, input->aim_y);
    if (input->aim == SIM_AIM_OFFSET)
        player->aim = vec_add(player->aim, player->pos);
    else if (input->aim == SIM_AIM_MOUSE)
        player->aim = vec_sub(player->aim, world->camera.offset);
    player->aim_heading = fmath_heading(player->pos, player->aim);
}

static void walk(World *world, Player *player, const SimInput *input)
{
    const Vec2 start = player->pos;

    timing_enter_movement(world);
    player_move(world, player, input);
    timing_leave_movement(world);
    /* A poked speed can overflow, and nothing could ever touch a player who was nowhere. */
    if (isunordered(player->pos.x, player->pos.y) && !revision_of(world)->overflows)
        player->pos = start;
}

/* All of this happens even if the player dies on the way. */
static void take_turn(World *world, Player *player, const SimInput *input)
{
    const Vec2 start = player->pos;
    const float haste = player->speed_bonus_timer > 0.0f ? 1.0f : 0.0f;

    player->speed_multiplier += haste;
    emit_shooter(world, player, WEAPON_NONE);
    bleed(world, player);
    player_fade_muzzle_flash(world, player);
    cool_gun(world, &player->weapon);
    player_timed_perks(world, player);
    walk(world, player, input);
    settle_spread(world, player);
    weapon_reload(world, player, input, player->pos.x == start.x && player->pos.y == start.y);
    aim(world, player, input);
    weapon_use(world, player, input);
    player->speed_multiplier -= haste;
    player_keep_in_bounds(player);
}

void players_update(World *world)
{
    players_latch_fire(world);
    FOR_EACH_PLAYER (i, world) {
        if (world->player[i].health <= 0.0f)
            player_finish_dying(world, &world->player[i]);
        else
            take_turn(world, &world->player[i], &world->input[i]);
    }
}
