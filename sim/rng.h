/* The original's generator: Microsoft C's rand(). Every draw is counted under a purpose. */
#pragma once

#include "sim/listener.h"

#define RNG_MULTIPLIER 214013u
#define RNG_INCREMENT 2531011u

/* So that the arithmetic on a constant count folds away. */
#define RNG_FOLDED static inline __attribute__((always_inline)) void

static inline uint32_t rng_next(uint32_t state)
{
    return state * RNG_MULTIPLIER + RNG_INCREMENT;
}

/* What the draw that left this state gave: 0 to 32767. */
static inline int32_t rng_value(uint32_t state)
{
    return (int32_t)(state >> 16 & 0x7fff);
}

/*
 * Makes fewer than 8192 draws whose values would only have affected looks: `first` and then
 * `second`, `rounds` times over. Any number of steps of the generator is itself one multiply and
 * add.
 */
RNG_FOLDED rng_skip_rounds(World *world, int32_t rounds, DrawRun first, DrawRun second)
{
    const int32_t draws = rounds * (first.count + second.count);
    uint32_t multiplier = 1, increment = 0;
    uint32_t power_multiplier = RNG_MULTIPLIER, power_increment = RNG_INCREMENT;

    if (world->journal.draws_heard)
        listener_hear_draws(world, rounds, first, second);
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
    world->rng_calls += (uint32_t)draws;
    world->journal.draws_pending[first.label] += rounds * first.count;
    world->journal.draws_pending[second.label] += rounds * second.count;
}

RNG_FOLDED rng_skip(World *world, DrawLabel label, int32_t draws)
{
    rng_skip_rounds(world, 1, (DrawRun){label, draws}, (DrawRun){label, 0});
}

/* C leaves the order of operands open, so never draw twice in one expression. */
static inline __attribute__((always_inline)) int32_t rng_draw(World *world, DrawLabel label)
{
    rng_skip(world, label, 1);
    return rng_value(world->rng_state);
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
