/* A kiosk's limits on one visit: how long it may be idle, and how long it may last. */
#pragma once

#include "ui/app.h"

/* Outside a kiosk, a visit has no end. */
typedef struct {
    App *app;
    int64_t started_at, touched_at;
    int64_t warned_of; /* the end that the player has been told of */
} KioskLimits;

/* The end comes as a hang-up, so it interrupts whatever is being done. */
KioskLimits kiosk_limits_begin(App *app);
void kiosk_limits_touch(KioskLimits *limits);

/* When the player is next to be warned, or CLOCK_NEVER. */
int64_t kiosk_limits_warning_due(const KioskLimits *limits);

/* Warns them if that time has come, and returns whether it had. */
bool kiosk_limits_warn(KioskLimits *limits);

/* Which limit has been reached, in words for the player; or NULL. */
const char *kiosk_limits_farewell(const KioskLimits *limits);
