/* Reports on standard output. */
#pragma once

#include <jansson.h>

#include "base/text.h"
#include "lab/verification.h"

/* Prints a line, made plain. */
#define report_line(...) text_print_line(stdout, __VA_ARGS__)

/* Adds what divergence_print() prints to an object. */
void report_divergence_json(const Verdict *verdict, json_t *object);

/* A JSON string of any bytes, made plain. */
json_t *report_string(const char *text);

/* Prints an object on one line, and releases it. */
void report_json(json_t *object);

/* Standard error if the file that is written may be standard output; otherwise that. */
FILE *report_stream(const char *written);
