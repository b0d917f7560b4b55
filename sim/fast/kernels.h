/*
 * The busiest loops, in one version for each width of vector: lanes_N.c compiles every *_lanes.h
 * for N lanes. A wider version is only ever a faster way to the same bits.
 */
#pragma once

#include "sim/world.h"

#if defined(__x86_64__)
#define WIDEST_LANES 16
#elif defined(__AARCH64EL__)
#define WIDEST_LANES 4
#else
#define WIDEST_LANES 1
#endif

typedef struct Crowd Crowd;
typedef struct Outlook Outlook;
typedef struct Polars Polars;

/* Beside each is the plain function that says what it does. */
typedef struct {
    int lanes;                        /* or 1 for those functions themselves */
    void (*take_turns)(World *world); /* creatures_take_turns() */
    void (*find_faded)(const World *world, SlotSet *faded);      /* corpses_find_faded() */
    void (*gather)(Crowd *crowd);                                /* crowd_gather() */
    void (*sift)(Crowd *crowd, Vec2 centre, float limit);        /* crowd_sift() */
    void (*solve)(Polars *polars);                               /* polars_solve() */
    void (*add_creatures)(Outlook *outlook, const World *world); /* outlook_add_creatures() */
} Kernels;

extern const Kernels kernels_4, kernels_8, kernels_16;

/* The widest that this processor can run, up to `lanes`. */
const Kernels *kernels_up_to(int lanes);

/* Those that the rules use. */
const Kernels *kernels_best(void);
