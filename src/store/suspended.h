/* Runs that were cut short, kept as captures until they are resumed. */
#pragma once

#include "run/run.h"
#include "store/store.h"

/* Several copies of the game may lose their terminals at once. The oldest beyond this are dropped.
 */
enum { SUSPENDED_RUNS = 4 };

bool suspended_save(const Store *store, Run *run);

/* The most recent one. False if there is none. */
bool suspended_find(const Store *store, Path *path);

/*
 * Opens it at tick 0, or returns NULL. The file stays until suspended_discard(), so that a
 * crash doesn't take the run with it.
 */
Run *suspended_open(const Store *store, const Path *path);
void suspended_discard(const Path *path);
