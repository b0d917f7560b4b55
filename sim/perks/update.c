/* The perks that act on every tick. */
#include "sim/array.h"
#include "sim/effects.h"
#include "sim/error.h"
#include "sim/fmath.h"
#include "sim/perks/perks.h"
#include "sim/player/player.h"
#include "sim/progress.h"
#include "sim/projectiles/projectiles.h"

static void regenerate(World *world)
{
    Player *one = &world->player[0];

    if (!has_perk(world, PERK_REGENERATION) || rng_draw(world, DRAW_PERK) % 2 == 0)
        return;
    FOR_EACH_PLAYER (i, world) { /* Oddity: player one gets everyone's share */
        if (one->health > 0.0f && one->health < MAX_HEALTH)
            one->health = at_most(one->health + world->dt, MAX_HEALTH);
    }
}

static void earn_steadily(World *world)
{
    world->perks.lean_mean_timer -= world->dt;
    if (world->perks.lean_mean_timer < 0.0f) {
        world->perks.lean_mean_timer = 0.25f;
        world->player[0].experience += 10 * world->perks.counts[PERK_LEAN_MEAN_EXP_MACHINE];
    }
}

static void count_down(World *world, Player *player)
{
    if (has_perk(world, PERK_DEATH_CLOCK)) {
        player_set_health(world, player, run_down(player->health, world->dt * 3.33333325f),
                          cause_perk(PERK_DEATH_CLOCK));
    }
    player->shield_timer = run_down(player->shield_timer, world->dt);
    player->fire_bullets_timer = run_down(player->fire_bullets_timer, world->dt);
    player->speed_bonus_timer = run_down(player->speed_bonus_timer, world->dt);
}

static void kindle(World *world, Creature *creature)
{
    static const float intensities[] = {0.8f, 0.6f, 0.4f, 0.3f, 0.2f};

    creature->dot_tick_timer -= world->dt;
    if (!(creature->dot_tick_timer < 0.0f))
        return;
    creature->dot_tick_timer = 0.5f;
    emit_shooter(world, &world->player[0], WEAPON_NONE);
    for (int i = 0; i < COUNT_OF(intensities); i++) {
        flame_spawn(world, creature->pos, rng_steps(world, DRAW_PERK, 628, 0.01f), intensities[i],
                    FLAME_FLAME);
    }
    effect_decals(world, 1, creature->pos, 0.0f);
}

static void stare(World *world)
{
    Player *one = &world->player[0];
    const bool holds = has_perk(world, PERK_EVIL_EYES), burns = has_perk(world, PERK_PYROKINETIC);
    Crowd crowd;

    crowd_begin(&crowd, world);

    const int slot = holds || burns ? crowd_first_touched(&crowd, one->aim, 12.0f) : NO_SLOT;

    one->evil_eyes_target = holds ? slot : NO_SLOT;
    if (burns && slot != NO_SLOT)
        kindle(world, &world->creatures[slot]);
}

/* Oddity: the victim may be a corpse, which pays again. */
static void strike_at_random(World *world)
{
    for (int tries = 0; tries < 11; tries++) {
        const int slot = rng_draw(world, DRAW_PERK) % (MAX_CREATURES - 1);
        Creature *creature = &world->creatures[slot];

        if (slots_has(&world->active.creatures, slot)) {
            creature->health = -1.0f;
            creature->death_timer -= world->dt * 20.0f;
            progress_reward(world, creature);
            emit_creature_event(world, EVENT_KILL, slot, creature->reward_value,
                                cause_perk(PERK_JINXED));
            emit_sound(world, SOUND_JINXED_KILL, creature->pos);
            return;
        }
    }
}

static void jinx(World *world)
{
    Player *one = &world->player[0];
    float *timer = &world->perks.jinxed_timer;

    if (*timer >= 0.0f)
        *timer -= world->dt;
    if (!(*timer < 0.0f && has_perk(world, PERK_JINXED)))
        return;
    if (rng_draw(world, DRAW_PERK) % 10 == 3) {
        player_set_health(world, one, one->health - 5.0f, cause_perk(PERK_JINXED));
        effect_decals(world, 2, one->pos, 0.0f);
    }
    *timer = rng_steps(world, DRAW_PERK, 20, 0.1f) + *timer + 2.0f;
    if (!(world->freeze_timer > 0.0f))
        strike_at_random(world);
}

void perks_update(World *world)
{
    regenerate(world);
    earn_steadily(world);
    FOR_EACH_PLAYER (i, world)
        count_down(world, &world->player[i]);
    stare(world);
    jinx(world);
}
