/* One line on standard error that says how a long job is going. Off a terminal, nothing. */
#pragma once

#include <stddef.h>

#include "sim/error.h"

/* The width of the terminal at standard error, or 0 if that is none. */
int progress_columns(void);

/* Each replaces the line. The second draws "ACTIVITY [####    ] 3 of 8". */
void progress_show(const char *format, ...) PRINTF_LIKE(1);
void progress_count(const char *activity, size_t done, size_t total);

/* Rubs the line out, as must be done before anything else is printed. */
void progress_clear(void);
