/* One attempt at the game: how its run begins, and what is saved when that ends or is cut short. */
#pragma once

#include "play/autosave.h"
#include "play/live_run.h"
#include "play/recording.h"
#include "store/ending.h"

typedef struct {
    SimSettings settings;
    bool keep_seed,
        keep_unlocked; /* otherwise each attempt has a new seed, and the profile's unlocks */
    bool bot;
    bool invites;            /* the second seat is for another terminal */
    Recording *record;       /* must outlast the attempt; or NULL */
    Run *ghost;              /* the run that is being raced, or NULL; it is taken */
    Run *run;                /* one to go on with, held, in place of `settings`; it is taken */
    const Autosave *resumed; /* that has opened that run, if it is a suspended one; it is taken */
} RunPlan;

/* Today's daily run; and a race, with the ghost's own settings and seed. */
RunPlan plan_daily(void);
RunPlan plan_race(Run *ghost);

/* Whose attempt it is. What this points to must outlast the attempt. */
typedef struct {
    const Store *store;
    Profile *profile;
    const char *name;
    bool kiosk;
} Owner;

enum { NO_RETRY = -1 };

typedef struct {
    Owner owner;
    RunPlan request;
    LiveRun live;
    Autosave autosave;
    Ending ending;
    int32_t retry_tick; /* where the run was taken over, or NO_RETRY */
    bool catching_up;   /* a resumed run is being played back to where it stopped */
    bool recorded;      /* `ending` is of the run as it stands */
    bool dropped;       /* the player has given it up, so it is not kept for later */
} Attempt;

/* Each run that an attempt begins has empty seats, for the caller to fill. */
void attempt_begin(Attempt *attempt, Owner owner, const RunPlan *request);

/* Retires the run and begins another like it, or the next quest. */
void attempt_again(Attempt *attempt, bool next_quest);

/* Goes back to where the run was taken over, and holds it there. False if it wasn't. */
bool attempt_retry(Attempt *attempt);

/* For a run that is over. It is recorded only once. */
void attempt_record_ending(Attempt *attempt);

/* Saves the run as finished or as suspended, writes any --record, and hands the run over. */
Run *attempt_retire(Attempt *attempt);

/* Retires the run, if the attempt still has it, and frees everything. */
void attempt_end(Attempt *attempt);
