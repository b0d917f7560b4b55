/* A rough model of how fast a gun kills, for choosing targets and for forecasts. */
#pragma once

#include "sim/fmath.h"
#include "sim/world.h"

#define MARGIN 64.0f

typedef struct {
    float interval;   /* seconds from shot to shot, with a share of the reload */
    float reload;     /* seconds */
    float near, flat; /* a pellet does near * 100 / distance + flat */
    float pellets;
    float focus; /* the distance up to which all of them hit one creature */
    float crowd; /* how many creatures of a crowd one shot reaches */
    float speed, range;
    bool goes_beyond; /* the margin round the arena, where bullets stop */
} Firepower;

/* Of a weapon with the world's perks, and perhaps with Fire Bullets. */
Firepower firepower_of(const World *world, int32_t weapon, bool fire_bullets);

/* What one shot does to one creature. */
static inline float firepower_damage(const Firepower *gun, float distance)
{
    const float reach = 1.0f / at_least(distance, 50.0f);

    return (gun->near * 100.0f * reach + gun->flat) *
           at_least(gun->pellets * at_most(gun->focus * reach, 1.0f), 1.0f);
}
