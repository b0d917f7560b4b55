/* How long creatures take to kill, by a rough model. */
#pragma once

#include "search/model/firepower.h"

#define WALK_SPEED 100.0f /* units a second */

/* A creature counts with all that will come of it. */
typedef struct {
    float count, health, reward;
} Load;

Load load_of(const Creature *creature);

/* For one at `pos` that is making for `prey`. 0 if it is there. */
float seconds_to_walk_in(const Creature *creature, Vec2 pos, Vec2 prey);

/* Creatures to be killed. A boss among small fry is not as so many middling ones. */
typedef struct {
    Load small, big;
    float distance; /* their mean */
    float farthest;
    float walk_in; /* seconds until the last of them is within the margin */
} Job;

void job_add(Job *job, Load load, float times);
Load job_load(const Job *job);

float job_seconds(const Job *job, const Firepower *gun);

/* How long the last shot takes to land, with the walk to get within range. */
float job_delay(const Job *job, const Firepower *gun);
