/* A command's look at each of a stretch of ticks that have been played, without moving the run. */
#pragma once

#include "debug/call.h"
#include "run/scan.h"

typedef struct {
    int32_t from, to; /* both included */
    int32_t every;
    int phases; /* if not 0, it is just these first phases of the step to the one tick */
} Stretch;

/* Takes "FROM TO", or "FROM..TO", for every tick. */
bool args_stretch(Call *call, Stretch *stretch);

/* The last tick; or between phases, this one so far. */
Stretch stretch_of_now(const Call *call);

/* The scan is at `tick`, with its edits applied. */
typedef bool TickVisitor(Call *call, Scan *scan, int32_t tick, void *context);

/*
 * It takes ScanKeeps bits, and fails if the stretch ends before it starts. A visitor's error is
 * given its tick.
 */
bool stretch_visit(Call *call, Stretch stretch, unsigned keeps, TickVisitor *visit, void *context);
