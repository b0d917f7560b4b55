/* Looking at each of a stretch of ticks that have been played, without moving the run. */
#pragma once

#include "debug/call.h"

typedef struct {
    int32_t from, to; /* both included */
    int32_t every;
} Stretch;

/* Takes "FROM TO", or "FROM..TO", for every tick. */
bool args_stretch(Call *call, Stretch *stretch);

typedef bool TickVisitor(Call *call, const World *world, void *context);

/* Fails if the stretch ends before it starts. A visitor's error is given its tick. */
bool stretch_visit(Call *call, Stretch stretch, TickVisitor *visit, void *context);
