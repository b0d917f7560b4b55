/*
 * What a player wants to know of a weapon, worked out from the rules' own tables: a world's, or
 * with NULL those that every run starts with.
 */
#pragma once

#include "base/text.h"
#include "sim/world.h"

/* Damage falls with distance, so it is given at this one: a tenth of the arena. */
#define WEAPON_FACTS_RANGE 100.0f

/* Of one shot, if all of it strikes one creature. Blasts, ion clouds and piercing come on top. */
float weapon_damage(const World *world, int32_t weapon);

/* Shots a second until the clip is empty. */
float weapon_rate(const World *world, int32_t weapon);

/* Damage a second, over a whole clip and its reload. */
float weapon_dps(const World *world, int32_t weapon);

/* What it is good and bad for, in a sentence or two. */
const char *weapon_advice(int32_t weapon);

/* Its damage a second against another's, in a few ASCII characters: "+35% dps", "x3.1 dps". */
Phrase weapon_comparison(const World *world, int32_t offered, int32_t held);
