/* The search's own chances, which are no business of the world's generator. */
#pragma once

#include <stdint.h>

typedef uint64_t Dice;

/* SplitMix64, so that dice made of neighbouring numbers have nothing in common. */
static inline uint32_t dice_roll(Dice *dice)
{
    uint64_t mixed = *dice += UINT64_C(0x9e3779b97f4a7c15);

    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94d049bb133111eb);
    return (uint32_t)(mixed >> 32);
}

static inline int dice_below(Dice *dice, int count)
{
    return (int)((uint64_t)dice_roll(dice) * (uint64_t)count >> 32);
}

/* From 0 up to 1. */
static inline float dice_fraction(Dice *dice)
{
    return (float)(dice_roll(dice) >> 8) * 0x1p-24f;
}

/* A fraction that is always the same for this whim and this thing. */
static inline float whim_about(uint32_t whim, int thing)
{
    return (float)((whim + (uint32_t)thing) * (whim | 1) * 0x9e3779b1u >> 8) * 0x1p-24f;
}
