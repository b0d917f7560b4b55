/* A kiosk's limits on one visit: how long it may be idle, and how long it may last. */
#pragma once

#include "ui/app.h"

/* Outside a kiosk, a visit has no end. */
typedef struct {
    App *app;
    int64_t started_at, touched_at;
    int64_t warned_of; /* the end that the player has been told of */
} Stay;

/* The end comes as a hang-up, so it interrupts whatever is being done. */
Stay stay_begin(App *app);
void stay_touch(Stay *stay);

/* When the player is next to be warned, or CLOCK_NEVER. */
int64_t stay_warning_due(const Stay *stay);

/* Warns them if that time has come, and returns whether it had. */
bool stay_warn(Stay *stay);

/* Which limit has been reached, in words for the player; or NULL. */
const char *stay_farewell(const Stay *stay);
