/* Writing to the journal. */
#pragma once

#include "sim/world.h"

static inline Cause cause_of(CauseKind kind, int32_t slot, int32_t id)
{
    return (Cause){(int16_t)kind, (int16_t)slot, (int16_t)id};
}

static inline Cause cause_perk(PerkId perk)
{
    return cause_of(CAUSE_PERK, NO_SLOT, (int32_t)perk);
}

/* Each returns the new event, for the caller to add a slot, an amount or a cause to. */
Event *emit_event(World *world, EventKind kind, int32_t id, Vec2 pos);
Event *emit_player_event(World *world, EventKind kind, const Player *player, int32_t id);

void emit_creature_event(World *world, EventKind kind, int slot, float amount, Cause cause);

void emit_cue(World *world, CueKind kind, int32_t id, Vec2 pos, float size);

static inline void emit_sound(World *world, SoundId sound, Vec2 pos)
{
    emit_cue(world, CUE_SOUND, (int32_t)sound, pos, 0.0f);
}

/* A tick begins by dropping what the last one did, and ends by sealing what it did itself. */
void journal_begin_tick(Journal *journal);
void journal_end_tick(Journal *journal);
