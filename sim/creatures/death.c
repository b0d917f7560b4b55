/* Dying, falling and fading. */
#include "sim/bonuses/bonuses.h"
#include "sim/creatures/internal.h"
#include "sim/effects.h"
#include "sim/fast/kernels.h"
#include "sim/modes/modes.h"
#include "sim/progress.h"

enum { CORPSE_QUEUE_LIMIT = 63 };

static void split_off(World *world, const Creature *parent, float veer)
{
    const int slot = creature_take_slot(world);
    Creature *child = &world->creatures[slot];

    *child = *parent;
    creature_activate(world, slot);
    child->phase_seed = rng_draw(world, DRAW_CREATURE) & 0xff;
    child->heading += veer;
    child->health = child->max_health * 0.25f;
    child->reward_value *= 0.6666667f;
    child->size -= 8.0f;
    child->move_speed += 0.1f;
    child->contact_damage *= 0.7f;
    child->death_timer = ALIVE;
    emit_spawn(world, slot, NO_TEMPLATE, cause_creature(world, CAUSE_KILL, parent));
}

static void reward_kill(World *world, const Creature *creature)
{
    for (int times = world->double_xp_timer > 0.0f ? 2 : 1; times > 0; times--) {
        if (has_perk(world, PERK_BLOODY_MESS))
            world->player[0].experience += to_int(creature->reward_value * 1.3f);
        else
            progress_reward(world, creature);
    }
}

static void shatter(World *world, int slot)
{
    rng_skip(world, DRAW_DEATH, 9);
    effect_shatter(world, (DrawRun){DRAW_DEATH, 0}, world->creatures[slot].pos);
    effect_decals(world, 1, world->creatures[slot].pos, 0.0f);
    world->kill_count++;
    slots_remove(&world->active.creatures, slot);
}

void creature_die(World *world, int slot, Remains remains, Cause cause)
{
    Creature *creature = &world->creatures[slot];
    const Cause death = cause_creature(world, CAUSE_KILL, creature);

    if (creature->flags & FLAG_CARRIER) {
        creature->pos = bonus_within_reach(creature->pos); /* Oddity: the body moves too */
        bonus_place(world, (int16_t)creature->cargo, creature->cargo >> 16, creature->pos, death);
    }
    survival_note_death(world, creature->pos);
    if (!slots_has(&world->active.creatures, slot))
        return;

    emit_creature_event(world, EVENT_KILL, slot, creature->reward_value, cause);
    creature_free_den(world, creature);
    if (creature->flags & FLAG_SPLITS && creature->size > 35.0f) {
        split_off(world, creature, -QUARTER_TURN);
        split_off(world, creature, QUARTER_TURN);
        effect_burst(world, 8, creature->pos);
    }
    if (remains == LEAVE_CORPSE)
        creature->death_timer -= world->dt;
    else
        slots_remove(&world->active.creatures, slot);
    reward_kill(world, creature);
    if (!world->bonus_spawn_guard)
        bonus_drop_for_kill(world, creature->pos, death);
    if (world->freeze_timer > 0.0f)
        shatter(world, slot);
}

/* Oddity: only this and shattering count a kill, so one that poison hurries past it is missed. */
static void land(World *world, Creature *creature)
{
    if (world->corpse_queue_length >= CORPSE_QUEUE_LIMIT) {
        creature->death_timer = 0.001f; /* try again next tick */
        return;
    }
    world->corpse_queue_length++;
    world->kill_count++;
    emit_cue(world, CUE_CORPSE, creature->type, creature->pos, creature->size);
    if (creature->flags & FLAG_DEN) {
        rng_skip(world, DRAW_CORPSE, 19);
        effect_blood(world, 19, creature->pos);
    }
}

void corpse_fall(World *world, Creature *creature)
{
    creature->death_timer -= world->dt * 28.0f;
    if (!(creature->death_timer > 0.0f)) {
        land(world, creature);
    } else if (creature_is_rooted(creature)) {
        creature->vel = vec(0.0f, 0.0f);
    } else {
        const Vec2 slide = fmath_along(creature->heading, creature->death_timer);

        creature->vel = vec_scale(vec_scale(slide, world->dt), 9.0f);
        creature->pos = vec_sub(creature->pos, creature->vel);
    }
}

static void remove_corpse(World *world, int slot)
{
    const Creature *creature = &world->creatures[slot];

    if (creature->type != CREATURE_TROOPER) {
        slots_remove(&world->active.creatures, slot);
        creature_free_den(world, creature); /* Oddity: again, even if another has it by now */
    }
}

void corpses_find_faded(const World *world, SlotSet *faded)
{
    FOR_EACH_SLOT (slot, &world->active.creatures) {
        if (world->creatures[slot].death_timer < FADED)
            slots_add(faded, slot);
    }
}

void corpses_clear(World *world)
{
    SlotSet faded = {0};

    world->corpse_queue_length = 0;
    kernels_best()->find_faded(world, &faded);
    FOR_EACH_SLOT (slot, &faded)
        remove_corpse(world, slot);
}
