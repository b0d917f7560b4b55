/* Finding creatures. The lowest slot wins a tie. */
#include "sim/creatures/creatures.h"

#define FAR_AWAY 1000000.0f

int creature_first_touched(const World *world, Vec2 centre, float radius)
{
    FOR_EACH_SLOT (slot, &world->active.creatures) {
        if (creature_is_touched(&world->creatures[slot], centre, radius))
            return slot;
    }
    return NO_SLOT;
}

int creature_nearest_living(const World *world, Vec2 point)
{
    int nearest = 0;
    float least = FAR_AWAY;

    FOR_EACH_SLOT (slot, &world->active.creatures) {
        const float distance = vec_distance(world->creatures[slot].pos, point);

        if (distance < least && world->creatures[slot].death_timer == ALIVE) {
            nearest = slot;
            least = distance;
        }
    }
    return nearest;
}

int creature_nearest_other(const World *world, Vec2 point, int other_than, float beyond)
{
    int nearest = 0;
    float least = FAR_AWAY;

    FOR_EACH_SLOT (slot, &world->active.creatures) {
        const float distance = vec_distance(world->creatures[slot].pos, point);

        if (distance < least && distance > beyond && slot != other_than) {
            nearest = slot;
            least = distance;
        }
    }
    return nearest;
}
