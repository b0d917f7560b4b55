/*
 * The creatures' places, packed for the many searches of the projectiles' phase. It only rules
 * creatures out: the rules' own test is still made on each one that it offers.
 */
#pragma once

#include "sim/fast/kernels.h"
#include "sim/fmath.h"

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

static inline bool crowd_has_in_focus(const Crowd *crowd, Vec2 centre, float radius)
{
    const Vec2 off = vec_sub(centre, crowd->centre);
    const float room = crowd->radius - at_least(radius, 0.0f);

    return room > 0.0f && off.x * off.x + off.y * off.y < room * room;
}

/* Focuses on the circle, and on where a few of `move` will take it. */
void crowd_look_ahead(Crowd *crowd, Vec2 centre, float radius, Vec2 move);

int crowd_first_touched_in_focus(const Crowd *crowd, Vec2 centre, float radius);

/* The same as creature_first_touched(). */
static inline int crowd_first_touched(Crowd *crowd, Vec2 centre, float radius)
{
    if (slots_empty(crowd_focus(crowd, centre, radius)))
        return NO_SLOT;
    return crowd_first_touched_in_focus(crowd, centre, radius);
}

/* The same again, but quicker if the next few searches will each be one `move` further on. */
static inline int crowd_first_touched_on_way(Crowd *crowd, Vec2 centre, float radius, Vec2 move)
{
    if (!crowd_has_in_focus(crowd, centre, radius))
        crowd_look_ahead(crowd, centre, radius, move);
    return slots_empty(&crowd->near) ? NO_SLOT
                                     : crowd_first_touched_in_focus(crowd, centre, radius);
}

/* Fills in `x`, `y` and `reach`, up to `end`. */
void crowd_gather(Crowd *crowd);

/* Sets `near` to the active creatures whose centres are within `limit`. */
void crowd_sift(Crowd *crowd, Vec2 centre, float limit);
