/* The waves that a quest has yet to send. */
#pragma once

#include "search/model/workload.h"

/* The entries of a quest's list that are released together. */
typedef struct {
    Job job;
    float due;     /* seconds on the quest's clock */
    Vec2 centre;   /* of where they appear */
    float scatter; /* the mean square of their distances from it */
    int entry;     /* the first of them */
} Wave;

typedef struct {
    int count;
    Wave items[MAX_QUEST_SPAWNS]; /* in the order that they are due */
} Waves;

/* Finds those that are waiting, and weighs them by making their creatures in a copy. */
void waves_survey(Waves *waves, const World *world);

static inline float quest_seconds(const World *world)
{
    return (float)world->quest.timeline_ms / 1000.0f;
}

static inline bool wave_is_waiting(const Wave *wave, const World *world)
{
    return world->quest.spawns[wave->entry].count > 0;
}

/* The first that is still waiting in a later world, or NULL. */
const Wave *waves_next(const Waves *waves, const World *world);

/* The health of all that is alive or waiting. */
float waves_health_left(const Waves *waves, const World *world);
