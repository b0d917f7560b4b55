/* Survival: a stream of creatures that quickens, set waves by level, and two secret weapons. */
#include "sim/array.h"
#include "sim/creatures/creatures.h"
#include "sim/emit.h"
#include "sim/error.h"
#include "sim/modes/modes.h"
#include "sim/weapons/weapons.h"

typedef struct {
    int32_t stage, level, template_id, count;
    float x, y, step_x, step_y;
} Wave;

static const Wave waves[] = {
#include "data/survival_waves.rows"
};

void survival_note_death(World *world, Vec2 pos)
{
    Survival *survival = &world->survival;

    if (survival->death_count < COUNT_OF(survival->death_pos))
        survival->death_pos[survival->death_count] = pos;
    if (survival->death_count < 6 && ++survival->death_count == 3)
        survival->fire_seen = survival->handout_enabled = false;
}

static void hand_out(World *world, WeaponId weapon)
{
    weapon_assign(world, &world->player[0], weapon);
    world->survival.weapon_guard_id = (int32_t)weapon;
}

/* For a minute without firing or being hurt. */
static void offer_shrinkifier(World *world)
{
    Survival *survival = &world->survival;

    if (world->elapsed_ms <= 64000 || !survival->handout_enabled || survival->fire_seen ||
        survival->damage_seen)
        return;
    if (world->player[0].weapon.id == WEAPON_PISTOL)
        hand_out(world, WEAPON_SHRINKIFIER_5K);
    survival->handout_enabled = false;
    survival->fire_seen = survival->damage_seen = true;
}

/* For standing badly wounded amid the first three dead, without firing again. */
static void offer_blade_gun(World *world)
{
    Survival *survival = &world->survival;
    const Player *one = &world->player[0];
    const Vec2 *dead = survival->death_pos;
    const Vec2 centre = vec_scale(vec_add(vec_add(dead[0], dead[1]), dead[2]), 0.33333334f);

    if (survival->death_count == 3 && !survival->fire_seen &&
        vec_distance(one->pos, centre) < 16.0f && one->health < 15.0f) {
        hand_out(world, WEAPON_BLADE_GUN);
        survival->fire_seen = true;
        survival->handout_enabled = false;
    }
}

static void send_row(World *world, const Wave *wave)
{
    for (int32_t i = 0; i < wave->count; i++) {
        const Vec2 pos = {(float)i * wave->step_x + wave->x, (float)i * wave->step_y + wave->y};

        creature_spawn(world, wave->template_id, pos, HALF_TURN,
                       cause_of(CAUSE_WAVE, NO_SLOT, wave->stage));
    }
}

static void send_due_waves(World *world)
{
    Survival *survival = &world->survival;
    const Wave *end = waves + COUNT_OF(waves);

    for (const Wave *wave = waves; wave < end && world->player[0].level >= wave->level; wave++) {
        if (wave->stage != survival->stage)
            continue;
        send_row(world, wave);
        if (wave + 1 == end || wave[1].stage != wave->stage)
            emit_event(world, EVENT_WAVE, survival->stage++, vec(wave->x, wave->y));
    }
}

static void spawn_several(World *world, int32_t count)
{
    for (; count > 1 && slots_first_free(&world->active.creatures, MAX_CREATURES) != NO_SLOT;
         count--)
        survival_spawn_creature(world);
    survival_waste_creatures(world, count - 1);
    survival_spawn_creature(world);
}

/* After 15 minutes the gap between spawns is negative, and each 2 ms short brings one more. */
static void spawn_stream(World *world)
{
    const int32_t gap = 500 - world->elapsed_ms / 1800;
    const int32_t extras = gap < 0 ? (1 - gap) / 2 : 0;
    int32_t count = 0;

    world->spawn_cooldown_ms -= world->dt_ms * world->settings.players;
    while (world->spawn_cooldown_ms < 0 && count < MAX_SPAWNS_PER_TICK) {
        world->spawn_cooldown_ms += gap > 1 ? gap : 1;
        count += 1 + extras;
    }
    if (world->spawn_cooldown_ms < 0)
        world->spawn_cooldown_ms = 0;
    if (count > 0)
        spawn_several(world, count < MAX_SPAWNS_PER_TICK ? count : MAX_SPAWNS_PER_TICK);
}

void survival_update(World *world)
{
    world->quest.timeline_ms += world->dt_ms;
    if (world->settings.players == 1) {
        offer_shrinkifier(world);
        offer_blade_gun(world);
    }
    send_due_waves(world);
    spawn_stream(world);
}
