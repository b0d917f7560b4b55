/* A divergence, as text or JSON. */
#pragma once

#include <jansson.h>

#include "capture/verify.h"
#include "sim/error.h"

/* Prints to standard output, made plain. */
void report_line(const char *format, ...) PRINTF_LIKE(1);

/* The tick, the fields and the draws. */
void report_divergence(const Verdict *verdict);

/* The shell command that opens the debugger at a tick. The caller frees it. */
char *report_debug_command(const char *path, int32_t tick);

/* Adds what report_divergence() prints to an object. */
void report_divergence_json(const Verdict *verdict, json_t *object);

/* A JSON string of any bytes, made plain. */
json_t *report_string(const char *text);

/* Prints an object on one line, and releases it. */
void report_json(json_t *object);
