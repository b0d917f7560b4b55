/*
 * A custom quest's set-up is the head of its timeline, up to an edit that gives it its title. So a
 * run needs neither the script nor a mark to stay a custom one when it is saved, watched or raced.
 */
#pragma once

#include "run/run.h"

/* The run as far as now, as a set-up on which a run may earn a place. */
Timeline setup_seal(const Run *run, const char *title);

/* The edit that ends a timeline's set-up, or NULL if it has none. */
const TimedEdit *setup_end(const Timeline *timeline);

/* A timeline to play the same quest again: its set-up, or else just its settings. */
Timeline setup_copy(const Timeline *timeline);

/*
 * What is set up, whatever the title and however the script put it: a hash of the settings, and of
 * each field that differs from a run that has just started with them. It is 0 only for no set-up.
 */
uint64_t setup_hash(const Timeline *timeline);
