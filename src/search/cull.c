/* Each world is marked down for every better one that is like it. */
#include "search/cull.h"

#include <stdlib.h>
#include <string.h>

#include "search/tune.h"
#include "sim/fmath.h"

enum { TALLY_BITS = 12 };

static uint32_t mix(uint32_t hash, int32_t word)
{
    return ((hash ^ hash >> 15) + (uint32_t)word) * 0x9e3779b1u;
}

Entrant entrant_of(const World *world, int index, float cost, double guide)
{
    const Player *one = &world->player[0];
    Entrant entrant = {.index = index, .cost = isnan(cost) ? INFINITY : cost, .guide = guide};

    entrant.kit = mix(mix(1, one->weapon.id), one->level - world->perks.pending_count);
    entrant.kit = mix(entrant.kit,
                      (one->fire_bullets_timer > 0.0f) | (world->freeze_timer > 0.0f) << 1 |
                          (world->weapon_power_up_timer > 0.0f) << 2 |
                          (world->reflex_boost_timer > 0.0f) << 3 |
                          (one->speed_bonus_timer > 0.0f) << 4 | (one->shield_timer > 0.0f) << 5);
    entrant.spot = entrant.kit;
    entrant.twin = world->rng_state;
    FOR_EACH_PLAYER (i, world) {
        const Vec2 pos = world->player[i].pos;

        entrant.spot =
            mix(mix(entrant.spot, to_int(pos.x / T(41, 40.0f))), to_int(pos.y / T(41, 40.0f)));
        entrant.twin = mix(mix(entrant.twin, to_int(pos.x / 4.0f)), to_int(pos.y / 4.0f));
    }
    entrant.twin = mix(entrant.twin, (int32_t)entrant.kit);
    return entrant;
}

static int by_cost(const void *a, const void *b)
{
    const Entrant *one = a, *other = b;

    return one->cost != other->cost ? (one->cost > other->cost) * 2 - 1 : one->index - other->index;
}

static int by_guide(const void *a, const void *b)
{
    const Entrant *one = a, *other = b;

    return one->guide != other->guide ? (one->guide > other->guide) * 2 - 1 : by_cost(a, b);
}

/* How many came before with this key, or by ill luck with one that shares its tally. */
static float tally(uint16_t tallies[], uint32_t key)
{
    return tallies[key >> (32 - TALLY_BITS)]++;
}

static void mark_down_the_alike(Entrant *entrants, int count, int room)
{
    uint16_t kits[1 << TALLY_BITS] = {0}, spots[1 << TALLY_BITS] = {0},
                       twins[1 << TALLY_BITS] = {0};

    qsort(entrants, (size_t)count, sizeof *entrants, by_cost);
    for (Entrant *entrant = entrants; entrant < entrants + count; entrant++) {
        entrant->cost +=
            (T(42, 1.0f) * tally(kits, entrant->kit) + T(43, 2.0f) * tally(spots, entrant->spot)) /
                (float)room +
            T(44, 0.3f) * tally(twins, entrant->twin);
    }
}

int cull(Entrant *entrants, int count, int room)
{
    int left = 0, guided = 0;

    for (int i = 0; i < count; i++) {
        if (entrants[i].index != NO_ENTRANT)
            entrants[left++] = entrants[i];
    }
    if (left <= room)
        return left;
    mark_down_the_alike(entrants, left, room);

    /* Half go by the goal's own measure, which may be short-sighted, and the rest by forecast. */
    for (int i = 1; i < left && !guided; i++)
        guided = entrants[i].guide != entrants[0].guide ? (room + 1) / 2 : 0;
    if (guided)
        qsort(entrants, (size_t)left, sizeof *entrants, by_guide);
    qsort(entrants + guided, (size_t)(left - guided), sizeof *entrants, by_cost);
    return room;
}
