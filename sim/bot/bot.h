/* A player that reads only the world and has no memory, so the same world gets the same play. */
#pragma once

#include "sim/edit.h"

/* What player `number` holds for the coming tick. */
SimInput bot_input(const World *world, int number);

/* Whether it picks a perk, types or presses a button before the coming tick, and if so what. */
bool bot_edit(const World *world, Edit *edit);
