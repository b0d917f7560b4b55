/*
 * Breakpoints and watches. Whether one fires at a tick depends only on that tick and the one
 * before, so a run stops at the same places whichever way it is going.
 */
#pragma once

#include "debug/call.h"
#include "run/scan.h"

typedef enum {
    STOP_CONDITION,
    STOP_WATCH,
    STOP_EVENT,
    STOP_DRAW,
    STOP_DIVERGENCE,
    STOP_PHASE
} StopKind;

typedef struct {
    Expr *expr; /* for the last four kinds, an optional condition */
    int number;
    StopKind kind;
    EventKind event;
    const char *phase; /* by name, as its place in a tick depends on the mode */
    bool once;
    Body commands;

    /* As of the last moment looked at. */
    bool fired;
    Event cause;
    Draw draw;
    Value before, value;
} Stop;

typedef struct {
    LIST(Stop) list;
    int made;
    Scan *echo; /* plays a tick again, for its draws or for events that the journal dropped */
} Stops;

void stops_free(Stops *stops);
void stops_remove(Stops *stops, Stop *stop);
bool stops_have(const Stops *stops, StopKind kind);

/* Notes how things stand at the start of a tick, from which stops_step() can then go on. */
void stops_prime(Call *call, const Moment *moment);

/*
 * Takes the moment to the next tick, or to the next phase if any stop is for a phase, and says
 * whether a stop fires there.
 */
bool stops_step(Call *call, Moment *moment, bool *fired);

/* Says which fired in the last step, and why. */
void stops_report(Call *call);

/* "break on kill if amount > 5": the command that would make it. */
void stop_describe(const Stop *stop, SimError *description);

/* Warns if an expression that is only looked at between ticks names `phase`. */
void warn_of_phase(Call *call, const Expr *expr);
