/* Each world is marked down for every better one that is like it. */
#include "search/cull.h"

#include <stdlib.h>

#include "sim/fmath.h"

#define SPOT_SIZE 50.0f
#define TWIN_SIZE 4.0f

/* Seconds. The first two are for having as many better ones of the kind as there is room for. */
#define KIT_PENALTY 1.3f
#define SPOT_PENALTY 1.6f
#define TWIN_PENALTY 0.41f

enum { TALLY_BITS = 12, TALLIES = 1 << TALLY_BITS };

static uint32_t mix(uint32_t hash, int32_t word)
{
    return ((hash ^ hash >> 15) + (uint32_t)word) * 0x9e3779b1u;
}

static uint32_t mix_place(uint32_t hash, Vec2 pos, float size)
{
    return mix(mix(hash, to_int(pos.x / size)), to_int(pos.y / size));
}

static uint32_t kit_of(const World *world)
{
    const Player *one = &world->player[0];
    const float timers[] = {
        one->fire_bullets_timer, one->speed_bonus_timer,       one->shield_timer,
        world->freeze_timer,     world->weapon_power_up_timer, world->reflex_boost_timer};
    int32_t perks = 0, running = 0, lying = 0;

    for (int32_t perk = 1; perk < PERK_IDS; perk++)
        perks += world->perks.counts[perk] * perk * perk;
    for (size_t i = 0; i < sizeof timers / sizeof *timers; i++)
        running = 2 * running + (timers[i] > 0.0f);
    for (const Bonus *bonus = world->bonuses; bonus < world->bonuses + MAX_BONUSES; bonus++)
        lying += bonus->bonus_id == BONUS_WEAPON && !bonus->picked ? bonus->amount : 0;
    return mix(mix(mix(mix(1, one->weapon.id), perks), running), lying);
}

Entrant entrant_of(const World *world, int index, float cost, double guide)
{
    Entrant entrant = {index, isnan(cost) ? INFINITY : cost, guide, .kit = kit_of(world)};

    entrant.spot = entrant.kit;
    entrant.twin = entrant.kit ^ world->rng_state;
    FOR_EACH_PLAYER (i, world) {
        entrant.spot = mix_place(entrant.spot, world->player[i].pos, SPOT_SIZE);
        entrant.twin = mix_place(entrant.twin, world->player[i].pos, TWIN_SIZE);
    }
    return entrant;
}

static int by_cost(const void *a, const void *b)
{
    const Entrant *one = a, *other = b;

    return one->cost != other->cost ? (one->cost > other->cost) * 2 - 1 : one->index - other->index;
}

/*
 * Where the goal can't tell them apart, the best of each kit comes before the second best of any.
 */
static int by_guide(const void *a, const void *b)
{
    const Entrant *one = a, *other = b;

    if (one->guide != other->guide)
        return (one->guide > other->guide) * 2 - 1;
    return one->kit_rank != other->kit_rank ? one->kit_rank - other->kit_rank : by_cost(a, b);
}

/* How many came before with this key, or by ill luck with one that shares its tally. */
static int tally(uint16_t tallies[TALLIES], uint32_t key)
{
    return tallies[key >> (32 - TALLY_BITS)]++;
}

static void mark_down_the_alike(Entrant *entrants, int count, int room)
{
    uint16_t kits[TALLIES] = {0}, spots[TALLIES] = {0}, twins[TALLIES] = {0};

    qsort(entrants, (size_t)count, sizeof *entrants, by_cost);
    for (Entrant *entrant = entrants; entrant < entrants + count; entrant++) {
        entrant->kit_rank = tally(kits, entrant->kit);
        entrant->cost += (KIT_PENALTY * (float)entrant->kit_rank +
                          SPOT_PENALTY * (float)tally(spots, entrant->spot)) /
                             (float)room +
                         TWIN_PENALTY * (float)tally(twins, entrant->twin);
    }
}

int cull(Entrant *entrants, int count, int room, int guided)
{
    int left = 0;

    for (int i = 0; i < count; i++) {
        if (entrants[i].index != NO_ENTRANT)
            entrants[left++] = entrants[i];
    }
    if (left <= room)
        return left;
    mark_down_the_alike(entrants, left, room);
    if (guided)
        qsort(entrants, (size_t)left, sizeof *entrants, by_guide);
    qsort(entrants + guided, (size_t)(left - guided), sizeof *entrants, by_cost);
    return room;
}
