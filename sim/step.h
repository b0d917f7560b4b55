/*
 * A tick is a table of phases, run in order. sim_step() runs them all; a debugger may go one by
 * one.
 */
#pragma once

#include "sim/world.h"

typedef enum { GATE_PAUSE = 1 << 0, GATE_CONSOLE = 1 << 1 } Gate;

typedef struct {
    const char *name;
    void (*run)(World *world);
    unsigned stopped_by; /* Gate bits. An engine freeze stops nothing: it only zeroes the deltas */
} Phase;

/* The phases of a tick in this mode. The first is "clock" and the last "close". */
const Phase *step_phases(SimMode mode, int *count);

/* The Gate bits that would stop this phase now, or 0 if it would run. */
unsigned step_stopping_gates(const World *world, const Phase *phase);

/*
 * Runs or skips phase `world->phase`, and returns whether that finished the tick. Only the first
 * phase reads `inputs`. After any number of these, sim_step() finishes the tick.
 */
bool step_one_phase(World *world, const SimInput inputs[SIM_MAX_PLAYERS]);
