/*
 * What keeps an unfinished run from being lost, or played twice: a log while it is played, a
 * capture once it is left, and a lock on both.
 */
#pragma once

#include "store/run_log.h"
#include "store/suspended.h"
#include "wire/run_reader.h"

/* All zero keeps nothing yet. */
typedef struct {
    Suspended files;
    RunLog log;          /* whose file is NULL until there is something to keep */
    Party party;         /* of the run */
    RunReader recovered; /* a recovered run's last checksum */
    bool has_failed;     /* and has said so */
} Autosave;

/* Locks a suspended run and opens it at tick 0; or tells the store why not, and returns NULL. */
Run *autosave_resume(Autosave *autosave, const Store *store, const Suspended *files);

/* Once a resumed run is back at its end: tells the store if that is not where it was. */
void autosave_check(Autosave *autosave, const Store *store);

/*
 * Opens an unfinished run without resuming it, or returns NULL. Unless it is in play, it is left
 * with a capture that holds all that its log does.
 */
Run *autosave_salvage(const Store *store, const Suspended *files);

/* Logs what has changed. It fails the first time that the disk does. */
bool autosave_update(Autosave *autosave, const Store *store, Run *run, SimError *error);

/* Each of these lets the lock go, and leaves the autosave ready for the party's next run. */

/* Saves the run to be resumed, and returns whether it can be. */
bool autosave_suspend(Autosave *autosave, const Store *store, Run *run);
void autosave_discard(Autosave *autosave);

/* Leaves the files as they are. */
void autosave_let_go(Autosave *autosave);
