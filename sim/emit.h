/* Writing to the journal. */
#pragma once

#include "sim/world.h"

static inline Cause cause_of(CauseKind kind, int32_t slot, int32_t id)
{
    const bool is_shot = kind == CAUSE_ROCKET || kind == CAUSE_FLAME;

    return (Cause){(int16_t)kind, (int16_t)slot, (int16_t)id, (int16_t)(is_shot ? slot : NO_SLOT)};
}

static inline Cause cause_none(void)
{
    return cause_of(CAUSE_NONE, NO_SLOT, 0);
}

static inline Cause cause_perk(PerkId perk)
{
    return cause_of(CAUSE_PERK, NO_SLOT, (int32_t)perk);
}

static inline Cause cause_projectile(const World *world, const Projectile *projectile)
{
    return (Cause){CAUSE_PROJECTILE, (int16_t)projectile->owner_id, (int16_t)projectile->type,
                   (int16_t)(projectile - world->projectiles)};
}

/* For CAUSE_BITE, CAUSE_DEN and CAUSE_KILL. */
static inline Cause cause_creature(const World *world, CauseKind kind, const Creature *creature)
{
    return cause_of(kind, (int32_t)(creature - world->creatures), creature->type);
}

/* No first phase makes an event or a draw, so one at phase 0 is an edit's. */
static inline int16_t phase_now(const World *world)
{
    return (int16_t)(world->phase > 0 ? world->phase : PHASE_EDIT);
}

/* Each makes an event, for the caller to add to and to emit(). */
static inline Event event_at(const World *world, EventKind kind, int32_t id, Vec2 pos)
{
    return (Event){(int16_t)kind, phase_now(world),           NO_PLAYER, NO_SLOT,
                   cause_none(),  .template_id = NO_TEMPLATE, .id = id,  .pos = pos};
}

static inline Event event_of_player(const World *world, EventKind kind, const Player *player,
                                    int32_t id)
{
    Event event = event_at(world, kind, id, player->pos);

    event.player = (int16_t)(player - world->player);
    return event;
}

/* Nothing is said of a player who is not in the run, though the rules go on hurting them. */
void emit(World *world, const Event *event);

void emit_event(World *world, EventKind kind, int32_t id, Vec2 pos);
void emit_player_event(World *world, EventKind kind, const Player *player, int32_t id);
void emit_player_harm(World *world, EventKind kind, const Player *player, float amount,
                      Cause cause);
void emit_creature_event(World *world, EventKind kind, int slot, float amount, Cause cause);
void emit_spawn(World *world, int slot, int32_t template_id, Cause maker);

/* Says whose the launches from here on are. NULL is no player's. */
static inline void emit_shooter(World *world, const Player *player, int32_t weapon)
{
    world->journal.shooter =
        (Shooter){(int16_t)(player ? player - world->player : NO_PLAYER), (int16_t)weapon};
}

/* For a projectile, a rocket or a flame that has been given the journal's shooter. */
void emit_launch(World *world, Cause shot, Vec2 pos);

void emit_cue(World *world, CueKind kind, int32_t id, Vec2 pos, float size);

static inline void emit_sound(World *world, SoundId sound, Vec2 pos)
{
    emit_cue(world, CUE_SOUND, (int32_t)sound, pos, 0.0f);
}

/* A tick begins by dropping what the last one did, and ends by sealing what it did itself. */
void journal_begin_tick(Journal *journal);
void journal_end_tick(Journal *journal);
