/* The original's 1024 x 768 view of the arena. Mouse aim reads it, and its shake draws. */
#pragma once

#include "sim/world.h"

void camera_update(World *world);
