/* The operand RUN: a mode, a quest, a capture or a script, with the options that describe a run. */
#pragma once

#include "cli/options.h"
#include "lab/trial.h"

/* Takes the words that follow the options, which end with NULL, and then does launch_check(). */
bool run_operand_parse(Launch *launch, char **words, SimError *error);

/* Checks that its file can be read, and takes a capture's seed. */
bool run_operand_read(const Launch *launch, Start *start, SimError *error);

/* A run that nobody will see, at --at: or else at its start, or where its script leaves it. */
Run *run_operand_open(const Launch *launch, SimError *error);
