/* Writing to the journal. */
#include "sim/emit.h"

#include <string.h>

#include "sim/fmath.h"

/* Spawns and hits come in hundreds, and must leave room for the events that explain a death. */
static int event_room(EventKind kind)
{
    if (kind == EVENT_SPAWN || kind == EVENT_HIT)
        return MAX_EVENTS / 2;
    return kind == EVENT_HURT || kind == EVENT_DEATH ? MAX_EVENTS - 1 : MAX_EVENTS * 3 / 4;
}

Event *emit_event(World *world, EventKind kind, int32_t id, Vec2 pos)
{
    Journal *journal = &world->journal;
    const bool fits = journal->event_count < event_room(kind);
    Event *event = &journal->events[fits ? journal->event_count++ : MAX_EVENTS - 1];

    journal->events_dropped += !fits;
    event->kind = (int16_t)kind;
    event->phase = (int16_t)(world->phase > 0 ? world->phase : PHASE_EDIT);
    event->player = NO_PLAYER;
    event->slot = NO_SLOT;
    event->cause = cause_of(CAUSE_NONE, NO_SLOT, 0);
    event->id = id;
    event->amount = 0.0f;
    event->pos = pos;
    return event;
}

Event *emit_player_event(World *world, EventKind kind, const Player *player, int32_t id)
{
    Event *event = emit_event(world, kind, id, player->pos);

    event->player = (int16_t)(player - world->player);
    return event;
}

void emit_creature_event(World *world, EventKind kind, int slot, float amount, Cause cause)
{
    if (slot == OVERFLOW_SLOT)
        return;

    Event *event = emit_event(world, kind, world->creatures[slot].type, world->creatures[slot].pos);

    event->slot = (int16_t)slot;
    event->amount = amount;
    event->cause = cause;
}

static uint32_t hash_word(uint32_t hash, int32_t word)
{
    const uint32_t mixed = (hash ^ (uint32_t)word) * 0x9e3779b1u;

    return mixed ^ mixed >> 15;
}

void emit_cue(World *world, CueKind kind, int32_t id, Vec2 pos, float size)
{
    Journal *journal = &world->journal;
    /* Whole units are as much as anyone can see, and unlike a NaN's bits they are portable. */
    const uint32_t what = hash_word(world->command_hash, to_ms(size) * 8191 + id * 31 + (int)kind);

    world->command_hash = hash_word(what, to_int(pos.x) * 8191 + to_int(pos.y) + 1);
    if (journal->cue_count < MAX_CUES)
        journal->cues[journal->cue_count++] = (Cue){(int16_t)kind, (int16_t)id, pos, size};
}

void journal_begin_tick(Journal *journal)
{
    journal->event_count -= journal->events_stepped;
    journal->cue_count -= journal->cues_stepped;
    memmove(journal->events, journal->events + journal->events_stepped,
            (size_t)journal->event_count * sizeof(Event));
    memmove(journal->cues, journal->cues + journal->cues_stepped,
            (size_t)journal->cue_count * sizeof(Cue));
    journal->events_stepped = journal->cues_stepped = journal->events_dropped = 0;
}

void journal_end_tick(Journal *journal)
{
    memcpy(journal->draws, journal->draws_pending, sizeof journal->draws);
    memset(journal->draws_pending, 0, sizeof journal->draws_pending);
    journal->events_stepped = journal->event_count;
    journal->cues_stepped = journal->cue_count;
}
