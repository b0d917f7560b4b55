/*
 * The phases that keep time. Milliseconds are truncated each tick, and the rest is never carried.
 */
#pragma once

#include "sim/world.h"

/* Derives the supplied, outer and audio deltas, and advances the clocks that run on them. */
void timing_open(World *world);

/* Derives the world's delta. Typ-o ignores the pause, and doesn't ease out of slow motion. */
void timing_world_delta(World *world);
void timing_typo_delta(World *world);

/* Runs the run's time and the bonus timers. */
void timing_timers(World *world);
void timing_typo_timers(World *world);

/* Restores the working delta for what happens between ticks, and counts the run-down. */
void timing_close(World *world);

/* In slow motion a player moves at 0.6 of full speed. These go round their movement. */
void timing_enter_movement(World *world);
void timing_leave_movement(World *world);
