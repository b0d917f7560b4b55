/* The plague, which Plaguebearer starts. It burns out once enough have died of it. */
#include "sim/creatures/internal.h"
#include "sim/effects.h"

void creature_suffer_plague(World *world, int slot)
{
    Creature *creature = &world->creatures[slot];

    creature->dot_tick_timer -= world->dt;
    if (!(creature->dot_tick_timer < 0.0f))
        return;
    creature->dot_tick_timer += 0.5f;
    creature->health -= 15.0f;
    emit_creature_event(world, EVENT_HIT, slot, 15.0f, cause_perk(PERK_PLAGUEBEARER));
    if (creature->health < 0.0f) {
        world->perks.plaguebearer_infection_count++;
        creature_die(world, slot, LEAVE_CORPSE, cause_perk(PERK_PLAGUEBEARER));
        effect_random_sound(world, DRAW_CREATURE, SOUND_CREATURE_ATTACK, creature->pos);
    }
    effect_decals(world, 1, creature->pos, 0.0f);
}

static void expose(Creature *creature)
{
    if (creature->health < PLAGUE_PROOF)
        creature->plague_infected = true;
}

void creature_spread_plague(World *world, Creature *creature)
{
    if (!creature->plague_infected && creature->health >= PLAGUE_PROOF)
        return; /* it can neither give it nor catch it */

    /* Oddity: only the first one near counts, and that may be a corpse or the creature itself. */
    FOR_EACH_SLOT (slot, &world->active.creatures) {
        Creature *other = &world->creatures[slot];

        if (vec_distance(other->pos, creature->pos) < 45.0f) {
            if (other->plague_infected || creature->plague_infected) {
                expose(other);
                expose(creature);
            }
            return;
        }
    }
}
