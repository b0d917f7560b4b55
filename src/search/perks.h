/*
 * What the search makes of perks. In a quest each costs a second, and health is worth up to five.
 * So once the clock has stopped, Infernal Contract's three levels and then Death Clock's full
 * health are worth more than whatever health was left: that is cashing in.
 */
#pragma once

#include "sim/world.h"

enum { VICTORY_TICKS = 190 }; /* from the last creature's going to the end of the run */

/* Whether a quest's last creature has gone, which stops its clock. */
static inline bool quest_is_cleared(const World *world)
{
    return world->settings.mode == SIM_QUEST && world->quest.transition_timer_ms >= 0 &&
           world->quest.arena_empty;
}

/* The seconds that health will take off a quest's time, with so many picks left to cash in. */
float perks_health_bonus(const World *world, float picks_left);

/* The share of legs that should open the menu, while a level is waiting. */
float perks_eagerness(const World *world);

/* The entry of the offer to pick, from 1; or 0 if none is worth its price. */
int perks_choose(const World *world, uint32_t whim);

/* The seconds that the perks taken are worth, apart from what they do for the gun. */
float perks_worth(const World *world);
