/* The names that a person gives to a run's ticks and branches. Letter case makes no difference. */
#pragma once

#include <stdint.h>

#include "base/memory.h"
#include "sim/error.h"

enum { RUN_NAME_SIZE = 32, MAX_NAMED_TICKS = 100 };

typedef struct {
    char name[RUN_NAME_SIZE];
    int32_t tick;
} NamedTick;

typedef LIST(NamedTick) NamedTicks;

/* Whether a `thing`, such as "mark", may be called this. */
bool name_check(const char *thing, const char *name, SimError *error);

/* NULL if no tick has this name. */
const NamedTick *named_ticks_find(const NamedTicks *marks, const char *name);

/* Names a tick, or moves the name there. `start` and `end` are refused. */
bool named_ticks_set(NamedTicks *marks, const char *name, int32_t tick, SimError *error);
