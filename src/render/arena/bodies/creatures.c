/* How a creature's state shows, in either look. */
#include "render/arena/bodies/creatures.h"

#include "render/arena/light.h"
#include "render/things.h"

#define VIVID 0.45f     /* a tint's spread of channels that outweighs the kind's colour */
#define FLASHING 0.1f   /* of hit_flash_timer's 0.2 seconds, the first half shows */
#define WEAKLING 500.0f /* Energizer puts those with less health than this to flight */
#define HORDE 192
#define FAR 360.0f
#define NEAR 120.0f
#define BITING 36.0f /* a little further than a bite reaches */

bool creature_is_big(const Creature *creature)
{
    return creature->size > BIG_SIZE || creature_is_boss(creature);
}

static bool is_within(const World *world, const Creature *creature, float distance)
{
    FOR_EACH_PLAYER (index, world) {
        if (vec_distance(creature->pos, world->player[index].pos) < distance)
            return true;
    }
    return false;
}

bool creature_is_near(const World *world, const Creature *creature)
{
    return is_within(world, creature, NEAR);
}

int creature_pitch(const Canvas *canvas, const Creature *creature)
{
    const World *world = canvas->world;

    if (!canvas->options->spare || slots_end(&world->active.creatures) < HORDE ||
        canvas->cell.x > FINE_CELL || creature_is_near(world, creature))
        return 1;
    return is_within(world, creature, FAR) ? 2 : 4;
}

const Player *creature_prey(const World *world, const Creature *creature)
{
    FOR_EACH_PLAYER (index, world) {
        const Player *player = &world->player[index];

        if (player->health > 0.0f && fabsf(creature->pos.x - player->pos.x) < BITING &&
            vec_distance(creature->pos, player->pos) < BITING)
            return player;
    }
    return NULL;
}

Vec2 creature_place(const Canvas *canvas, const Creature *creature)
{
    const Player *prey = creature_prey(canvas->world, creature);
    const float gap = fmaxf(canvas->cell.y * (canvas->sprites ? 1.2f : 1.0f), 24.0f);

    if (!prey || vec_distance(prey->pos, creature->pos) >= gap)
        return creature->pos;

    const Vec2 off = vec_normalize(vec_sub(creature->pos, prey->pos));
    Vec2 way = vec_length(off) > 0.0f ? off : heading_vector(creature->heading + TURN / 2);
    const Spot spot = viewport_spot(canvas->view, vec_along(prey->pos, way, gap));

    way.x = rect_holds(canvas->area, spot.x, canvas->area.y) ? way.x : -way.x;
    way.y = rect_holds(canvas->area, canvas->area.x, spot.y) ? way.y : -way.y;
    return vec_along(prey->pos, way, gap);
}

Rank creature_rank(const Canvas *canvas, int slot)
{
    const Creature *creature = &canvas->world->creatures[slot];

    if (slot == canvas->options->selected)
        return RANK_SELECTED;
    if (creature->death_timer != ALIVE)
        return RANK_FALLEN;
    if (creature_is_boss(creature))
        return RANK_BOSS;
    if (creature_is_big(creature))
        return RANK_LARGE;
    return creature_prey(canvas->world, creature) ? RANK_BITING : RANK_ORDINARY;
}

static Look tint_look(Tint tint, Look usual)
{
    /* By which of red, green and blue are strong. */
    static const Look hues[8] = {
        LOOK_TINT_DARK, LOOK_TINT_RED,    LOOK_TINT_GREEN, LOOK_TINT_YELLOW,
        LOOK_TINT_BLUE, LOOK_TINT_PURPLE, LOOK_TINT_CYAN,  LOOK_TINT_DARK,
    };
    const float most = fmaxf(tint.r, fmaxf(tint.g, tint.b));
    const float least = fminf(tint.r, fminf(tint.g, tint.b));
    const float strong = least + 0.6f * (most - least);

    const Look hue = hues[(tint.r > strong) | (tint.g > strong) << 1 | (tint.b > strong) << 2];

    /* Late in Survival everything yellows, down to a blue of one half. */
    if (most - least > VIVID && (hue != LOOK_TINT_YELLOW || tint.b < 0.5f))
        return hue;
    return most < 0.4f ? LOOK_TINT_DARK : usual;
}

Look creature_state_look(const Canvas *canvas, int slot)
{
    const World *world = canvas->world;
    const Creature *creature = &world->creatures[slot];

    if (slot == canvas->options->selected)
        return LOOK_PICKED;
    if (creature->death_timer != ALIVE)
        return LOOK_FALLING;
    if (creature_is_unseen(world, creature))
        return creature->hit_flash_timer > 0.0f ? LOOK_STRUCK : LOOK_GHOST;
    if (canvas->options->spare) /* in one colour, a crowd costs half as much */
        return world->freeze_timer > 0.0f ? LOOK_FROZEN : LOOK_ALIEN;
    if (creature->hit_flash_timer > FLASHING)
        return LOOK_STRUCK;
    if (world->freeze_timer > 0.0f || slot == world->player[0].evil_eyes_target)
        return LOOK_FROZEN;
    if (creature->plague_infected || (creature->flags & (FLAG_POISONED | FLAG_POISONED_STRONG)))
        return LOOK_SICK;
    if (world->energizer_timer > 0.0f && creature->max_health < WEAKLING)
        return LOOK_FLEEING;
    /* These two modes dye every creature alike, so no tint is unusual. */
    if (world->settings.mode == SIM_RUSH || world->settings.mode == SIM_TYPO)
        return creature_look(creature);
    return tint_look(creature->tint, creature_look(creature));
}

void creatures_shine(const Canvas *canvas)
{
    FOR_EACH_SLOT (slot, &canvas->world->active.creatures) {
        const Creature *creature = &canvas->world->creatures[slot];

        if (creature->death_timer != ALIVE || !creature_is_boss(creature))
            continue;

        Lamp aura = lamp_of(LAMP_BOSS, 1.0f);

        aura.color = rgb_mix(aura.color, canvas_ink(canvas, creature_look(creature)), 0.15f);
        light_shine(canvas, aura, creature->pos);
    }
}
