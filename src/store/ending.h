/* What a finished run earns: a replay, a place on its board, and progress. */
#pragma once

#include "store/profile.h"
#include "store/scores.h"

typedef struct {
    Result result;
    const char *unranked;   /* why it earned nothing, or NULL */
    Profile before;         /* as it was until this run */
    Result top[BOARD_SIZE]; /* its board */
    int top_count, place;   /* `place` is from 0; BOARD_SIZE if it didn't make the board */
    bool saved, given_up;
} Ending;

/* Who played it. */
typedef struct {
    const char *name;
    const char *partner; /* at a second terminal; or NULL */
    bool changed_hands;  /* the partner was not the first in that seat */
    bool gave_up;
    const char *id; /* the name of the run's unfinished capture, so that it counts once; or NULL */
} Credit;

/* Why a run would earn nothing if it ended now; or NULL. */
const char *ending_why_unranked(const Profile *profile, const Run *run, const Credit *credit);

/* For a run that is over and is someone else's to record: its result, on no board. */
void ending_describe(Ending *ending, const Run *run, const char *name);

/* Adds the board as it is saved, and marks `place`, from 0, if the result stands there. */
void ending_find_board(Ending *ending, const Store *store, int place);

/* Adds it to the player's statistics, if it is of a kind that they count. */
void ending_count(const Ending *ending, const Store *store, const Run *run);

/* For a run that was recorded earlier, with this result. It saves nothing. */
void ending_recall(Ending *ending, const Store *store, const Profile *profile, const Run *run,
                   const Result *result, Credit credit);

/* Saves it all, and adds to `profile` even what can't be saved. */
void ending_record(Ending *ending, const Store *store, Profile *profile, Run *run, Credit credit);
