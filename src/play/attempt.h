/* One attempt at the game: how its run begins, and what is saved when that ends or is cut short. */
#pragma once

#include "play/live_run.h"
#include "store/ending.h"

typedef struct {
    SimSettings settings;
    bool keep_seed,
        keep_unlocked; /* otherwise each attempt has a new seed, and the profile's unlocks */
    bool bot;
    const char *record;
    Run *run;            /* one to go on with, held, in place of `settings`; it is taken */
    const Path *resumed; /* the suspended run that that is; or NULL */
} PlayRequest;

/* Whose attempt it is. What this points to must outlast the attempt. */
typedef struct {
    const Store *store;
    Profile *profile;
    const char *name;
    bool kiosk;
} Owner;

typedef struct {
    Owner owner;
    PlayRequest request;
    LiveRun live;
    Path resumed; /* the suspended run to discard once this one is safe; or empty */
    Ending ending;
    bool catching_up; /* a resumed run is being played back to where it stopped */
    bool recorded;    /* `ending` is of the run as it stands */
    bool dropped;     /* the player has given it up, so it is not kept for later */
} Attempt;

/* Each run that an attempt begins has empty seats, for the caller to fill. */
void attempt_begin(Attempt *attempt, Owner owner, const PlayRequest *request);

/* Retires the run and begins another like it, or the next quest. */
void attempt_again(Attempt *attempt, bool next_quest);

/* For a run that is over. It is recorded only once. */
void attempt_record_ending(Attempt *attempt);

/* Saves the run as finished or as suspended, writes any --record, and hands the run over. */
Run *attempt_retire(Attempt *attempt);
