/* Ruling out distant creatures quickly. */
#include "sim/creatures/crowd.h"

#include "sim/creatures/creatures.h"
#include "sim/lanes.h"

enum { GROUP = 32 }; /* slots that are ruled out together */

static void gather_plainly(Crowd *crowd)
{
    for (int slot = 0; slot < crowd->end; slot++) {
        const Creature *creature = &crowd->world->creatures[slot];

        crowd->x[slot] = creature->pos.x;
        crowd->y[slot] = creature->pos.y;
        crowd->reach = at_least(crowd->reach, creature_hit_radius(creature));
    }
}

static int next_plainly(const Crowd *crowd, int from, Vec2 centre, float limit)
{
    for (int slot = from; slot < crowd->end; slot++) {
        if (fabsf(crowd->x[slot] - centre.x) <= limit &&
            fabsf(crowd->y[slot] - centre.y) <= limit &&
            slots_has(&crowd->world->active.creatures, slot))
            return slot;
    }
    return NO_SLOT;
}

#if HAVE_LANES

static LANES_ENTRY void gather_in_lanes(Crowd *crowd)
{
    const Creature *creatures = crowd->world->creatures;
    Floats sizes = lanes_all(0.0f);
    Creature largest = {.size = 0.0f};

    for (int slot = 0; slot < crowd->end; slot += LANE_COUNT) {
        const Quad motion = lanes_load(&creatures[slot].pos, sizeof *creatures);

        _mm256_store_ps(&crowd->x[slot], motion.field[0]);
        _mm256_store_ps(&crowd->y[slot], motion.field[1]);
        sizes = _mm256_max_ps(lanes_load(&creatures[slot].size, sizeof *creatures).field[0], sizes);
    }
    for (int lane = 0; lane < LANE_COUNT; lane++)
        largest.size = at_least(largest.size, sizes[lane]);
    crowd->reach = creature_hit_radius(&largest);
}

LANES Ints are_within(const Crowd *crowd, int slot, Points centre, Floats square)
{
    const Floats dx = centre.x - _mm256_load_ps(&crowd->x[slot]);
    const Floats dy = centre.y - _mm256_load_ps(&crowd->y[slot]);

    return _mm256_fmadd_ps(dx, dx, dy * dy) <= square;
}

static LANES_ENTRY int next_in_lanes(const Crowd *crowd, int from, Vec2 point, float limit)
{
    const Points centre = {lanes_all(point.x), lanes_all(point.y)};
    const Floats square = lanes_all(limit * limit);

    for (int first = from & -GROUP; first < crowd->end; first += GROUP) {
        const Ints a = are_within(crowd, first, centre, square);
        const Ints b = are_within(crowd, first + 8, centre, square);
        const Ints c = are_within(crowd, first + 16, centre, square);
        const Ints d = are_within(crowd, first + 24, centre, square);

        if (!lanes_bits(a | b | c | d))
            continue;

        uint32_t near =
            lanes_bits(a) | lanes_bits(b) << 8 | lanes_bits(c) << 16 | lanes_bits(d) << 24;

        near &= (uint32_t)(crowd->world->active.creatures.words[first >> 6] >> (first & 63));
        if (from > first)
            near &= UINT32_MAX << (from - first);
        if (near)
            return first + __builtin_ctz(near);
    }
    return NO_SLOT;
}

#else
#define gather_in_lanes gather_plainly
#define next_in_lanes next_plainly
#endif

static void gather(Crowd *crowd)
{
    crowd->gathered = true;
    crowd->end = (slots_end(&crowd->world->active.creatures) + GROUP - 1) & -GROUP;
    crowd->reach = 0.0f;
    (lanes_available() ? gather_in_lanes : gather_plainly)(crowd);
}

int crowd_next_near(Crowd *crowd, int from, Vec2 centre, float radius)
{
    if (!crowd->gathered)
        gather(crowd);

    /* The margin covers every rounding, both here and in the rules' test. */
    const float limit = (at_least(radius, 0.0f) + crowd->reach) * 1.001f;

    return (lanes_available() ? next_in_lanes : next_plainly)(crowd, from, centre, limit);
}

void crowd_update(Crowd *crowd, int slot)
{
    const Creature *creature = &crowd->world->creatures[slot];

    crowd->x[slot] = creature->pos.x;
    crowd->y[slot] = creature->pos.y;
    if (creature->flags & FLAG_SPLITS)
        crowd->gathered = false; /* there may be children */
}

int crowd_first_touched(Crowd *crowd, Vec2 centre, float radius)
{
    FOR_EACH_NEAR (slot, crowd, centre, radius) {
        if (creature_is_touched(&crowd->world->creatures[slot], centre, radius))
            return slot;
    }
    return NO_SLOT;
}
