/* Pieces of a capture's JSON. capture_print_world() is made here too. */
#pragma once

#include "capture/capture.h"

/* The brief checkpoint that a recording has for every second. */
void print_checksum(FILE *out, int32_t tick, const Checksum *checksum);
