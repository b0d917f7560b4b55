/* Experience, levels and the end of a run. Experience is player one's, whoever earned it. */
#pragma once

#include "sim/world.h"

/* Adds a creature's worth, with none of the extras that a proper kill gets. */
void progress_reward(World *world, const Creature *creature);

void progress_copy_score(World *world);
void progress_level_up(World *world);
void progress_death_check(World *world);
void progress_set_outcome(World *world, Outcome outcome);
