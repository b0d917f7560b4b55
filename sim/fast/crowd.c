/* Ruling out distant creatures quickly. */
#include "sim/fast/crowd.h"

#include "sim/creatures/creatures.h"

#define MARGIN 1.001f /* covers every rounding, both here and in the rules' test */

enum { MOVES_AHEAD = 5 }; /* a wider focus is needed less often, but holds more creatures */

void crowd_gather(Crowd *crowd)
{
    crowd->reach = creature_hit_radius(&(Creature){.size = 0.0f});
    for (int slot = 0; slot < crowd->end; slot++) {
        const Creature *creature = &crowd->world->creatures[slot];

        crowd->x[slot] = creature->pos.x;
        crowd->y[slot] = creature->pos.y;
        crowd->reach = at_least(crowd->reach, creature_hit_radius(creature));
    }
}

void crowd_sift(Crowd *crowd, Vec2 centre, float limit)
{
    crowd->near = (SlotSet){0};
    for (int slot = 0; slot < crowd->end; slot++) {
        const float dx = crowd->x[slot] - centre.x, dy = crowd->y[slot] - centre.y;

        if (dx * dx + dy * dy <= limit * limit && slots_has(&crowd->world->active.creatures, slot))
            slots_add(&crowd->near, slot);
    }
}

const SlotSet *crowd_focus(Crowd *crowd, Vec2 centre, float radius)
{
    if (crowd->end == 0) {
        crowd->end = slots_end(&crowd->world->active.creatures);
        crowd->kernels->gather(crowd);
    }
    crowd->centre = centre;
    crowd->radius = at_least(radius, 0.0f);
    crowd->kernels->sift(crowd, centre, (crowd->radius + crowd->reach) * MARGIN);
    return &crowd->near;
}

void crowd_update(Crowd *crowd, int slot)
{
    const Creature *creature = &crowd->world->creatures[slot];

    crowd->x[slot] = creature->pos.x;
    crowd->y[slot] = creature->pos.y;
    if (slots_has(&crowd->world->active.creatures, slot))
        slots_add(&crowd->near, slot);
    else
        slots_remove(&crowd->near, slot);
    if (creature->flags & FLAG_SPLITS) {
        crowd->end = 0; /* there may be children */
        crowd_focus(crowd, crowd->centre, crowd->radius);
    }
}

int crowd_first_touched_in_focus(const Crowd *crowd, Vec2 centre, float radius)
{
    FOR_EACH_SLOT (slot, &crowd->near) {
        if (creature_is_touched(&crowd->world->creatures[slot], centre, radius))
            return slot;
    }
    return NO_SLOT;
}

void crowd_look_ahead(Crowd *crowd, Vec2 centre, float radius, Vec2 move)
{
    const Vec2 lead = vec_scale(move, MOVES_AHEAD / 2.0f);

    crowd_focus(crowd, vec_add(centre, lead), at_least(radius, 0.0f) + vec_length(lead) + 1.0f);
    if (!crowd_has_in_focus(crowd, centre, radius)) /* the numbers are too large for that margin */
        crowd_focus(crowd, centre, radius);
}
