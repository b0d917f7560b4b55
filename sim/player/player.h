/* The players: their update, their movement and their health. */
#pragma once

#include "sim/world.h"

#define MAX_HEALTH 100.0f
#define MAX_SPREAD 0.48f
#define WALK_CYCLE 14.0f

/* As a tick begins, whatever the gates. */
void players_take_inputs(World *world, const SimInput inputs[SIM_MAX_PLAYERS]);

void players_update(World *world);

/* Parts of that update. */
void players_latch_fire(World *world);
void player_move(World *world, Player *player, const SimInput *input);
void player_timed_perks(World *world, Player *player);
void player_finish_dying(const World *world, Player *player);
void player_fade_muzzle_flash(const World *world, Player *player);
void player_keep_in_bounds(Player *player);

/* Where an input asks the legs to turn to; negative if it asks them to stop. */
float player_wanted_heading(const Player *player, const SimInput *input);

/* A blow, which perks and the shield can soften. */
void player_hurt(World *world, Player *player, float damage, Cause cause);

/* Writes health directly, and puts any loss in the journal. */
void player_set_health(World *world, Player *player, float health, Cause cause);
