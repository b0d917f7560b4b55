/* One go at the game after another: how each match begins, and what is saved of it. */
#pragma once

#include "match/autosave.h"
#include "match/match.h"
#include "match/recording.h"
#include "store/ending.h"

typedef struct {
    SimSettings settings;
    bool keep_seed;     /* otherwise each go has a new one */
    bool keep_unlocked; /* otherwise each has the profile's unlocks */
    bool bot;
    bool invites;            /* the second seat is for another terminal */
    bool is_far;             /* its player is at the far end of a link, and alone keeps the clock */
    Recording *record;       /* must outlast the attempt; or NULL */
    Run *ghost;              /* the run that is being raced, or NULL; it is taken */
    Timeline setup;          /* of a custom quest, in place of `settings`; or empty. It is taken */
    Run *run;                /* one to go on with, held, in place of `settings`; it is taken */
    const Autosave *resumed; /* that has opened that run, if it is a suspended one; it is taken */
    Result scored;           /* of that run, if it is over and only to be seen again; else zero */
} RunPlan;

/* Today's daily run; and a race, with the ghost's own settings, seed and set-up. */
RunPlan plan_daily(void);
RunPlan plan_race(Run *ghost);
RunPlan plan_custom(Timeline setup);

/* Whose attempt it is. What this points to must outlast the attempt. */
typedef struct {
    const Store *store;
    Profile *profile;
    const char *name; /* in a kiosk; otherwise empty */
    bool kiosk;
    const char *alias; /* what others know them as, outside one; NULL or empty for the account's */
} Owner;

Phrase owner_public_name(const Owner *owner);

typedef struct {
    Owner owner;
    RunPlan plan;
    Match *match; /* NULL once it is retired */
    Autosave autosave;
    Ending ending;   /* of a match that is finished */
    bool is_scratch; /* the console made its run, and still has it */
    bool is_cut_off; /* its player's link has dropped, and they will be back for any run */
    bool was_kept;   /* the last run to be retired can be resumed */
} Attempt;

/* Each match that an attempt begins has empty seats, for its host to fill. */
void attempt_begin(Attempt *attempt, Owner owner, const RunPlan *plan);

/* Drops the run if it is unfinished, and begins the one that REQUEST_AGAIN or its like asks for. */
void attempt_again(Attempt *attempt, RequestKind request);

/* Keeps the run for later, and goes on with one that the console has made, and still has. */
void attempt_replace(Attempt *attempt, Run *run);

/* Saves the result if one is due. */
void attempt_record(Attempt *attempt);

/* Logs what has changed. It fails the first time that the disk does. */
bool attempt_log(Attempt *attempt, SimError *error);

/*
 * Of the run's files while it is unfinished, and then of its replay. It is empty until it has any.
 */
const char *attempt_run_name(const Attempt *attempt);

/* Why the run earns nothing, or will not; or NULL. */
const char *attempt_unranked(const Attempt *attempt);

/* Saves the run as finished or as suspended, writes any --record, and hands the run over. */
Run *attempt_retire(Attempt *attempt);

/* Retires the run, if the attempt still has it, and frees everything. */
void attempt_end(Attempt *attempt);
