/*
 * Breakpoints and watches. Whether one fires at a tick depends only on that tick and the one
 * before, so a run stops at the same ticks whichever way it is going.
 */
#pragma once

#include "debug/call.h"

typedef enum { STOP_CONDITION, STOP_WATCH, STOP_EVENT, STOP_DIVERGENCE } StopKind;

typedef struct {
    Expr *expr; /* for the last two kinds, an optional condition */
    int number;
    StopKind kind;
    EventKind event;

    /* As of the last tick looked at. */
    bool fired;
    Event cause;
    Value before, value;
} Stop;

typedef struct {
    LIST(Stop) list;
    int made;
} Stops;

void stops_free(Stops *stops);

/* Notes how things stand at a moment, from which stops_step() can then go on. */
void stops_prime(Call *call, const Moment *moment);

/* Takes the moment to the next tick, and says whether any stop fires there. */
bool stops_step(Call *call, Moment *moment, bool *fired);

/* Says which fired in the last step, and why. */
void stops_report(Call *call);

/* "break on kill if amount > 5": the command that would make it. */
void stop_describe(const Stop *stop, SimError *description);

/*
 * Finds the latest tick, up to `last`, that a probe picks out; or -1. The run is replayed a span
 * between keyframes at a time, latest first, so no tick is played twice.
 */
typedef struct {
    void (*prime)(Call *call, const Moment *moment, void *context);
    bool (*step)(Call *call, Moment *moment, bool *found, void *context);
    void *context;
} Probe;

bool search_back(Call *call, int32_t last, const Probe *probe, int32_t *tick);
