/*
 * Everything that flies: projectiles (bullets, plasma, blades and ion beams), rockets and flames.
 */
#pragma once

#include "sim/fast/crowd.h"

#define STOPPED 0.25f /* the life_timer of a projectile that has just hit */

/* Updates every pool, and the smoke. */
void projectiles_update(World *world);
void rockets_update(World *world, Crowd *crowd);
void flames_update(World *world, Crowd *crowd);

/* Each takes a used slot if there is no free one. */
int projectile_spawn(World *world, Vec2 pos, float angle, int32_t type, int32_t owner);
void rocket_launch(World *world, const Player *player, Vec2 pos, float angle, int32_t type);
void flame_spawn(World *world, Vec2 pos, float angle, float intensity, int32_t style);

/* Sends a link of the Shock Chain from `pos`, parallel to `toward`. */
void projectile_spawn_chain_link(World *world, Vec2 pos, Vec2 toward, int32_t owner);

/* A projectile hits a creature, after a move of `move`. */
void projectile_hit(World *world, int slot, int victim, Vec2 move);

/* Frees those of type 0, which a creature with a stale type fires. */
void projectiles_free_typeless(World *world);
