/* Bonuses: dropping, collecting and applying them. */
#pragma once

#include "sim/world.h"

/* The nearest point that is far enough from the edge to hold a bonus. */
Vec2 bonus_within_reach(Vec2 pos);

/* Puts a bonus on the ground, if there is a free slot. The amount may be DEFAULT_AMOUNT. */
void bonus_place(World *world, int32_t id, int32_t amount, Vec2 pos, Cause maker);

/* Writes a new bonus to a slot, whatever was there. */
void bonus_fill_slot(World *world, int slot, Bonus bonus, Cause maker);

/* Gives a kill its chance of a random drop. */
void bonus_drop_for_kill(World *world, Vec2 pos, Cause death);

/* Does what the bonus does, for the player who collected it. The slot may be NO_SLOT. */
void bonus_apply(World *world, Player *player, const Bonus *bonus, int slot);

/* Phases: ageing and collecting; collecting by aim; and Typ-o's emptying of the pool. */
void bonuses_update(World *world);
void bonuses_telekinetic(World *world);
void bonuses_clear(World *world);
