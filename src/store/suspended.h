/*
 * Unfinished runs. Each has a log while it is played, which a crash leaves behind, and a capture
 * once it has been left. Whoever is playing one holds a lock on its log.
 */
#pragma once

#include <time.h>

#include "run/run.h"
#include "store/store.h"

/* Any older are dropped. */
enum { SUSPENDED_RUNS = 20 };

/* After a log's name, while its replacement is being written. */
#define SUSPENDED_TEMP ".new"

typedef struct {
    Path capture, log; /* either may not exist */
    time_t left;
    bool has_log, in_play;
} Suspended;

/* Newest first. free(list.items) releases it. */
typedef LIST(Suspended) SuspendedList;

SuspendedList suspended_list(const Store *store);

/*
 * Of those that nobody is playing, the nth from the newest, going round. Returns how many there
 * are.
 */
int suspended_find(const Store *store, int nth, Suspended *files);

/* Names the files of a new one. */
bool suspended_name(const Store *store, Suspended *files, SimError *error);

/* The name that its replay will have, once it is finished; NULL if its files have none yet. */
const char *suspended_id(const Suspended *files);

/* Returns the descriptor that holds its lock; or -1 if it is in play, or is there no more. */
int suspended_claim(const Suspended *files, SimError *error);

/* Whether this is the log of a run in play. */
bool suspended_is_locked(const char *path);

/* These three are for the holder of the lock. suspended_open() gives tick 0, or NULL. */
Run *suspended_open(const Store *store, const Suspended *files);
bool suspended_save(const Store *store, const Suspended *files, Run *run);
void suspended_discard(const Suspended *files);

/* Discards one, unless it has been resumed meanwhile. */
void suspended_drop(const Suspended *files);

/* Drops the oldest that nobody is playing, down to SUSPENDED_RUNS and a kiosk's quota. */
void suspended_prune(const Store *store);
