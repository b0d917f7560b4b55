/* Slots for creatures, and the dens that some of them own. */
#include "sim/creatures/internal.h"
#include "sim/rng.h"

int creature_take_slot(World *world)
{
    const int slot = slots_first_free(&world->active.creatures, MAX_CREATURES);

    if (slot == NO_SLOT)
        return OVERFLOW_SLOT;
    world->creatures[slot].flags = 0;
    /* Oddity: a mask where a remainder was meant. */
    world->creatures[slot].phase_seed = rng_draw(world, DRAW_CREATURE) & 0x17f;
    return slot;
}

void creature_activate(World *world, int slot)
{
    if (slot != OVERFLOW_SLOT)
        slots_add(&world->active.creatures, slot);
}

int creature_begin(World *world, Vec2 pos)
{
    const int slot = creature_take_slot(world);
    Creature *creature = &world->creatures[slot];

    creature_activate(world, slot);
    creature->pos = pos;
    creature->vel = vec(0.0f, 0.0f);
    creature->death_timer = ALIVE;
    creature->dot_tick_timer = creature->attack_cooldown = 0.0f;
    creature->ai_mode = AI_FLANK;
    creature->plague_infected = false;
    return slot;
}

void creature_shove(World *world, int slot, Vec2 by)
{
    world->creatures[slot].pos = vec_add(world->creatures[slot].pos, by);
}

Den *creature_den(World *world, const Creature *creature)
{
    const int32_t number = creature->link_index;
    const bool has_den = creature->flags & FLAG_DEN && number >= 0 && number < MAX_DENS;

    return has_den ? &world->dens[number] : NULL;
}

void creature_free_den(World *world, const Creature *creature)
{
    Den *den = creature_den(world, creature);

    if (den)
        den->owner = NO_SLOT;
}
