/* A creature's turn, in order. */
#include "sim/creatures/internal.h"
#include "sim/fast/kernels.h"
#include "sim/rng.h"

static void fade_flash(const World *world, Creature *creature)
{
    if (creature->hit_flash_timer > 0.0f)
        creature->hit_flash_timer -= world->dt;
}

static void stop_and_go(World *world, Creature *creature)
{
    if (creature->stop_and_go_ms < 0) {
        creature->stop_and_go_ms += world->dt_ms;
        if (creature->stop_and_go_ms >= 0) {
            creature->ai_mode = AI_HOLD;
            creature->stop_and_go_ms = (rng_draw(world, DRAW_CREATURE) & 0x1ff) + 500;
        }
    } else {
        creature->stop_and_go_ms -= world->dt_ms;
        if (creature->stop_and_go_ms <= 0)
            creature->stop_and_go_ms = -700 - (rng_draw(world, DRAW_CREATURE) & 0x3ff);
    }
}

/* Returns the distance to the prey, or to the dead player whom the prey has just replaced. */
static float choose_prey(const World *world, Creature *creature)
{
    const Player *other = &world->player[!creature->target_player];
    float distance = vec_distance(world->player[creature->target_player].pos, creature->pos);

    if (world->settings.players == 2 && world->creature_update_tick % 70 != 0 &&
        other->health > 0.0f && vec_distance(other->pos, creature->pos) < distance) {
        creature->target_player = !creature->target_player;
        distance = vec_distance(other->pos, creature->pos);
    }
    /* Oddity: even in a one-player run, where the other player stands unseen. */
    if (world->player[creature->target_player].health <= 0.0f)
        creature->target_player = !creature->target_player;
    return distance;
}

void creature_end_turn(World *world, int slot)
{
    Creature *creature = &world->creatures[slot];
    Player *prey = &world->player[creature->target_player];

    if (plague_is_spreading(world))
        creature_spread_plague(world, creature);
    creature_engage(world, &(Actor){slot, creature, prey, vec_distance(creature->pos, prey->pos)});
}

/* Only Evil Eyes cuts this short: a creature that dies on the way still does the rest. */
static void live(World *world, int slot, float distance)
{
    Creature *creature = &world->creatures[slot];
    const Actor actor = {slot, creature, &world->player[creature->target_player], distance};

    if (creature->plague_infected)
        creature_suffer_plague(world, slot);
    if (slot == world->player[0].evil_eyes_target)
        return;
    creature_move(world, &actor);
    creature->attack_cooldown = run_down(creature->attack_cooldown, world->dt);
    creature_end_turn(world, slot);
}

void creature_take_turn(World *world, int slot)
{
    Creature *creature = &world->creatures[slot];

    fade_flash(world, creature);
    if (creature->health <= 0.0f && creature->death_timer == ALIVE)
        creature->death_timer -= world->dt;
    if (creature->flags & POISON_FLAGS)
        creature_suffer_poison(world, slot);
    if (creature->flags & FLAG_STOP_AND_GO)
        stop_and_go(world, creature);

    const float distance = choose_prey(world, creature);

    if (creature->death_timer == ALIVE)
        live(world, slot, distance);
    else if (creature->death_timer > 0.0f)
        corpse_fall(world, creature);
    else
        creature->death_timer -= world->dt * 20.0f;
}

void creatures_take_turns(World *world)
{
    FOR_EACH_SLOT (slot, &world->active.creatures)
        creature_take_turn(world, slot);
}

/* Few are ever flashing, so it is quicker to ask that first. */
static void stand_frozen(World *world)
{
    for (int slot = 0, end = slots_end(&world->active.creatures); slot < end; slot++) {
        Creature *creature = &world->creatures[slot];

        if (creature->hit_flash_timer > 0.0f && slots_has(&world->active.creatures, slot))
            fade_flash(world, creature);
    }
}

void creatures_update(World *world)
{
    world->creature_update_tick++;
    if (world->freeze_timer > 0.0f)
        stand_frozen(world);
    else
        kernels_best()->take_turns(world);
}
