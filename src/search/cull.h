/* Choosing the worlds that go on: good ones, and ones that differ. */
#pragma once

#include "sim/world.h"

enum { NO_ENTRANT = -1 };

typedef struct {
    int index; /* the caller's, or NO_ENTRANT for one that can't go on */
    float cost;
    double guide;
    uint32_t kit;  /* the same for worlds with the same weapons, perks and bonuses at work */
    uint32_t spot; /* and with their players in much the same places as well */
    uint32_t twin; /* and with the same luck as well */
    int kit_rank;
} Entrant;

Entrant entrant_of(const World *world, int index, float cost, double guide);

/*
 * Moves up to `room` of them to the front, and returns how many. The first `guided` are chosen by
 * their guide, and the rest by their cost.
 */
int cull(Entrant *entrants, int count, int room, int guided);
