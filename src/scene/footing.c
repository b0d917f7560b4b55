/* A ratchet on each axis, which lets the picture move only the way that was asked. */
#include "scene/footing.h"

#include <math.h>

#include "sim/player/player.h"

#define MOST_DRIFT 16.0f /* more than a turn from standing costs, and less than a body's radius */
#define ASKED 0.3f       /* of a unit vector: less than this along an axis asks nothing of it */

Vec2 way_asked(const World *world, int player)
{
    const float heading = player_wanted_heading(&world->player[player], &world->input[player]);

    if (!(heading >= 0.0f && world->player[player].health > 0.0f) ||
        world->settings.mode == SIM_TYPO)
        return vec(0.0f, 0.0f);
    return vec(sinf(heading), -cosf(heading));
}

static float held_back(float drift, float asked)
{
    if (isnan(drift) || (fabsf(asked) >= ASKED && drift * asked > 0.0f))
        return 0.0f;
    return fminf(fmaxf(drift, -MOST_DRIFT), MOST_DRIFT);
}

void footing_follow(Footing *footing, const World *world, int player)
{
    const Vec2 pos = world->player[player].pos, way = way_asked(world, player);
    const Vec2 drift = vec_add(footing->drift, vec_sub(pos, footing->pos));

    if (way.x != 0.0f || way.y != 0.0f)
        footing->way = way;
    footing->pos = pos;
    footing->drift = vec(held_back(drift.x, footing->way.x), held_back(drift.y, footing->way.y));
}
