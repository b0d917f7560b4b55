/* The sums are in slot order, and stay so: a change to their last bit would change the play. */
#include "sim/bot/danger.h"

#include "sim/fast/kernels.h"
#include "sim/fmath.h"

static void add_creature(Outlook *outlook, const Creature *creature)
{
    const Vec2 pos = creature->pos;
    const float speed = creature->flags & FLAG_DEN ? 0.0f : creature->move_speed * 30.0f;
    const float harm = 6.0f + at_most(creature->contact_damage, 40.0f);

    for (int i = 0; i < OUTLOOK_PLACES; i++) {
        const float gap =
            vec_distance(pos, vec(outlook->x[i], outlook->y[i])) - speed * outlook->seconds[i];

        /* at_least(gap, 0), without the branch that would keep this loop to one place at a time. */
        outlook->danger[i] += harm * closeness((gap + fabsf(gap)) * 0.5f, CREATURE_SCALE);
    }
}

static void add_shot(Outlook *outlook, const Projectile *shot)
{
    Vec2 then = shot->pos;

    for (int i = 0; i < OUTLOOK_PLACES; i++) {
        const float seconds = outlook->seconds[i];

        if (i == 0 || seconds != outlook->seconds[i - 1])
            then =
                vec_add(shot->pos, fmath_along(shot->angle, shot->travel_budget * 20.0f * seconds));
        outlook->danger[i] +=
            30.0f * closeness(vec_distance(then, vec(outlook->x[i], outlook->y[i])), 35.0f);
    }
}

void outlook_add_creatures(Outlook *outlook, const World *world)
{
    FOR_EACH_SLOT (slot, &world->active.creatures) {
        if (is_alive(&world->creatures[slot]))
            add_creature(outlook, &world->creatures[slot]);
    }
}

void outlook_add_dangers(Outlook *outlook, const World *world)
{
    kernels_best()->add_creatures(outlook, world);
    FOR_EACH_SLOT (slot, &world->active.projectiles) {
        const Projectile *shot = &world->projectiles[slot];

        if (shot->owner_id != OWNER_PLAYER && shot->life_timer >= FLYING)
            add_shot(outlook, shot);
    }
}
