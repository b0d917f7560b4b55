/*
 * A run's branches: timelines with the same start, of which one is the run's own at a time. They
 * are numbered in the order they were made, from 0, which begins as `main`.
 */
#pragma once

#include "run/run.h"

#define FIRST_BRANCH "main"

enum { MAX_BRANCHES = 100, MAX_BRANCH_BYTES = 512 << 20 /* by timeline_bytes(), of them all */ };

int run_branch_count(const Run *run);
int run_branch(const Run *run); /* the current one */

/* Goes up whenever a branch is added, named, switched to or deleted. */
unsigned run_branch_changes(const Run *run);

/* NULL after the last. */
const char *run_branch_name(const Run *run, int index);

/* -1 if there is none. */
int run_find_branch(const Run *run, const char *name);

/* Good until a branch is added, deleted or switched to. */
const Timeline *run_branch_timeline(const Run *run, int index);

size_t run_branch_bytes(const Run *run);

/* Puts a branch at `index`. It takes the timeline's contents, and leaves it empty. */
void run_add_branch(Run *run, int index, const char *name, Timeline *timeline);

/* Goes on in a new copy of the current branch. */
void run_fork(Run *run, const char *name);

/*
 * Goes to the same tick of another branch, or to its last. Each has its own bot, and its own
 * changes to undo. Returns false if the seek was interrupted.
 */
bool run_switch(Run *run, int index);

void run_rename_branch(Run *run, int index, const char *name);

/* Any but the current one. */
void run_delete_branch(Run *run, int index);

/* A run of its own, at tick 0, with a branch's timeline and all of the cache that holds for it. */
Run *run_open_branch(const Run *run, int index, size_t keyframe_bytes);

/*
 * One other branch may be the ghost, to be shown beside the run; -1 is none. Switching to it makes
 * a ghost of the branch that is left.
 */
void run_set_ghost(Run *run, int index);
int run_ghost_branch(const Run *run);

/* The ghost as a run that may be moved, good until the branches change; or NULL. */
Run *run_ghost(Run *run);
