/* A player's lifetime totals and bests, over the runs that they finished unassisted. */
#pragma once

#include "store/scores.h"

typedef enum { WAY_QUESTS, WAY_SURVIVAL, WAY_DAILY, WAY_RUSH, WAY_TYPO, WAYS } Way;

typedef enum {
    STAT_RUNS,
    STAT_WINS,
    STAT_TIME_MS,
    STAT_KILLS,
    STAT_SHOTS,
    STAT_HITS,
    STAT_WORDS,
    STAT_BEST_SCORE, /* from here on, the greatest in any one run */
    STAT_BEST_TIME_MS,
    STAT_BEST_KILLS,
    STAT_BEST_LEVEL,
    STATS,
} Stat;

/* All zero is a new player. */
typedef struct {
    int64_t figures[WAYS][STATS];
    int64_t weapon_ms[WEAPON_IDS];    /* in player one's hand */
    int64_t perks[PERK_IDS];          /* times taken */
    char last_run[STAMPED_NAME_SIZE]; /* the name of its replay, so that a crash can't count it
                                         twice */
} Statistics;

/* Until some are saved, they are those of the runs that the score table has under `name`. */
void statistics_load(const Store *store, const char *name, Statistics *statistics);

/* Adds a finished run to what is saved. Call it before the run joins the score table. */
void statistics_add(const Store *store, const Result *result, const World *world);

/* Over every way of playing. */
int64_t statistics_overall(const Statistics *statistics, Stat stat);
