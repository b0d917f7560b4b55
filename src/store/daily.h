/* The daily run: one Survival seed for everyone on each UTC day, with everything unlocked. */
#pragma once

#include "base/text.h"
#include "sim/sim.h"

/* A day is counted from 1 January 1970, and 0 stands for none. */
enum { SECONDS_PER_DAY = 24 * 60 * 60 };

int32_t daily_today(void);
SimSettings daily_settings(int32_t day);

/*
 * The day, of the year up to `today`, whose run has these settings; or 0. So a run needs no mark to
 * stay a daily one when it is saved, resumed or raced.
 */
int32_t daily_day_of(const SimSettings *settings, int32_t today);

/* A day's board takes runs until the next day ends, so that midnight spoils none. */
bool daily_is_open(int32_t day, int32_t today);

/* "2026-12-26". */
Phrase daily_date(int32_t day);
