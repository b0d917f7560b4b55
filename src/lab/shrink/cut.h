/* The start of a capture, in its own words. */
#pragma once

#include "capture/capture.h"

/*
 * Writes what the capture at `from` says of the ticks up to `last`: its checkpoints as they are,
 * right or wrong, and the inputs and commands that lead to them. Marks and branches are left out.
 * `capture` is what was read from that file.
 */
bool cut_write(const Capture *capture, const char *from, int32_t last, const char *to,
               SimError *error);
