/* A world for a test to drive by commands and read by paths. */
#pragma once

#include "tests/unit/unit.h"

#include "sim/edits/edit.h"
#include "sim/error.h"
#include "tests/unit/dice.h"

static inline World *world_from(SimSettings settings)
{
    static World world;

    assert_true(sim_start(&world, &settings, NULL));
    return &world;
}

static inline World *world_of(SimMode mode)
{
    return world_from(sim_default_settings(mode));
}

static inline void poke(World *world, const char *command)
{
    SimError error;

    if (!sim_edit(world, command, &error))
        fail_msg("%s: %s", command, error.text);
}

static inline void step_holding(World *world, int ticks, uint8_t keys)
{
    SimInput inputs[] = {sim_idle_input(), sim_idle_input()};

    inputs[0].keys = keys;
    while (ticks-- > 0)
        sim_step(world, inputs);
}

static inline void step(World *world, int ticks)
{
    step_holding(world, ticks, 0);
}

static inline int count_creatures(const World *world)
{
    int count = 0;

    FOR_EACH_SLOT (slot, &world->active.creatures)
        count++;
    return count;
}

/* Exactly, which cmocka's own comparison of floats is not. */
#define assert_same_float(actual, expected) \
    assert_int_equal(float_bits(actual), float_bits(expected))
