/* The kernels of crowd.c, in lanes. */
#pragma once

#include "sim/fast/crowd.h"
#include "sim/lanes.h"
#include "sim/queries.h"

enum { GROUP = 32 }; /* slots that are ruled out together */

_Static_assert(offsetof(Creature, size) == 8 && MAX_CREATURES % GROUP == 0,
               "a creature's place and size are read as one four");

static LANES_TARGET void gather(Crowd *crowd)
{
    const Creature *creatures = crowd->world->creatures;
    const int end = crowd->end;
    Floats sizes = lanes_all(0.0f);
    int slot = 0;

    for (; slot < end; slot += LANE_COUNT) {
        const Quad body = lanes_load(&creatures[slot].pos, sizeof *creatures);

        lanes_write(&crowd->x[slot], body.field[0]);
        lanes_write(&crowd->y[slot], body.field[1]);
        sizes = lanes_max(body.field[2], sizes);
    }
    for (; slot % GROUP != 0; slot += LANE_COUNT) {
        lanes_write(&crowd->x[slot], lanes_all(INFINITY));
        lanes_write(&crowd->y[slot], lanes_all(INFINITY));
    }
    crowd->reach = creature_hit_radius(&(Creature){.size = lanes_largest(sizes)});
}

LANES uint64_t sift_group(const Crowd *crowd, int first, Points centre, float square)
{
    Ints within[GROUP / LANE_COUNT], any = {0};
    uint64_t bits = 0;

#pragma GCC unroll 8
    for (int i = 0; i < GROUP / LANE_COUNT; i++) {
        const int slot = first + i * LANE_COUNT;
        const Points pos = {lanes_read(&crowd->x[slot]), lanes_read(&crowd->y[slot])};

        within[i] = lanes_square_distance(centre, pos) <= square;
        any |= within[i];
    }
    if (LANE_COUNT == 4 && !lanes_bits(any))
        return 0; /* with so many vectors, it pays to look first */
#pragma GCC unroll 8
    for (int i = 0; i < GROUP / LANE_COUNT; i++)
        bits |= (uint64_t)lanes_bits(within[i]) << i * LANE_COUNT;
    return bits;
}

static LANES_TARGET void sift(Crowd *crowd, Vec2 point, float limit)
{
    const Points centre = lanes_all_at(point);
    const uint64_t *active = crowd->world->active.creatures.words;
    const int end = crowd->end;

    crowd->near = (SlotSet){0};
    for (int first = 0, word = 0; first < end; first += 2 * GROUP, word++) {
        uint64_t near = sift_group(crowd, first, centre, limit * limit);

        if (first + GROUP < end)
            near |= sift_group(crowd, first + GROUP, centre, limit * limit) << GROUP;
        crowd->near.words[word] = near & active[word];
    }
}
