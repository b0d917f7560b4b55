/* What the files of this folder share. */
#pragma once

#include "sim/creatures/creatures.h"

#define HIT_FLASH 0.2f
#define FADED (-10.0f) /* the death_timer below which a corpse is cleared away */
#define POISON_FLAGS (FLAG_POISONED | FLAG_POISONED_STRONG)
#define STRONG_POISON 180.0f /* health a second */
#define PLAGUE_PROOF 150.0f  /* the health at which a creature no longer catches it */

/* A living creature during its turn. */
typedef struct {
    int slot;
    Creature *self;
    Player *prey;
    float distance; /* to the prey: first as it was chosen, then as it is after moving */
} Actor;

/* The turn of each creature in slot order, and of one. They must not be frozen. */
void creatures_take_turns(World *world);
void creature_take_turn(World *world, int slot);

/* What is left of a living creature's turn once it has moved and cooled down. */
void creature_end_turn(World *world, int slot);

/* Picks a point to steer for, then walks or breeds. */
void creature_move(World *world, const Actor *actor);

/* Everything that depends on how near the prey is: radiation, shots, bumps and bites. */
void creature_engage(World *world, const Actor *actor);

static inline bool plague_is_spreading(const World *world)
{
    return has_perk(world, PERK_PLAGUEBEARER) && world->perks.plaguebearer_infection_count < 60;
}

void creature_suffer_poison(World *world, int slot);
void creature_suffer_plague(World *world, int slot);
void creature_spread_plague(World *world, Creature *creature);

/* A dead creature's turn. */
void corpse_fall(World *world, Creature *creature);

/* Adds the active slots whose creatures have faded. */
void corpses_find_faded(const World *world, SlotSet *faded);

/* The first free slot, with a new phase_seed and no flags but not yet active; or OVERFLOW_SLOT. */
int creature_take_slot(World *world);
void creature_activate(World *world, int slot);

/* The den that its link_index names, or NULL if it has no FLAG_DEN or that names none. */
Den *creature_den(World *world, const Creature *creature);
void creature_free_den(World *world, const Creature *creature);

static inline bool creature_is_rooted(const Creature *creature)
{
    return (creature->flags & (FLAG_DEN | FLAG_LONG_ANIMATION)) == FLAG_DEN;
}

/* Adds a template's members, if it has any. Returns the last creature: a member, or the head. */
int formation_spawn(World *world, int32_t template_id, int head, Vec2 pos, Cause maker);

/* Writes the figures that are set, and leaves the rest stale. */
void creature_write_body(Creature *creature, const BodySpec *body);
