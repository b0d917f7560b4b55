/* The phases of Survival, Rush, Typ-o-Shooter and the tutorial. Quests have their own folder. */
#pragma once

#include "sim/world.h"

/* Survival needs four hours to reach this. It keeps a poked clock from spawning for ever. */
enum { MAX_SPAWNS_PER_TICK = 1 << 16 };

void survival_update(World *world);
void survival_spawn_creature(World *world);

/* The same as that many spawns into a full pool, but faster, provided that another follows. */
void survival_waste_creatures(World *world, int32_t count);

/* Every mode keeps the record of first deaths, though only Survival reads it. */
void survival_note_death(World *world, Vec2 pos);

void rush_force_weapons(World *world);
void rush_update(World *world);

/* Rush and Typ-o tint their creatures by the time. */
Tint rush_tint(const World *world);

enum { TYPO_BACKSPACE = '\b', TYPO_SUBMIT = '\r' };

void typo_keystrokes(World *world);
void typo_player(World *world);
void typo_force_weapon(World *world);
void typo_waves(World *world);
void typo_tally(World *world);

/* Gives the creature a name that no other has, and that is longer as the score grows. */
void typo_name_creature(World *world, int slot);

/* The first active creature but `other_than` with this name, or NO_SLOT. */
int typo_find_name(const World *world, const char *name, int other_than);

void tutorial_update(World *world);
