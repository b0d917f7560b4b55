/* What the arena and the HUD must agree on: how each thing in the world is shown and named. */
#pragma once

#include "render/look.h"
#include "sim/world.h"

#define LOW_HEALTH 25.0f
#define BIG_SIZE 63.5f /* which only brutes and bosses pass */

enum { BONUS_NAME_SIZE = 32 };

/* From LOOK_ZOMBIE to LOOK_DEN. */
Look creature_look(const Creature *creature);

/* A creature that is worth a name and a health bar: a boss, a brute or a nest. */
bool creature_is_boss(const Creature *creature);

/* One so faint that it is meant to be missed, so no map or mark gives it away. */
bool creature_is_unseen(const World *world, const Creature *creature);

/* Such as "Spider Boss" or "Nest". */
const char *creature_title(const Creature *creature);

Look bonus_look(int32_t bonus_id);

/* A weapon or points are named by their amount. */
void bonus_name(int32_t bonus_id, int32_t amount, char name[BONUS_NAME_SIZE]);

/* In at most twelve letters. */
const char *bonus_short_name(int32_t bonus_id);

/* Rounds towards zero, and is defined for anything that can be poked in. */
static inline int whole(float value)
{
    const float huge = 1e6f;

    return (int)(value > -huge ? (value < huge ? value : huge) : -huge);
}
