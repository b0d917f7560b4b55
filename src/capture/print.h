/* A world as a checkpoint. capture_print_world() is made here too. */
#pragma once

#include "capture/capture.h"

CaptureWriter print_writer(FILE *out);

/* The checkpoint that a recording has for every second. It is left open for more members. */
void print_open_brief(CaptureWriter *writer, int32_t tick, Checksum checksum);

void print_full(CaptureWriter *writer, const World *world);

/* Whether a full checkpoint says all that this does. */
bool print_full_has(const Expectation *expectation);
