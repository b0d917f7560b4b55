/* Survival's ordinary creature, which grows with player one's experience. */
#include "sim/array.h"
#include "sim/creatures/creatures.h"
#include "sim/emit.h"
#include "sim/error.h"
#include "sim/modes/modes.h"
#include "sim/rng.h"

static inline int32_t roll(World *world, int32_t modulus)
{
    return rng_draw(world, DRAW_SURVIVAL) % modulus;
}

static Vec2 roll_place(World *world)
{
    const int32_t edge = roll(world, 4);
    const float along = (float)roll(world, 1024);
    const float across = edge % 2 == 0 ? -40.0f : ARENA_SIZE + 40.0f;

    return edge < 2 ? vec(along, across) : vec(across, along);
}

static inline int32_t roll_type(World *world, int32_t xp)
{
    enum { Z = CREATURE_ZOMBIE, A = CREATURE_ALIEN, S = CREATURE_SPIDER_SP1 };
    enum { T = CREATURE_SPIDER_SP2, S_OR_T = -1 };
    static const struct {
        int32_t xp_below;
        int32_t types[10];
    } eras[] = {
        {12000, {A, A, A, A, A, A, A, A, A, S}},
        {25000, {Z, Z, Z, Z, S, S, S, S, S, A}},
        {42000, {A, A, A, A, A, S_OR_T, S_OR_T, S_OR_T, S_OR_T, S_OR_T}},
        {50000, {A, A, A, A, A, A, A, A, A, A}},
        {90000, {T, T, T, T, T, T, T, T, T, T}},
        {110000, {Z, Z, Z, Z, Z, Z, Z, Z, Z, Z}},
        {INT32_MAX, {A, A, A, A, A, A, T, T, T, Z}},
    };
    int era = 0;

    while (era < COUNT_OF(eras) - 1 && xp >= eras[era].xp_below)
        era++;

    int32_t type = eras[era].types[roll(world, 10)];

    if (type == S_OR_T)
        type = S + roll(world, 2);
    return roll(world, 32) == 2 ? S : type;
}

static void adapt_to_type(Creature *creature)
{
    if (creature->type == CREATURE_SPIDER_SP1) {
        creature->flags |= FLAG_STOP_AND_GO; /* Oddity: with a stale timer */
        creature->move_speed *= 1.3f;
    } else if (creature->type == CREATURE_ZOMBIE) {
        creature->move_speed = at_least(creature->move_speed * 0.6f, 1.3f);
        creature->health *= 1.5f;
    }
    creature->move_speed = at_most(creature->move_speed, 3.5f);
}

static Tint roll_tint(World *world, int32_t xp)
{
    const float green = rng_steps(world, DRAW_SURVIVAL, 10, 0.01f);
    const float blue = rng_steps(world, DRAW_SURVIVAL, 10, 0.01f);
    const float less_red = 1.0f / ((float)(xp / 1000) + 10.0f);
    const float less_green = 1.0f / ((float)(xp / 10000) + 10.0f);
    Tint tint = {1.0f - less_red, green + 0.9f - less_green, blue + 0.7f, 1.0f};

    if (xp >= 100000) {
        tint.b = at_least(blue + 1.0f - (float)(xp - 100000) * 0.000003f, 0.5f);
    } else if (xp >= 50000) {
        tint.r = 0.9f - less_red;
        tint.g = green + 0.8f - less_green;
        tint.b = blue + (float)(xp - 50000) * 0.000006f + 0.7f;
    }
    return tint_clamp(tint);
}

typedef struct {
    int32_t modulus, below; /* its chance */
    float health, size, reward_value;
    Tint tint;
} Variant;

static const Variant colours[] = {
    {180, 2, 65.0f, 0.0f, 320.0f, {0.9f, 0.4f, 0.4f, 1.0f}},
    {240, 2, 85.0f, 0.0f, 420.0f, {0.4f, 0.9f, 0.4f, 1.0f}},
    {360, 2, 125.0f, 0.0f, 520.0f, {0.4f, 0.4f, 0.9f, 1.0f}},
};

static const Variant giants[] = {
    {1320, 4, 230.0f, 80.0f, 600.0f, {0.84f, 0.24f, 0.89f, 1.0f}},
    {1620, 4, 2230.0f, 85.0f, 900.0f, {0.94f, 0.84f, 0.29f, 1.0f}},
};

static inline const Variant *roll_variant(World *world, const Variant *variants, int count)
{
#pragma GCC unroll 3
    for (int i = 0; i < count; i++) {
        if (roll(world, variants[i].modulus) < variants[i].below)
            return &variants[i];
    }
    return NULL;
}

static void roll_rarities(World *world, Creature *creature)
{
    const Variant *colour = roll_variant(world, colours, COUNT_OF(colours));
    const Variant *giant = roll_variant(world, giants, COUNT_OF(giants));

    if (colour) {
        creature->health = colour->health;
        creature->reward_value = colour->reward_value;
        creature->tint = colour->tint;
    }
    if (giant) { /* it keeps the bite of its former size */
        creature->health += giant->health;
        creature->size = giant->size;
        creature->reward_value = giant->reward_value;
        creature->tint = giant->tint;
    }
}

void survival_spawn_creature(World *world)
{
    const int32_t xp = world->player[0].experience;
    const int slot = creature_begin(world, roll_place(world));
    Creature *creature = &world->creatures[slot];

    creature->type = roll_type(world, xp);
    creature->size = (float)(roll(world, 20) + 44);
    creature->heading = rng_steps(world, DRAW_SURVIVAL, 314, 0.01f);
    creature->health = (float)roll(world, 16) + fmath_scale_int(xp, 0.00125f) + 52.0f;
    creature->move_speed = (float)(xp / 4000) * 0.045f + 0.9f;
    adapt_to_type(creature);
    creature->tint = roll_tint(world, xp);
    creature->contact_damage = creature->size * 0.0952381f;
    creature->reward_value = (float)(roll(world, 10) + 10) + creature->move_speed * 5.0f +
                             creature->contact_damage * 0.8f + creature->health * 0.4f;
    roll_rarities(world, creature);
    creature->max_health = creature->health;
    creature->reward_value *= 0.8f;
    emit_spawn(world, slot, NO_TEMPLATE, cause_none());
}

void survival_waste_creatures(World *world, int32_t count)
{
    const int32_t xp = world->player[0].experience;
    bool any_spider = false;

    for (; count > 0; count--) {
        rng_skip(world, DRAW_SURVIVAL, 2); /* its place */
        any_spider |= roll_type(world, xp) == CREATURE_SPIDER_SP1;
        rng_skip(world, DRAW_SURVIVAL, 6); /* its size, heading, health, tint and reward */
        roll_variant(world, colours, COUNT_OF(colours));
        roll_variant(world, giants, COUNT_OF(giants));
    }
    if (any_spider) /* the one thing that the next spawn doesn't overwrite */
        world->creatures[OVERFLOW_SLOT].flags |= FLAG_STOP_AND_GO;
}
