/* A Run's insides, shared by the files that move through it, change it and branch it. */
#pragma once

#include "run/follow.h"
#include "run/history.h"
#include "run/keyframes.h"
#include "run/run.h"

enum { REMEMBERED_REVISIONS = 64 };

/* The current branch has only its name here: the rest of it is the run's own. */
typedef struct {
    char name[RUN_NAME_SIZE];
    Timeline timeline;
    History history;
    Bot bot;
    bool is_ghost;
} Branch;

struct Run {
    RunId id;
    Timeline timeline;
    History history;
    Bot bot;
    NamedTicks marks;
    LIST(Branch) branches;
    int branch; /* the current one */
    unsigned branch_changes;
    Run *ghost_run; /* of the branch that is the ghost, once it has been asked for */

    unsigned revision;
    int32_t revised_from[REMEMBERED_REVISIONS]; /* the tick that each of the latest changed */
    const volatile sig_atomic_t *interrupt;
    RunFeed feed;

    bool headless;
    bool caching; /* keyframes and checksums */
    Keyframes keyframes;
    LIST(Checksum) checksums; /* of ticks 0, 60, 120 and so on */
    Moment now;
    bool behind; /* `now` has yet to be brought to `due` */
    int32_t due;
};

/* Adds the bot's inputs and edit for the world's tick, which must be the last. */
void run_consult_bot(Run *run, const World *world);

/*
 * Drops all that was worked out from the inputs of `tick` and later, or from any edit but the first
 * `kept_edits` of the list. Every Moment is then stale, run_now() included.
 */
void run_revise(Run *run, int32_t tick, size_t kept_edits);
