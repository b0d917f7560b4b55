/*
 * creatures_take_turns(), several creatures at a time.
 *
 * An ordinary turn depends on nothing that another creature's turn is likely to change. So the
 * turns of a block of slots are planned ahead, and then carried out in slot order. Any creature
 * that is not ordinary, or whose result is in doubt, takes its turn the plain way.
 */
#pragma once

#include "sim/fast/moves_lanes.h"

enum { BLOCK = 64 }; /* the slots in one word of a SlotSet */

#define BATCH_BITS ((UINT64_C(1) << LANE_COUNT) - 1)

typedef struct {
    _Alignas(64) Move moves[BLOCK];
    uint64_t planned;  /* the slots whose moves can be trusted */
    uint64_t poisoned; /* those that suffer before they move, and will survive it */
    uint64_t busy;     /* those that have more to do after */
} Plan;

/* A stage at a time across the batches, so that the processor can overlap their long waits. */
#define FOR_EACH_BATCH(batch) for (Batch *batch = batches; (batch) < end; (batch)++)

static LANES_TARGET void make_plan(const World *restrict world, int first, Plan *restrict plan)
{
    const uint64_t active = world->active.creatures.words[first / BLOCK];
    const unsigned stared_at = (unsigned)(world->player[0].evil_eyes_target - first);
    Batch batches[BLOCK / LANE_COUNT], *end = batches;

    for (uint64_t left = active; left; end++) {
        const int place = __builtin_ctzll(left) / LANE_COUNT * LANE_COUNT;

        left &= ~(BATCH_BITS << place);
        end->creatures = &world->creatures[first + place];
        end->moves = &plan->moves[place];
        take_stock(world, end);
        stop_and_go(world, end);
        choose_prey(world, end);
    }
    FOR_EACH_BATCH (batch)
        pick_target(batch);
    FOR_EACH_BATCH (batch)
        bearings_reduce(&batch->bearings, lanes_sub(batch->target, batch->pos));
    FOR_EACH_BATCH (batch)
        bearings_estimate(&batch->bearings);
    FOR_EACH_BATCH (batch)
        face_target(world, batch);
    FOR_EACH_BATCH (batch)
        steer(batch, world->dt);
    FOR_EACH_BATCH (batch)
        directions_reduce(&batch->directions, batch->heading - QUARTER_TURN, &batch->ordinary);
    FOR_EACH_BATCH (batch)
        directions_estimate(&batch->directions);
    FOR_EACH_BATCH (batch)
        walk(batch, world->dt);
    plan->planned = plan->poisoned = plan->busy = 0;
    FOR_EACH_BATCH (batch) {
        const ptrdiff_t place = batch->moves - plan->moves;

        engage(world, batch);
        plan->planned |= (uint64_t)lanes_bits(batch->ordinary) << place;
        plan->poisoned |= (uint64_t)lanes_bits(batch->poisoned) << place;
        plan->busy |= (uint64_t)lanes_bits(batch->busy) << place;
    }
    plan->planned &= active;
    if (stared_at < BLOCK)
        plan->planned &= ~(UINT64_C(1) << stared_at);
}

static unsigned players_dead(const World *world)
{
    return (world->player[0].health <= 0.0f ? 1u : 0u) |
           (world->player[1].health <= 0.0f ? 2u : 0u);
}

LANES void make_moves(Creature *creatures, const Plan *plan, uint64_t which)
{
#pragma GCC unroll 2
    for (; which; which &= which - 1) {
        const size_t i = (unsigned)__builtin_ctzll(which);

#pragma GCC unroll 4
        for (size_t at = 0; at < sizeof(Move); at += sizeof(Floats))
            lanes_write((char *)&creatures[i] + at, lanes_read((const char *)&plan->moves[i] + at));
    }
}

/* A turn that takes more than a copy. The plague may have spread since the plan was made. */
LANES void attend_to(World *world, int first, int i, const Plan *plan)
{
    const uint64_t bit = UINT64_C(1) << i;

    if (!(plan->planned & bit) || world->creatures[first + i].plague_infected) {
        creature_take_turn(world, first + i);
        return;
    }
    if (plan->poisoned & bit)
        creature_suffer_poison(world, first + i);
    make_moves(&world->creatures[first], plan, bit);
    if (plan->busy & bit)
        creature_end_turn(world, first + i);
}

static LANES_TARGET void carry_out(World *world, int first, Plan *plan)
{
    const unsigned dead = players_dead(world);

    for (uint64_t ahead = UINT64_MAX; ahead;) {
        const uint64_t simple = plan->planned & ~(plan->poisoned | plan->busy) & ahead;
        const uint64_t halts = world->active.creatures.words[first / BLOCK] & ~simple & ahead;
        const uint64_t up_to_halt = halts ^ (halts - 1);

        make_moves(&world->creatures[first], plan, simple & up_to_halt);
        if (halts)
            attend_to(world, first, __builtin_ctzll(halts), plan);
        if (players_dead(world) != dead)
            plan->planned = 0; /* the prey has changed, and Final Revenge may have struck */
        ahead = ~up_to_halt;
    }
}

static LANES_TARGET void take_turns(World *world)
{
    if (!(world->dt > LEAST_SIZE) && world->dt != 0.0f) {
        creatures_take_turns(world);
        return;
    }
    for (int first = 0; first < MAX_CREATURES; first += BLOCK) {
        Plan plan;

        if (world->active.creatures.words[first / BLOCK]) {
            make_plan(world, first, &plan);
            carry_out(world, first, &plan);
        }
    }
}

/* corpses_find_faded(). */
static LANES_TARGET void find_faded(const World *world, SlotSet *faded)
{
    for (int word = 0; word < SLOT_WORDS; word++) {
        const Creature *creatures = &world->creatures[word * BLOCK];
        const uint64_t active = world->active.creatures.words[word];
        uint64_t found = 0;

        for (int i = 0; i < BLOCK && active >> i; i += LANE_COUNT) {
            const Floats death_timer = lanes_load(&creatures[i].pos, sizeof *creatures).field[3];

            found |= (uint64_t)lanes_bits(death_timer < FADED) << i;
        }
        faded->words[word] |= found & active;
    }
}
