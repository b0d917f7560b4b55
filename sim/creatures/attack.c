/* What happens between a creature and its prey, from the furthest apart to the closest. */
#include "sim/creatures/internal.h"
#include "sim/effects.h"
#include "sim/player/player.h"
#include "sim/progress.h"
#include "sim/projectiles/projectiles.h"

/* A death by radiation or underfoot skips everything that creature_die() does. */
static void drop_dead(World *world, const Actor *actor, float reward, Cause cause)
{
    actor->self->death_timer -= world->dt;
    emit_creature_event(world, EVENT_KILL, actor->slot, reward, cause);
}

static void irradiate(World *world, const Actor *actor)
{
    Creature *self = actor->self;
    const float dose = (100.0f - actor->distance) * 0.3f;

    self->dot_tick_timer -= world->dt * 1.5f;
    if (!(self->dot_tick_timer < 0.0f && self->health > 0.0f))
        return;
    self->dot_tick_timer = 0.5f;
    self->health -= dose;
    emit_creature_event(world, EVENT_HIT, actor->slot, dose, cause_perk(PERK_RADIOACTIVE));
    if (self->health < 0.0f && self->type == CREATURE_LIZARD) {
        self->health = 1.0f;
    } else if (self->health < 0.0f) {
        progress_reward(world, self);
        drop_dead(world, actor, self->reward_value, cause_perk(PERK_RADIOACTIVE));
    }
    effect_decals(world, 1, self->pos, 0.0f);
}

static void shoot(World *world, const Actor *actor)
{
    Creature *self = actor->self;

    if (self->flags & FLAG_SHOOTS_PLASMA && self->attack_cooldown <= 0.0f) {
        emit_shooter(world, NULL, WEAPON_NONE);
        projectile_spawn(world, self->pos, self->heading, WEAPON_PLASMA_RIFLE, actor->slot);
        self->attack_cooldown += 1.0f;
        emit_sound(world, SOUND_SHOCK_FIRE, self->pos);
    }
    if (self->flags & FLAG_SHOOTS && self->attack_cooldown <= 0.0f) {
        emit_shooter(world, NULL, WEAPON_NONE);
        projectile_spawn(world, self->pos, self->heading, self->ranged_projectile_type,
                         actor->slot);
        self->attack_cooldown += rng_steps(world, DRAW_CREATURE, 4, 0.1f) + self->shot_delay;
        emit_sound(world, SOUND_PLASMAMINIGUN_FIRE, self->pos);
    }
}

static void bump(World *world, const Actor *actor)
{
    Creature *self = actor->self;

    self->pos = vec_sub(self->pos, self->vel);
    if (!(world->energizer_timer > 0.0f && self->max_health < 380.0f))
        return;

    /* It is eaten, and pays once more than a kill does. */
    progress_reward(world, self);
    effect_burst(world, 6, self->pos);
    emit_sound(world, SOUND_BONUS, self->pos);
    world->bonus_spawn_guard = true;
    creature_die(world, actor->slot, LEAVE_NOTHING,
                 cause_of(CAUSE_BONUS, NO_SLOT, BONUS_ENERGIZER));
    world->bonus_spawn_guard = false;
}

static int32_t poison_in_veins(const World *world)
{
    if (has_perk(world, PERK_TOXIC_AVENGER))
        return FLAG_POISONED | FLAG_POISONED_STRONG;
    return has_perk(world, PERK_VEINS_OF_POISON) ? FLAG_POISONED : 0;
}

static void bite(World *world, const Actor *actor)
{
    Creature *self = actor->self;
    const Damage punch = {
        .amount = 25.0f, .kind = DAMAGE_MELEE, .cause = cause_perk(PERK_MR_MELEE)};
    const Cause cause = cause_creature(world, CAUSE_BITE, self);
    const float health = actor->prey->health;

    effect_random_sound(world, DRAW_CREATURE, SOUND_CREATURE_ATTACK, self->pos);
    if (has_perk(world, PERK_MR_MELEE))
        creature_damage(world, actor->slot, punch);
    if (actor->prey->shield_timer <= 0.0f)
        self->flags |= poison_in_veins(world);
    player_hurt(world, actor->prey, self->contact_damage, cause);
    if (!(actor->prey->health < health))
        emit_player_harm(world, EVENT_BITE, actor->prey, 0.0f, cause);
    effect_decals(world, 1, actor->prey->pos, 3.0f);
    self->attack_cooldown += 1.0f;
}

static void touch(World *world, const Actor *actor)
{
    Creature *self = actor->self;

    if (self->size > 16.0f && actor->prey->health > 0.0f && world->energizer_timer <= 0.0f) {
        if (self->attack_cooldown <= 0.0f)
            bite(world, actor);
        if (actor->prey->plaguebearer_active && self->health < PLAGUE_PROOF &&
            world->perks.plaguebearer_infection_count < 50)
            self->plague_infected = true;
    }
    if (self->size <= 30.0f) {
        self->health = 0.0f;
        drop_dead(world, actor, 0.0f, cause_of(CAUSE_TRODDEN, NO_SLOT, 0));
    }
}

void creature_engage(World *world, const Actor *actor)
{
    if (actor->distance < 100.0f && has_perk(world, PERK_RADIOACTIVE))
        irradiate(world, actor);
    if (actor->distance > 64.0f)
        shoot(world, actor);
    if (actor->distance < 20.0f)
        bump(world, actor);
    if (actor->distance < 30.0f)
        touch(world, actor);
}
