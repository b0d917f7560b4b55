/* Keeping a whole number within bounds. */
#pragma once

/* Both bounds are included. */
static inline int clamp(int value, int low, int high)
{
    return value < low ? low : value > high ? high : value;
}
