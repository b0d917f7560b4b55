/* A player losing health. */
#include "sim/creatures/creatures.h"
#include "sim/effects.h"
#include "sim/fmath.h"
#include "sim/player/player.h"

void player_set_health(World *world, Player *player, float health, Cause cause)
{
    const float before = player->health;

    player->health = health;
    if (health < before)
        emit_player_harm(world, EVENT_HURT, player, before - health, cause);
    if (before > 0.0f && health <= 0.0f)
        emit_player_harm(world, EVENT_DEATH, player, before - health, cause);
}

static bool dodges(World *world)
{
    if (has_perk(world, PERK_NINJA))
        return rng_draw(world, DRAW_HURT) % 3 == 0;
    return has_perk(world, PERK_DODGER) && rng_draw(world, DRAW_HURT) % 5 == 0;
}

static float health_after(World *world, const Player *player, float damage)
{
    if (has_perk(world, PERK_HIGHLANDER))
        return rng_draw(world, DRAW_HURT) % 10 == 0 ? 0.0f : player->health;
    return player->health - (has_perk(world, PERK_THICK_SKINNED) ? 0.666f * damage : damage);
}

static void cry_out(World *world, Player *player, bool already_dead)
{
    /* Oddity: exactly zero is fatal but only hurts, so Highlander sets off no Final Revenge. */
    if (!(player->health < 0.0f)) {
        effect_random_sound(world, DRAW_HURT, SOUND_PAIN, player->pos);
        return;
    }
    player->death_timer -= world->dt * 28.0f;
    if (already_dead)
        return;
    if (has_perk(world, PERK_FINAL_REVENGE)) {
        effect_explosion(world, player->pos, 1.8f);
        creatures_shockwave(world, player->pos, 512.0f, cause_perk(PERK_FINAL_REVENGE));
    } else {
        effect_random_sound(world, DRAW_HURT, SOUND_DEATH, player->pos);
    }
}

static void stagger(World *world, Player *player, float damage)
{
    if (!has_perk(world, PERK_UNSTOPPABLE)) {
        player->heading += rng_jitter(world, DRAW_HURT, 100, 0.04f);
        player->spread_heat = at_most(player->spread_heat + damage * 0.01f, MAX_SPREAD);
    }
    if (player->health <= 20.0f && (rng_draw(world, DRAW_HURT) & 7) == 3)
        player->low_health_timer = 0.0f; /* starts the bleeding */
}

void player_hurt(World *world, Player *player, float damage, Cause cause)
{
    if (has_perk(world, PERK_DEATH_CLOCK))
        return;
    if (has_perk(world, PERK_TOUGH_RELOADER) && player->weapon.reload_active)
        damage *= 0.5f;
    world->survival.damage_seen = true;
    if (player->shield_timer > 0.0f)
        return;

    const bool already_dead = world->player[0].health <= 0.0f; /* Oddity: whoever is hurt */
    const bool dodged = dodges(world);

    if (!dodged)
        player_set_health(world, player, health_after(world, player, damage), cause);
    cry_out(world, player, already_dead);
    if (!dodged && !already_dead)
        stagger(world, player, damage);
}
