/* Writing to the journal. */
#include "sim/emit.h"

#include <string.h>

#include "sim/fmath.h"
#include "sim/listener.h"

/* Spawns and hits come in hundreds, and must leave room for the events that explain a death. */
static int event_room(EventKind kind)
{
    if (kind == EVENT_SPAWN || kind == EVENT_HIT)
        return MAX_EVENTS / 2;
    return kind == EVENT_HURT || kind == EVENT_DEATH ? SPARE_EVENT : MAX_EVENTS * 3 / 4;
}

static inline Event *next_place(Journal *journal, EventKind kind)
{
    const bool fits = journal->event_count < event_room(kind);

    journal->events_dropped += !fits;
    return &journal->events[fits ? journal->event_count++ : SPARE_EVENT];
}

static inline void announce(const World *world, const Event *event)
{
    if (world->journal.events_heard)
        listener_hear_event(world, event);
}

void emit(World *world, const Event *event)
{
    if (event->player >= world->settings.players)
        return;
    if (event->kind < EVENT_KINDS)
        *next_place(&world->journal, (EventKind)event->kind) = *event;
    announce(world, event);
}

void emit_event(World *world, EventKind kind, int32_t id, Vec2 pos)
{
    const Event event = event_at(world, kind, id, pos);

    emit(world, &event);
}

void emit_player_event(World *world, EventKind kind, const Player *player, int32_t id)
{
    Event event = event_of_player(world, kind, player, id);

    if (kind == EVENT_SHOT || kind == EVENT_RELOAD || kind == EVENT_WEAPON)
        event.weapon = (int16_t)id;
    emit(world, &event);
}

static inline Shooter shooter_of(const World *world, Cause cause)
{
    if (cause.projectile == NO_SLOT)
        return (Shooter){NO_PLAYER, WEAPON_NONE};
    if (cause.kind == CAUSE_PROJECTILE)
        return world->projectiles[cause.projectile].shooter;
    return cause.kind == CAUSE_ROCKET ? world->rockets[cause.projectile].shooter
                                      : world->flames[cause.projectile].shooter;
}

void emit_player_harm(World *world, EventKind kind, const Player *player, float amount, Cause cause)
{
    Event event = event_of_player(world, kind, player, 0);

    event.amount = amount;
    event.cause = cause;
    event.weapon = shooter_of(world, cause).weapon;
    emit(world, &event);
}

/* It is written in place, as a horde makes hundreds in a tick. */
static inline void record_creature(World *world, EventKind kind, int slot, float amount,
                                   Cause cause, int32_t template_id)
{
    if (slot == OVERFLOW_SLOT)
        return;

    const Creature *creature = &world->creatures[slot];
    const Shooter shooter = shooter_of(world, cause);
    Event *event = next_place(&world->journal, kind);

    event->kind = (int16_t)kind;
    event->phase = phase_now(world);
    event->player = shooter.player;
    event->slot = (int16_t)slot;
    event->cause = cause;
    event->weapon = shooter.weapon;
    event->template_id = (int16_t)template_id;
    event->id = creature->type;
    event->amount = amount;
    event->pos = creature->pos;
    announce(world, event);
}

void emit_creature_event(World *world, EventKind kind, int slot, float amount, Cause cause)
{
    record_creature(world, kind, slot, amount, cause, NO_TEMPLATE);
}

void emit_spawn(World *world, int slot, int32_t template_id, Cause maker)
{
    record_creature(world, EVENT_SPAWN, slot, world->creatures[slot].health, maker, template_id);
}

void emit_launch(World *world, Cause shot, Vec2 pos)
{
    if (!world->journal.events_heard)
        return;

    Event event = event_at(world, EVENT_LAUNCH, shot.id, pos);

    event.cause = shot;
    event.player = world->journal.shooter.player;
    event.weapon = world->journal.shooter.weapon;
    announce(world, &event);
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
    if (journal->event_count > 0 || journal->cue_count > 0) { /* only after an edit */
        memmove(journal->events, journal->events + journal->events_stepped,
                (size_t)journal->event_count * sizeof(Event));
        memmove(journal->cues, journal->cues + journal->cues_stepped,
                (size_t)journal->cue_count * sizeof(Cue));
    }
    journal->events_stepped = journal->cues_stepped = journal->events_dropped = 0;
}

void journal_end_tick(Journal *journal)
{
    memcpy(journal->draws, journal->draws_pending, sizeof journal->draws);
    memset(journal->draws_pending, 0, sizeof journal->draws_pending);
    journal->events_stepped = journal->event_count;
    journal->cues_stepped = journal->cue_count;
}
