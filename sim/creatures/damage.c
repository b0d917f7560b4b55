/* A creature losing health. */
#include "sim/creatures/internal.h"
#include "sim/effects.h"

static float strengthen_bullet(const World *world, float amount)
{
    if (has_perk(world, PERK_URANIUM_FILLED_BULLETS))
        amount *= 2.0f;
    if (has_perk(world, PERK_LIVING_FORTRESS)) {
        FOR_EACH_PLAYER (i, world) {
            if (world->player[i].health > 0.0f)
                amount *= world->player[i].living_fortress_timer * 0.05f + 1.0f;
        }
    }
    if (has_perk(world, PERK_BARREL_GREASER))
        amount *= 1.4f;
    if (has_perk(world, PERK_DOCTOR))
        amount *= 1.2f;
    return amount;
}

static float strengthen(World *world, const Damage *damage)
{
    if (damage->kind == DAMAGE_BULLET)
        return strengthen_bullet(world, damage->amount);
    if (damage->kind == DAMAGE_ION && has_perk(world, PERK_ION_GUN_MASTER))
        return damage->amount * 1.2f;
    if (damage->kind == DAMAGE_FIRE && has_perk(world, PERK_PYROMANIAC)) {
        rng_skip(world, DRAW_DAMAGE, 1);
        return damage->amount * 1.5f;
    }
    return damage->amount;
}

static void flinch(World *world, Creature *creature)
{
    const float jolt = rng_jitter(world, DRAW_DAMAGE, 128, 0.002f);

    /* Oddity: limited one way only. */
    creature->heading += at_most(jolt / (creature->size * 0.025f), QUARTER_TURN);
}

static void succumb(World *world, int slot, const Damage *damage)
{
    Creature *creature = &world->creatures[slot];

    creature->death_timer -= world->dt;
    creature_die(world, slot, LEAVE_CORPSE, damage->cause);
    creature->vel = vec_sub(creature->vel, vec_scale(damage->impulse, 2.0f));
    if (creature->flags & FLAG_SHOOTS_PLASMA) {
        rng_skip(world, DRAW_DEATH, 20);
        emit_cue(world, CUE_BURST, 5, creature->pos, 0.0f);
    } else {
        effect_random_sound(world, DRAW_DEATH, SOUND_CREATURE_DEATH, creature->pos);
    }
}

void creature_damage(World *world, int slot, Damage damage)
{
    Creature *creature = &world->creatures[slot];

    creature->hit_flash_timer = HIT_FLASH;
    if (damage.kind == DAMAGE_BULLET && !(creature->flags & FLAG_DEN))
        flinch(world, creature);
    if (creature->health <= 0.0f) {
        creature->death_timer -= world->dt * 15.0f;
        return;
    }

    const float amount = strengthen(world, &damage);

    creature->health -= amount;
    creature->vel = vec_sub(creature->vel, damage.impulse);
    emit_creature_event(world, EVENT_HIT, slot, amount, damage.cause);
    if (creature->health <= 0.0f)
        succumb(world, slot, &damage);
}

void creature_suffer_poison(World *world, int slot)
{
    const float rate = world->creatures[slot].flags & FLAG_POISONED_STRONG ? STRONG_POISON : 60.0f;
    const Damage damage = {
        .amount = world->dt * rate,
        .kind = DAMAGE_POISON,
        .cause = cause_of(CAUSE_POISON, NO_SLOT, 0),
    };

    creature_damage(world, slot, damage);
}

void creatures_shockwave(World *world, Vec2 centre, float radius, Cause cause)
{
    emit_cue(world, CUE_SHOCKWAVE, 0, centre, radius);
    world->bonus_spawn_guard = true;
    FOR_EACH_SLOT (slot, &world->active.creatures) {
        const float force = radius - vec_distance(world->creatures[slot].pos, centre);
        const Damage damage = {.amount = force * 5.0f, .kind = DAMAGE_EXPLOSION, .cause = cause};

        if (force > 0.0f)
            creature_damage(world, slot, damage);
    }
    world->bonus_spawn_guard = false;
    emit_sound(world, SOUND_EXPLOSION_LARGE, centre);
    emit_sound(world, SOUND_SHOCKWAVE, centre);
}
