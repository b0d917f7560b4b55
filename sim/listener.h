/*
 * Hearing all that a tick does, as it does it: every event, however full the journal, and every
 * random number. A World has no pointers, so its listener lies beside it.
 */
#pragma once

#include "sim/world.h"

typedef struct {
    int16_t phase;   /* as an event's */
    int16_t label;   /* a DrawLabel */
    uint32_t number; /* rng_calls and rng_state after it */
    uint32_t state;
} Draw;

/* Either function may be NULL. Neither may touch the world. */
typedef struct {
    void (*event)(void *context, const Event *event);
    void (*draw)(void *context, const Draw *draw);
    void *context;
} Listener;

typedef struct {
    World world;
    const Listener *listener; /* or NULL */
} HeardWorld;

/* What the rules do between these two is heard. The world must not be copied meanwhile. */
static inline void listener_begin(HeardWorld *heard)
{
    heard->world.journal.events_heard = heard->listener && heard->listener->event;
    heard->world.journal.draws_heard = heard->listener && heard->listener->draw;
}

static inline void listener_end(HeardWorld *heard)
{
    heard->world.journal.events_heard = heard->world.journal.draws_heard = false;
}

/* Some draws in a row, all for one purpose. */
typedef struct {
    DrawLabel label;
    int32_t count;
} DrawRun;

/* For the rules to call, only while the journal says that they are heard. */
__attribute__((cold)) void listener_hear_event(const World *world, const Event *event);

/* The draws that are about to be made: `first` and then `second`, `rounds` times over. */
__attribute__((cold)) void listener_hear_draws(const World *world, int32_t rounds, DrawRun first,
                                               DrawRun second);
