/* Taking in a world from another process of the same release. */
#pragma once

#include "sim/world.h"

/*
 * Whether these bytes are safe to step, draw and print, as a world between two ticks of the run
 * that begins with `start`. It empties their journal.
 */
bool world_admit(World *world, const World *start, SimError *error);
