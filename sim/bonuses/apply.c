/* What each bonus does. */
#include "sim/bonuses/bonuses.h"
#include "sim/creatures/creatures.h"
#include "sim/effects.h"
#include "sim/player/player.h"
#include "sim/projectiles/projectiles.h"
#include "sim/weapons/weapons.h"

typedef struct {
    Player *player;
    int32_t amount;
    Vec2 pos;
} Pickup;

static void extend(const World *world, float *timer, int32_t seconds)
{
    *timer += (float)seconds * (has_perk(world, PERK_BONUS_ECONOMIST) ? 1.5f : 1.0f);
}

static void refill(Weapon *weapon)
{
    weapon->ammo = weapon->clip_size;
    weapon->reload_timer = 0.0f;
}

static void make_ready(Weapon *weapon)
{
    refill(weapon);
    weapon->shot_cooldown = 0.0f;
}

static void points(World *world, Pickup pickup)
{
    world->player[0].experience += pickup.amount;
}

static void energizer(World *world, Pickup pickup)
{
    (void)pickup;
    extend(world, &world->energizer_timer, 8);
}

static void weapon(World *world, Pickup pickup)
{
    weapon_assign(world, pickup.player, pickup.amount);
}

static void weapon_power_up(World *world, Pickup pickup)
{
    extend(world, &world->weapon_power_up_timer, pickup.amount);
    make_ready(&pickup.player->weapon);
}

static int fling(World *world, Vec2 pos, WeaponId type)
{
    return projectile_spawn(world, pos, rng_steps(world, DRAW_NUKE, 628, 0.01f), type,
                            OWNER_PLAYER);
}

/* Its shrapnel is not guarded, so it counts as shots, and Fire Bullets converts it. */
static void nuke(World *world, Pickup pickup)
{
    for (int32_t bullets = (rng_draw(world, DRAW_NUKE) & 3) + 4; bullets > 0; bullets--) {
        const int slot = fling(world, pickup.pos, WEAPON_PISTOL);

        world->projectiles[slot].speed_scale = rng_steps(world, DRAW_NUKE, 50, 0.01f) + 0.5f;
    }
    fling(world, pickup.pos, WEAPON_GAUSS_GUN);
    fling(world, pickup.pos, WEAPON_GAUSS_GUN);
    effect_explosion(world, pickup.pos, 1.0f);
    world->camera.shake_pulses = 20;
    world->camera.shake_timer = 0.2f;
    creatures_shockwave(world, pickup.pos, 256.0f, cause_of(CAUSE_BONUS, NO_SLOT, BONUS_NUKE));
}

static void double_experience(World *world, Pickup pickup)
{
    (void)pickup;
    extend(world, &world->double_xp_timer, 6);
}

static void shock_chain(World *world, Pickup pickup)
{
    const Creature *first = &world->creatures[creature_nearest_living(world, pickup.pos)];

    world->shock_chain_links_left = 32;
    world->bonus_spawn_guard = true;
    projectile_spawn_chain_link(world, pickup.pos, vec_sub(first->pos, pickup.pos), OWNER_PLAYER);
    world->bonus_spawn_guard = false;
    emit_sound(world, SOUND_SHOCK_HIT, pickup.pos);
}

static void fireblast(World *world, Pickup pickup)
{
    world->bonus_spawn_guard = true;
    for (int i = 0; i < 16; i++) {
        projectile_spawn(world, pickup.pos, (float)i * 0.39269909f, WEAPON_PLASMA_RIFLE,
                         OWNER_PLAYER);
    }
    world->bonus_spawn_guard = false;
    emit_sound(world, SOUND_EXPLOSION_MEDIUM, pickup.pos);
}

static void reflex_boost(World *world, Pickup pickup)
{
    extend(world, &world->reflex_boost_timer, pickup.amount);
    FOR_EACH_PLAYER (i, world)
        refill(&world->player[i].weapon);
}

static void shield(World *world, Pickup pickup)
{
    extend(world, &pickup.player->shield_timer, pickup.amount);
}

/* Oddity: a body that it shatters in mid-fall is never counted as a kill. */
static void freeze(World *world, Pickup pickup)
{
    extend(world, &world->freeze_timer, pickup.amount);
    FOR_EACH_SLOT (slot, &world->active.creatures) {
        if (world->creatures[slot].health <= 0.0f) {
            effect_shatter(world, (DrawRun){DRAW_FREEZE, 1}, world->creatures[slot].pos);
            slots_remove(&world->active.creatures, slot);
        }
    }
    emit_sound(world, SOUND_SHOCKWAVE, pickup.pos);
}

static void medikit(World *world, Pickup pickup)
{
    (void)world;
    if (pickup.player->health < MAX_HEALTH) /* Oddity: it can revive the dead */
        pickup.player->health = at_most(pickup.player->health + 10.0f, MAX_HEALTH);
}

static void speed(World *world, Pickup pickup)
{
    extend(world, &pickup.player->speed_bonus_timer, pickup.amount);
}

static void fire_bullets(World *world, Pickup pickup)
{
    extend(world, &pickup.player->fire_bullets_timer, 5);
    make_ready(&pickup.player->weapon);
}

void bonus_apply(World *world, Player *player, const Bonus *bonus, int slot)
{
    static void (*const effects[BONUS_IDS])(World *, Pickup) = {
        [BONUS_POINTS] = points,
        [BONUS_ENERGIZER] = energizer,
        [BONUS_WEAPON] = weapon,
        [BONUS_WEAPON_POWER_UP] = weapon_power_up,
        [BONUS_NUKE] = nuke,
        [BONUS_DOUBLE_EXPERIENCE] = double_experience,
        [BONUS_SHOCK_CHAIN] = shock_chain,
        [BONUS_FIREBLAST] = fireblast,
        [BONUS_REFLEX_BOOST] = reflex_boost,
        [BONUS_SHIELD] = shield,
        [BONUS_FREEZE] = freeze,
        [BONUS_MEDIKIT] = medikit,
        [BONUS_SPEED] = speed,
        [BONUS_FIRE_BULLETS] = fire_bullets,
    };
    const int32_t id = bonus->bonus_id;

    emit_sound(world, SOUND_BONUS, bonus->pos);
    if (id != BONUS_NONE) {
        Event event = event_of_player(world, EVENT_PICKUP, player, id);

        event.slot = (int16_t)slot;
        event.amount = (float)bonus->amount;
        emit(world, &event);
        emit_shooter(world, player, WEAPON_NONE);
        effects[id](world, (Pickup){player, bonus->amount, bonus->pos});
    }
    if (id != BONUS_NUKE) {
        rng_skip(world, DRAW_PICKUP_SPARKLE, 36);
        emit_cue(world, CUE_SPARKLE, id, bonus->pos, 0.0f);
    }
}
