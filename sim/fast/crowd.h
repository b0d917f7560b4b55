/*
 * The creatures' places, packed for the many searches of the projectiles' phase. It only rules
 * creatures out: the rules' own test is still made on each one that it offers.
 */
#pragma once

#include "sim/fast/kernels.h"

struct Crowd {
    _Alignas(64) float x[MAX_CREATURES];
    float y[MAX_CREATURES];
    const World *world;
    const Kernels *kernels;
    int end;     /* past the last slot in use; or 0 until they have been gathered */
    float reach; /* the largest hit radius */

    /* The focus: a circle, and at least every active creature that is in it or touched by it. */
    Vec2 centre;
    float radius;
    SlotSet near;
};

static inline void crowd_begin(Crowd *crowd, const World *world)
{
    crowd->world = world;
    crowd->kernels = kernels_best();
    crowd->end = 0;
    crowd->centre = vec(0.0f, 0.0f);
    crowd->radius = -INFINITY;
    crowd->near = (SlotSet){0};
}

/* Moves the focus, and returns its creatures. */
const SlotSet *crowd_focus(Crowd *crowd, Vec2 centre, float radius);

/* Visits them upwards. Nothing in the loop may move the focus. */
#define FOR_EACH_NEAR(slot, crowd, centre, radius)                                              \
    for (int slot = slots_next(crowd_focus((crowd), (centre), (radius)), 0); (slot) != NO_SLOT; \
         (slot) = slots_next(&(crowd)->near, (slot) + 1))

/* Must follow anything done to a creature, which may have moved it, removed it or split it. */
void crowd_update(Crowd *crowd, int slot);

/* The same as creature_first_touched(). */
int crowd_first_touched(Crowd *crowd, Vec2 centre, float radius);

/* The same again, but quicker if the next few searches will each be one `move` further on. */
int crowd_first_touched_on_way(Crowd *crowd, Vec2 centre, float radius, Vec2 move);

/* Fills in `x`, `y` and `reach`, up to `end`. */
void crowd_gather(Crowd *crowd);

/* Sets `near` to the active creatures whose centres are within `limit`. */
void crowd_sift(Crowd *crowd, Vec2 centre, float limit);
