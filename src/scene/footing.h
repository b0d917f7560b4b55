/*
 * Where a player is shown to stand. Legs turn in an arc, so a body that is sent a new way first
 * drifts on in the old. At a cell's edge, that would show as a hop of a whole cell against the key.
 */
#pragma once

#include "sim/world.h"

typedef struct {
    Vec2 pos;   /* the player's own, after the last tick */
    Vec2 way;   /* the last that was asked for, which a body that coasts to a stop keeps to */
    Vec2 drift; /* how much of that is not shown */
} Footing;

/* The unit vector of the way that a player's last input asked for; zero for none. */
Vec2 way_asked(const World *world, int player);

/* Takes in the tick that `world` has just finished. */
void footing_follow(Footing *footing, const World *world, int player);
