/* A player that reads only the world and has no memory, so the same world gets the same play. */
#pragma once

#include "sim/edits/edit.h"

/* For fair comparisons. */
typedef enum {
    BOT_KEEP_WEAPON = 1 << 0, /* it clears weapons from the ground, and takes no perk that swaps */
    BOT_NO_PERKS = 1 << 1,
} BotRestraint;

/* What player `number` holds for the coming tick. `restraints` are BotRestraint bits. */
SimInput bot_steer(const World *world, int number, unsigned restraints);

/* Whether it makes an edit before the coming tick, such as a pick or a keystroke, and which. */
bool bot_choose(const World *world, unsigned restraints, Edit *edit);

/* Standing still, and then the eight ways that keys can walk, clockwise from up. */
enum { WALKS = 9 };

typedef struct {
    uint8_t keys;
    Vec2 way;
} BotWalk;

extern const BotWalk bot_walks[WALKS];

/* The one of those that it would take if it had nothing to shoot. */
const BotWalk *bot_walk(const World *world, const Player *player);

/* How much it likes a perk, from -9 to 9. */
int bot_perk_rank(int32_t perk);

static inline SimInput bot_input(const World *world, int number)
{
    return bot_steer(world, number, 0);
}

static inline bool bot_edit(const World *world, Edit *edit)
{
    return bot_choose(world, 0, edit);
}
