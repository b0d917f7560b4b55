/* The tables under data/, as C. A lookup takes any number: one with no row gets a harmless one. */
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

#include "sim/ids.h"

/* A dash in a table. */
#define UNSET INT32_MIN
#define UNSET_FLOAT NAN

typedef enum {
    SOURCE_NEVER,
    SOURCE_START,
    SOURCE_QUEST,
    SOURCE_HARDCORE,
    SOURCE_SECRET,
} WeaponSource;

typedef enum { AMMO_BULLET, AMMO_FUEL, AMMO_ROCKET, AMMO_PULSE, AMMO_ION } AmmoClass;

typedef enum {
    FAMILY_NONE,
    FAMILY_SINGLE,
    FAMILY_PELLETS,
    FAMILY_FAN,
    FAMILY_ROCKET,
    FAMILY_SWARM,
    FAMILY_FLAME,
    FAMILY_BUBBLE,
    WEAPON_FAMILIES,
} WeaponFamily;

/* The numbers of a weapon. Each World has a copy that edits can change, so they are kept small. */
#define WEAPON_ROW                                                                           \
    struct {                                                                                 \
        float shot_cooldown, reload_time, spread_heat, ammo_cost;                            \
        float travel_budget, damage_scale; /* of the projectile whose type is this id */     \
        float smoke_small, smoke_large;    /* the alphas of two puffs; 0 for none */         \
        float jitter_step, speed_base;     /* these five are for pellets */                  \
        int16_t shots, jitter_range, speed_range;                                            \
        int16_t clip_size;                                                                   \
        uint8_t pellet_count; /* bullets in a shot under Fire Bullets */                     \
        uint8_t family;       /* a WeaponFamily */                                           \
        uint8_t shot_type;    /* a projectile type, rocket type or flame style, by family */ \
        uint8_t ammo_class;   /* an AmmoClass */                                             \
        uint8_t source;       /* a WeaponSource */                                           \
        uint8_t shot_sound, reload_sound;                                                    \
        bool casing;                                                                         \
    }

typedef WEAPON_ROW WeaponRow;

typedef struct {
    const char *name, *title, *description;
    union { /* as every run starts: the rules read weapon_row() instead */
        WeaponRow row;
        WEAPON_ROW;
    };
} WeaponSpec;

typedef struct {
    float hit_radius, damage_pool, fade_rate, ion_radius, ion_damage;
    int32_t ion_sparks;
    bool pierces, streaks, ends_chain;
} ProjectileSpec;

typedef struct {
    const char *name;
    float launch_speed, boost, speed_limit, burn_rate, fuel_damage, base_damage, blast_scale;
    int32_t decals, decal_reach;
} RocketSpec;

typedef struct {
    const char *name;
    float launch_speed, fade_rate, pace, ends_at, wander, speed;
} FlameSpec;

typedef struct {
    const char *name, *title, *description;
    int32_t amount, roll_min, roll_max;
} BonusSpec;

typedef struct {
    const char *name, *title, *description;
    int32_t min_unlocked, prerequisite;
    bool in_quests, in_two_player, stackable, rare, death_clock_bars;
} PerkSpec;

typedef struct {
    const char *number, *name, *title;
    int32_t start_weapon, unlock_weapon, unlock_perk;
    int32_t terrain_ground, terrain_patches, terrain_top;
} QuestSpec;

typedef struct {
    float r, g, b, a;
} Tint;

/* The figures that templates and formations write to a creature. Any may be UNSET_FLOAT. */
typedef struct {
    float health, move_speed, reward_value, size, contact_damage;
    Tint tint;
} BodySpec;

/* The same for a template, whose table says which values leave a field as it was. */
#define TEMPLATE_ROW                                             \
    struct {                                                     \
        BodySpec body;                                           \
        float orbit_angle, orbit_radius;                         \
        int32_t flags;                                           \
        int16_t link_index, bonus_amount;                        \
        uint8_t type, ai_mode, bonus_id, ranged_projectile_type; \
    }

typedef TEMPLATE_ROW TemplateRow;

typedef struct {
    const char *name, *title;
    union {
        TemplateRow row;
        TEMPLATE_ROW;
    };
} TemplateSpec;

const WeaponSpec *weapon_spec(int32_t id);
const ProjectileSpec *projectile_spec(int32_t type);
const RocketSpec *rocket_spec(int32_t type);
const FlameSpec *flame_spec(int32_t style);
const BonusSpec *bonus_spec(int32_t id);
const PerkSpec *perk_spec(int32_t id);
const QuestSpec *quest_spec(int32_t ordinal);
const TemplateSpec *template_spec(int32_t id);

/*
 * Whether shots of this type exist, which is when its row's travel_budget and damage_scale count.
 */
bool projectile_type_exists(int32_t type);
