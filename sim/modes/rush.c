/* Rush: an Assault Rifle that never runs dry, and two creatures every quarter of a second. */
#include "sim/creatures/creatures.h"
#include "sim/emit.h"
#include "sim/modes/modes.h"
#include "sim/rng.h"

void rush_force_weapons(World *world)
{
    for (int i = 0; i < SIM_MAX_PLAYERS; i++) {
        world->player[i].weapon.id = WEAPON_ASSAULT_RIFLE;
        world->player[i].weapon.ammo = 30.0f;
    }
}

Tint rush_tint(const World *world)
{
    const float time = (float)(world->elapsed_ms + 1);
    const float blue = fmath_polar(time * 0.000100000005f, 1.0f).y + 0.3f;

    return tint_clamp((Tint){time * 0.000008333333f + 0.3f, 1.0f, blue, 1.0f});
}

static void spawn(World *world, CreatureType type, Vec2 pos)
{
    const float time = (float)world->elapsed_ms;
    const int slot = creature_begin(world, pos);
    Creature *creature = &world->creatures[slot];

    creature->type = (int32_t)type;
    creature->ai_mode = AI_FLANK_WIDE;
    creature->heading = rng_steps(world, DRAW_RUSH, 314, 0.01f);
    creature->reward_value = (float)(rng_draw(world, DRAW_RUSH) % 30 + 140);
    creature->max_health = creature->health = time * 0.000100000005f + 10.0f;
    creature->move_speed = time * 0.000010000001f + 2.5f;
    creature->size = time * 0.000010000001f + 47.0f;
    creature->contact_damage = 4.0f;
    creature->tint = rush_tint(world);
    if (type == CREATURE_SPIDER_SP1) {
        creature->flags |= FLAG_STOP_AND_GO;
        creature->move_speed *= 1.4f;
    }
    emit_spawn(world, slot, NO_TEMPLATE, cause_none());
}

void rush_update(World *world)
{
    world->spawn_cooldown_ms -= world->dt_ms * world->settings.players;
    for (int32_t spawned = 0; world->spawn_cooldown_ms < 0; spawned += 2) {
        const Vec2 swing = fmath_polar((float)world->elapsed_ms * 0.001f, 256.0f);

        world->spawn_cooldown_ms =
            spawned < MAX_SPAWNS_PER_TICK ? world->spawn_cooldown_ms + 250 : 0;
        spawn(world, CREATURE_ALIEN, vec(1088.0f, swing.x + 512.0f));
        spawn(world, CREATURE_SPIDER_SP1, vec(-64.0f, swing.y + 512.0f));
    }
}
