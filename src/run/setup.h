/*
 * A custom quest's set-up is the head of its timeline, up to an edit that gives it its title. So a
 * run needs neither the script nor a mark to stay a custom one when it is saved, watched or raced.
 */
#pragma once

#include "run/run.h"

/* The run as far as now, as a set-up on which a run may earn a place. */
Timeline setup_seal(const Run *run, const char *title);

/* How many edits a timeline's set-up has, and the last of them: 0 and NULL if it has none. */
size_t setup_edits(const Timeline *timeline);
const TimedEdit *setup_end(const Timeline *timeline);

/* Its set-up alone, to play the same quest again. It is empty if there is none. */
Timeline setup_copy(const Timeline *timeline);

/* The same; but an arena that has none is given the edits of its tick 0, or it would be empty. */
Timeline setup_to_race(const Timeline *ghost);

/* A new run of that quest, under the newest rules, held where play begins. */
Run *setup_open(const Timeline *setup, size_t keyframe_bytes);

/*
 * What is set up, whatever the title and however the script put it: a hash of the settings, and of
 * each field that differs from a run that has just started with them. It is 0 only for no set-up.
 */
uint64_t setup_hash(const Timeline *timeline);
