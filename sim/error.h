/*
 * Filling in a SimError. Setting one returns false, so that a caller can `return error_set(...)`.
 */
#pragma once

#include "sim/sim.h"

#define PRINTF_LIKE(format_at) __attribute__((format(printf, (format_at), (format_at) + 1)))

/* `error` may be NULL. The text may quote bad input, so it must be made plain before display. */
bool error_set(SimError *error, const char *format, ...) PRINTF_LIKE(2);

/* Puts the place before the cause: "PLACE: what it said before". */
bool error_locate(SimError *error, const char *format, ...) PRINTF_LIKE(2);

/* Whether the value is in range. If not, the error says what the range is. */
bool error_check_range(const char *what, int32_t value, int32_t min, int32_t max, SimError *error);
