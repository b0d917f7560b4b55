/* Trying a command before trusting it: a check that can't fail, or can't run, proves nothing. */
#pragma once

#include "lab/shrink/shrink.h"

/*
 * The command of `how` must accept a tiny right capture of this mode, and reject one that is wrong
 * in every value.
 */
bool probe_command(const Shrinking *how, SimMode mode, SimError *error);
