/* The original's generator: Microsoft C's rand(). Every draw is counted under a purpose. */
#pragma once

#include "sim/world.h"

#define RNG_MULTIPLIER 214013u
#define RNG_INCREMENT 2531011u

static inline void rng_count(World *world, DrawLabel label, int32_t draws)
{
    world->rng_calls += (uint32_t)draws;
    world->journal.draws_pending[label] += draws;
}

/* 0 to 32767. C leaves the order of operands open, so never draw twice in one expression. */
static inline int32_t rng_draw(World *world, DrawLabel label)
{
    rng_count(world, label, 1);
    world->rng_state = world->rng_state * RNG_MULTIPLIER + RNG_INCREMENT;
    return (int32_t)(world->rng_state >> 16 & 0x7fff);
}

/* The rules' usual way to a random float: (draw % modulus) * step. */
static inline float rng_steps(World *world, DrawLabel label, int32_t modulus, float step)
{
    return (float)(rng_draw(world, label) % modulus) * step;
}

/* The same, centred on zero. */
static inline float rng_jitter(World *world, DrawLabel label, int32_t modulus, float step)
{
    return (float)(rng_draw(world, label) % modulus - modulus / 2) * step;
}

/*
 * Makes fewer than 8192 draws whose values would only have affected looks. Any number of steps of
 * the generator is itself one multiply and add, which the compiler works out for a constant count.
 */
static inline __attribute__((always_inline)) void rng_skip(World *world, DrawLabel label,
                                                           int32_t draws)
{
    uint32_t multiplier = 1, increment = 0;
    uint32_t power_multiplier = RNG_MULTIPLIER, power_increment = RNG_INCREMENT;

#pragma GCC unroll 13
    for (int bit = 0; bit < 13; bit++) {
        if (draws >> bit & 1) {
            multiplier *= power_multiplier;
            increment = increment * power_multiplier + power_increment;
        }
        power_increment *= power_multiplier + 1;
        power_multiplier *= power_multiplier;
    }
    world->rng_state = world->rng_state * multiplier + increment;
    rng_count(world, label, draws);
}
