/* Finished runs: the high scores, the most recent, and the replay of each. */
#pragma once

#include "base/player_name.h"
#include "run/run.h"
#include "store/store.h"

enum {
    BOARD_SIZE = 10,  /* high scores kept for each way of playing */
    RECENT_RUNS = 50, /* finished runs kept besides */
    DAILY_BOARDS = 7, /* days whose boards are kept */
};

/* The runs that compete with each other. */
typedef struct {
    int32_t mode;  /* a SimMode */
    int32_t quest; /* 0 outside quests */
    int32_t players;
    bool hardcore;
    int32_t day;            /* of a daily run; otherwise 0 */
    uint64_t setup;         /* a custom quest's setup_hash(); otherwise 0 */
    char title[TITLE_SIZE]; /* what that was called, which makes no other board of it */
} Board;

typedef struct {
    Board board;
    int32_t outcome, experience, kills;
    int32_t time_ms; /* survived, or a won quest's final time */
    bool ranked;     /* it may stand on its board */
    int64_t date;    /* seconds since 1970 */
    char name[PLAYER_NAME_SIZE];
    char partner[PLAYER_NAME_SIZE]; /* who played from a second terminal; or empty */
    char replay[STAMPED_NAME_SIZE]; /* a file in the replay folder; empty if it wasn't saved */
} Result;

/* Oldest first. All zero is empty; free(scores.items) releases it. */
typedef LIST(Result) Scores;

Board board_of(const SimSettings *settings);

/* The same for any run, a custom quest's included. */
Board board_of_run(const Timeline *timeline);

bool board_is_same(const Board *a, const Board *b);

/* What a finished world comes to. `earned` is false for a run that may not be ranked. */
Result result_of(const World *world, bool earned, const char *name);

void scores_load(const Store *store, Scores *scores);

/*
 * Adds a result to what is saved, with the replay of `run`, and prunes what is neither recent nor
 * a high score. The replay is given a name, if the result has none for it. `scores` ends with the
 * new result whether or not it could be saved.
 */
bool scores_add(const Store *store, Scores *scores, Result result, Run *run);

/* Brings a kiosk's saved runs within its quota. The replays of high scores are the last to go. */
void scores_fit_quota(const Store *store);

/* What its board ranks a result by. Greater is better. */
int64_t result_merit(const Result *result);

/* A board's results, best first. Returns how many there are. */
int scores_top(const Scores *scores, Board board, const Result *top[BOARD_SIZE]);

/* The result whose replay has this name; or NULL. */
const Result *result_with_replay(const Scores *scores, const char *name);

/* False if the result has no replay. */
bool scores_find_replay(const Store *store, const Result *result, Path *path);
