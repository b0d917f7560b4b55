/* How worlds are ranked: a guess at how the run will end. */
#pragma once

#include "search/model/queue.h"

enum { LEVELS_FORESEEN = 64 };

/* No one way of guessing suits every run, so passes differ. */
typedef struct {
    float pace;    /* as in Backlog */
    float hurry;   /* what a second's shooting costs, even with time in hand */
    float caution; /* what health and room count for */
} Temper;

extern const Temper usual_temper;

typedef struct {
    Timetable timetable;
    float thresholds[LEVELS_FORESEEN]; /* of experience, to leave each level */
    Temper temper;
} Forecaster;

/* Readies it for the worlds that come of this one. The temper is the caller's to set. */
void forecaster_start(Forecaster *forecaster, const World *world);

/* In seconds, and the less the better. In a quest it is the final time, give or take the risks. */
float forecast(const Forecaster *forecaster, const World *world);
