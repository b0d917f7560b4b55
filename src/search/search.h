/*
 * Looking ahead: many timelines tried on the core's own step, with only what a player can do. A
 * result depends on the effort, and never on the threads or the clock. More effort does the same
 * work and then some more, so it never gives a worse one.
 */
#pragma once

#include "expr/expr.h"

/* Efforts are in ticks tried. People give them in millions. */
enum {
    EFFORT_UNIT = 1000000,
    EFFORT_MAX_UNITS = 1000000,
    SOLVE_EFFORT = 8 * EFFORT_UNIT,
    RESCUE_EFFORT = 300000,
};

/* All zero asks for the mode's own: a quest's least time, Rush's longest life, Survival's score. */
typedef struct {
    const Expr *until;   /* ends the line, and with no measure is wanted as early as can be */
    const Expr *keep;    /* true at every tick */
    const Expr *measure; /* wanted as great as can be at the end, or as small */
    bool minimize;
    int32_t within; /* ticks from the start; 0 for no limit */
} Goal;

/* What a line's value is. */
typedef enum {
    PURSUE_WIN,     /* the quest's final time, in milliseconds */
    PURSUE_LIFE,    /* the run's time, in milliseconds */
    PURSUE_SCORE,   /* the score */
    PURSUE_MOMENT,  /* the tick at which `until` is true */
    PURSUE_MEASURE, /* the goal's measure */
    PURSUE_ESCAPE,  /* the last tick lived */
} Pursuit;

/* How the best line stands. Unless it is `found`, it is the nearest miss. */
typedef struct {
    Pursuit pursuit;
    bool found;
    double value;  /* NAN if it has none */
    int32_t ticks; /* its last */
    int64_t tried;
} Standing;

/* For a solution that was found: "won with a final time of 14.820 s". */
Phrase standing_phrase(const Standing *standing, const Goal *goal);

/* "Searching, 40%: nothing yet". */
Phrase standing_progress(const Standing *standing, const Goal *goal, int64_t effort);

/* A new object with `found`, `value`, `ticks` and `ticks_tried`. */
json_t *standing_json(const Standing *standing);

/* What a search may use. */
typedef struct {
    int64_t effort;
    int threads;     /* at least 1 */
    bool frugal;     /* 20 MB in place of 200, and no expression that is slow to work out */
    bool prompt;     /* a rescue cuts the effort down where a crowd makes the ticks slow */
    int32_t horizon; /* the last tick that may be played; 0 for the usual limit */
    const volatile sig_atomic_t *interrupt; /* ends it with the best so far; or NULL */

    /* Called often, on the caller's thread, and returns whether to go on; or NULL. */
    bool (*report)(void *context, const Standing *best);
    void *context;
} Means;

typedef struct {
    Standing standing;
    Timeline timeline; /* the whole run, from tick 0. The caller frees it */
} Solution;

/* Fails for Typ-o and the tutorial. */
bool search_plays(SimMode mode, SimError *error);

/*
 * Searches from run_now(), between ticks, keeping all that came before. It fails, with no solution,
 * for a mode that it can't play, a goal that is already lost, or an expression that fails there.
 */
bool search_solve(const Run *run, const Goal *goal, const Means *means, Solution *solution,
                  SimError *error);
