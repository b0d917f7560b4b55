/*
 * The creatures' places, packed for the many searches of the projectiles' phase. It only rules
 * creatures out: the rules' own test is still made on each one that it offers.
 */
#pragma once

#include "sim/world.h"

typedef struct {
    _Alignas(32) float x[MAX_CREATURES];
    float y[MAX_CREATURES];
    const World *world;
    bool gathered; /* not until the first search */
    int end;       /* past the last slot in use */
    float reach;   /* the largest hit radius */
} Crowd;

/* Visits, upwards, at least every active creature that is in or touched by the circle. */
#define FOR_EACH_NEAR(slot, crowd, centre, radius)                                      \
    for (int slot = crowd_next_near((crowd), 0, (centre), (radius)); (slot) != NO_SLOT; \
         (slot) = crowd_next_near((crowd), (slot) + 1, (centre), (radius)))

int crowd_next_near(Crowd *crowd, int from, Vec2 centre, float radius);

static inline void crowd_begin(Crowd *crowd, const World *world)
{
    crowd->world = world;
    crowd->gathered = false;
}

/* Must follow anything done to a creature, which may have moved it or split it. */
void crowd_update(Crowd *crowd, int slot);

/* The same as creature_first_touched(). */
int crowd_first_touched(Crowd *crowd, Vec2 centre, float radius);
