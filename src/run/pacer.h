/* Turns real time into ticks at 60 a second, whatever the frame rate. */
#pragma once

#include <stdint.h>

/* All zero is a pacer that owes nothing. */
typedef struct {
    double owed; /* ticks, in millionths */
} Pacer;

/* The ticks due after a frame of `elapsed_us`, at `speed` times real time. Over 100 ms is lost. */
int pacer_grant(Pacer *pacer, int64_t elapsed_us, double speed);
