/* What is to be had from the bonuses on the ground, as far as they are likely to be collected. */
#pragma once

#include "sim/world.h"

typedef struct {
    float credit;   /* seconds of shooting that they may save */
    float doubling; /* seconds of Double Experience */
    float points, healing;
    float freeze; /* the chance of one */

    int32_t weapon; /* or WEAPON_NONE */
    float weapon_chance;
} Pickings;

Pickings pickings_find(const World *world, const Player *player);
