/* outlook_add_creatures(), with the terms worked out in lanes and then summed in slot order. */
#pragma once

#include "sim/bot/danger.h"
#include "sim/lanes.h"

typedef struct {
    Points pos;
    Floats speed, harm;
    Ints alive;
} Threats;

_Static_assert(offsetof(Creature, death_timer) == 12 &&
                   offsetof(Creature, health) == offsetof(Creature, move_speed) + 4 &&
                   offsetof(Creature, flags) == offsetof(Creature, move_speed) + 8,
               "threats are read in fours");

LANES Threats threats_of(const Creature *first)
{
    const Quad body = lanes_load(&first->pos, sizeof *first);
    const Quad nature = lanes_load(&first->move_speed, sizeof *first);
    const Floats bite = lanes_load(&first->contact_damage, sizeof *first).field[0];

    return (Threats){
        .pos = {body.field[0], body.field[1]},
        .speed = lanes_only(((Ints)nature.field[2] & FLAG_DEN) == 0, nature.field[0] * 30.0f),
        .harm = 6.0f + lanes_min(lanes_all(40.0f), bite),
        .alive = (body.field[3] == ALIVE) & (nature.field[1] > 0.0f),
    };
}

LANES Floats danger_at(const Threats *threats, const Outlook *outlook, int place)
{
    const Points there = lanes_all_at(vec(outlook->x[place], outlook->y[place]));
    const Floats gap =
        lanes_distance(threats->pos, there) - threats->speed * outlook->seconds[place];
    const Floats distance = (gap + lanes_abs(gap)) * 0.5f;
    const Floats falloff = 1.0f + distance * distance / (CREATURE_SCALE * CREATURE_SCALE);

    return threats->harm * (1.0f / (falloff * falloff));
}

static LANES_TARGET void add_creatures(Outlook *restrict outlook, const World *restrict world)
{
    typedef float Four __attribute__((vector_size(4 * sizeof(float))));
    Four sums[OUTLOOK_PLACES / 4], terms[LANE_COUNT][OUTLOOK_PLACES / 4];

    memcpy(sums, outlook->danger, sizeof sums);
    for (int first = 0, end = slots_end(&world->active.creatures); first < end;
         first += LANE_COUNT) {
        const Threats threats = threats_of(&world->creatures[first]);
        unsigned alive = lanes_bits(threats.alive) &
                         (unsigned)(world->active.creatures.words[first / 64] >> first % 64);

        for (int i = 0; i < OUTLOOK_PLACES && alive; i += 4) {
            lanes_store(&terms[0][i / 4], sizeof *terms, danger_at(&threats, outlook, i),
                        danger_at(&threats, outlook, i + 1), danger_at(&threats, outlook, i + 2),
                        danger_at(&threats, outlook, i + 3));
        }
        for (; alive; alive &= alive - 1) {
#pragma GCC unroll 5
            for (int i = 0; i < OUTLOOK_PLACES / 4; i++)
                sums[i] += terms[__builtin_ctz(alive)][i];
        }
    }
    memcpy(outlook->danger, sums, sizeof sums);
}
