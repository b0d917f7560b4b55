/* What the rest of the rules can do to creatures. */
#pragma once

#include "sim/fmath.h"
#include "sim/queries.h"

#define RANDOM_HEADING (-100.0f)

/* Gives every creature its turn. */
void creatures_update(World *world);

/* Empties the corpse queue, and frees the slots of those that have faded. */
void corpses_clear(World *world);

/* Activates a slot for a living creature, or OVERFLOW_SLOT. Most of its fields are left stale. */
int creature_begin(World *world, Vec2 pos);

/* Spawns a template, and returns the slot of the last creature that it made. */
int creature_spawn(World *world, int32_t template_id, Vec2 pos, float heading, Cause maker);

void creature_shove(World *world, int slot, Vec2 by);

typedef enum {
    DAMAGE_POISON,
    DAMAGE_BULLET,
    DAMAGE_MELEE,
    DAMAGE_EXPLOSION,
    DAMAGE_FIRE,
    DAMAGE_ION,
} DamageKind;

typedef struct {
    float amount;
    DamageKind kind;
    Vec2 impulse;
    Cause cause;
} Damage;

void creature_damage(World *world, int slot, Damage damage);

/* The blast of a Nuke or Final Revenge, which weakens to nothing at `radius` and drops no bonus. */
void creatures_shockwave(World *world, Vec2 centre, float radius, Cause cause);

typedef enum { LEAVE_CORPSE, LEAVE_NOTHING } Remains;

/* Oddity: nothing stops a corpse from dying again, and paying again. */
void creature_die(World *world, int slot, Remains remains, Cause cause);

/* Oddity: both give slot 0, whatever is in it, when they find nothing. */
int creature_nearest_living(const World *world, Vec2 point);
int creature_nearest_other(const World *world, Vec2 point, int other_than, float beyond);

static inline bool creature_is_touched(const Creature *creature, Vec2 centre, float radius)
{
    return vec_distance(creature->pos, centre) - radius < creature_hit_radius(creature) &&
           creature->death_timer > 5.0f;
}

static inline int32_t cargo_of(int32_t bonus, int32_t amount)
{
    return (int32_t)((uint32_t)amount << 16 | (uint16_t)bonus);
}

static inline Tint tint_clamp(Tint tint)
{
    return (Tint){clamped(tint.r, 0.0f, 1.0f), clamped(tint.g, 0.0f, 1.0f),
                  clamped(tint.b, 0.0f, 1.0f), clamped(tint.a, 0.0f, 1.0f)};
}
