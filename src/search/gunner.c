/* Choosing a target, and leading it. */
#include "search/gunner.h"

#include "sim/bot/danger.h"
#include "sim/rng.h"

#define FRINGE 78.0f /* the margin, and what a creature walks while a shot flies */
#define MUZZLE_LENGTH 16.0f
#define MUZZLE_ASIDE 2.4f

enum { BEARINGS = 64, CASING_DRAWS = 4 };

bool gunner_wants(const Gunner *gunner, const World *world, const Player *player,
                  const Firepower *gun, int slot)
{
    const Creature *creature = &world->creatures[slot];
    float health = creature->health;

    if (!is_alive(creature) ||
        (!gun->goes_beyond && vec_is_outside(creature->pos, -FRINGE, ARENA_SIZE + FRINGE)) ||
        !(vec_distance(creature->pos, player->pos) < gun->range))
        return false;
    for (int i = 0; i < SHOTS_REMEMBERED; i++) {
        const struct Flight *flight = &gunner->flights[i];

        if (flight->slot == slot && flight->lands_ms > world->elapsed_ms)
            health -= flight->damage;
    }
    return health > 0.0f;
}

/* Which of the sectors round the player a direction is in. They are a diamond's, not a circle's. */
static int bearing_of(Vec2 way)
{
    const float rise = way.y / (fabsf(way.x) + fabsf(way.y) + 1.0f);

    return to_int((way.x < 0.0f ? 3.0f - rise : 1.0f + rise) * (BEARINGS / 4.0f)) & (BEARINGS - 1);
}

static void count_by_bearing(const World *world, Vec2 from, float counts[BEARINGS])
{
    for (int i = 0; i < BEARINGS; i++)
        counts[i] = 0.0f;
    FOR_EACH_SLOT (slot, &world->active.creatures) {
        if (is_alive(&world->creatures[slot]))
            counts[bearing_of(vec_sub(world->creatures[slot].pos, from))]++;
    }
}

int gunner_choose(const Gunner *gunner, const World *world, const Player *player,
                  const Firepower *gun, const Orders *orders)
{
    const bool by_crowd = orders->targeting == TARGET_THICKEST && gun->crowd > 1.0f;
    float counts[BEARINGS], least = INFINITY;
    int best = NO_SLOT;

    if (by_crowd)
        count_by_bearing(world, player->pos, counts);
    FOR_EACH_SLOT (slot, &world->active.creatures) {
        const Creature *creature = &world->creatures[slot];
        const Vec2 way = vec_sub(creature->pos, player->pos);
        float cost = vec_length(way);

        if (by_crowd)
            cost = (cost + 600.0f) / (counts[bearing_of(way)] + whim_about(orders->whim, slot));
        else if (orders->targeting == TARGET_BIGGEST)
            cost /= creature->max_health + (creature->flags & FLAG_DEN ? 5000.0f : 0.0f);
        else if (orders->targeting == TARGET_ANY)
            cost = (cost + 100.0f) * (0.1f + whim_about(orders->whim, slot));
        if (cost < least && gunner_wants(gunner, world, player, gun, slot)) {
            best = slot;
            least = cost;
        }
    }
    return best;
}

/* Where the creature will be when a shot gets there, if it keeps its course. */
static Vec2 meeting_point(const World *world, Vec2 from, const Firepower *gun,
                          const Creature *creature)
{
    const bool still = creature->ai_mode == AI_HOLD || world->freeze_timer > 0.0f;
    const float ticks_a_unit = still ? 0.0f : 1.0f / (gun->speed * world->dt);
    Vec2 point = creature->pos;

    for (int round = 0; round < 2; round++) {
        const float ticks = at_least(vec_distance(point, from) - MUZZLE_LENGTH, 0) * ticks_a_unit;

        point = vec_add(creature->pos, vec_scale(creature->vel, ticks));
    }
    return point;
}

/* How the coming shot will stray, for each unit to the aim: the generator has settled that. */
static Vec2 coming_spread(const World *world, const Player *player)
{
    const WeaponRow *spec = weapon_row(world, player->weapon.id);
    const float heat = has_perk(world, PERK_SHARPSHOOTER)
                           ? 0.02f
                           : at_least(player->spread_heat - world->dt * 0.4f, 0.01f);
    uint32_t state = world->rng_state;
    float draws[2];

    if (spec->family == FAMILY_FLAME && !(player->fire_bullets_timer > 0.0f))
        return vec(0.0f, 0.0f);
    for (int i = spec->casing ? -CASING_DRAWS : 0; i < 2; i++) {
        state = state * RNG_MULTIPLIER + RNG_INCREMENT;
        draws[i & 1] = (float)(state >> 16 & 511) / 512.0f;
    }
    return fmath_polar(draws[0] * FULL_TURN, draws[1] * 0.5f * at_most(heat, 1.0f));
}

Vec2 gunner_aim(const World *world, const Player *player, const Firepower *gun, int slot)
{
    const Vec2 from = vec_add(player->pos, vec_scale(player->vel, world->dt));
    const Vec2 way = vec_sub(meeting_point(world, from, gun, &world->creatures[slot]), from);
    const float distance = vec_length(way), aside = MUZZLE_ASIDE / at_least(distance, 20.0f);
    const Vec2 line = vec_normalize(vec(way.x - way.y * aside, way.y + way.x * aside));

    /* The unit vector that the spread will put on that line. */
    const Vec2 spread = coming_spread(world, player);
    const float along = line.x * spread.x + line.y * spread.y;
    const float across = line.x * spread.y - line.y * spread.x;
    const Vec2 unit = vec_sub(vec_scale(line, along + sqrtf(1.0f - across * across)), spread);
    const Vec2 point = vec_add(from, vec_scale(unit, at_least(distance, 60.0f)));

    return isfinite(point.x + point.y) ? vec(rintf(point.x), rintf(point.y)) : player->pos;
}

void gunner_note_shot(Gunner *gunner, const World *world, const Player *player,
                      const Firepower *gun, int slot)
{
    const float distance = vec_distance(world->creatures[slot].pos, player->pos);

    gunner->flights[gunner->next] = (struct Flight){
        slot, world->elapsed_ms + to_ms(at_least(distance - 2.0f * MUZZLE_LENGTH, 0) / gun->speed),
        firepower_damage(gun, distance)};
    gunner->next = (gunner->next + 1) % SHOTS_REMEMBERED;
}
