/* Pulling the trigger: what every shot does, whatever the weapon. */
#include "sim/effects.h"
#include "sim/fmath.h"
#include "sim/player/player.h"
#include "sim/projectiles/projectiles.h"
#include "sim/weapons/weapons.h"

Vec2 weapon_muzzle(const Player *player)
{
    return vec_add(player->pos, fmath_polar(player->aim_heading - QUARTER_TURN - 0.150915f, 16.0f));
}

float weapon_spread_angle(World *world, const Player *player, DrawLabel label)
{
    const float spread = vec_distance(player->aim, player->pos) * 0.5f * player->spread_heat;
    const float turn = rng_steps(world, label, 512, 0.012271847f);
    const float reach = rng_steps(world, label, 512, spread) * 0.001953125f;

    return fmath_heading(player->pos, vec_add(fmath_polar(turn, reach), player->aim));
}

static void pay_for_shot(World *world, Player *player, const WeaponRow *spec)
{
    const bool fuel = spec->ammo_class == AMMO_FUEL;

    if (has_perk(world, PERK_REGRESSION_BULLETS)) {
        player->experience =
            fmath_add_to_int(player->experience, -(spec->reload_time * (fuel ? 4.0f : 200.0f)));
    } else {
        player_hurt(world, player, fuel ? 0.15f : 1.0f, cause_perk(PERK_AMMUNITION_WITHIN));
    }
    if (player->experience < 0)
        player->experience = 0;
}

/* Each kind of shot returns how much it widens the spread. */
static float fire_bullets_shot(World *world, const Shot *shot)
{
    const WeaponRow *fire = weapon_row(world, WEAPON_FIRE_BULLETS);
    const WeaponRow *pace = shot->spec->pellet_count == 1 ? fire : shot->spec;

    shot->player->weapon.shot_cooldown = pace->shot_cooldown;
    shot->player->muzzle_flash_alpha += pace->spread_heat;
    emit_sound(world, fire->shot_sound, shot->muzzle);
    emit_sound(world, SOUND_PLASMAMINIGUN_FIRE, shot->muzzle);
    for (int32_t i = 0; i < shot->spec->pellet_count; i++) {
        const float angle = rng_jitter(world, DRAW_SHOT, 200, 0.0015f) + shot->angle;

        projectile_spawn(world, shot->muzzle, angle, WEAPON_FIRE_BULLETS, OWNER_PLAYER);
    }
    effect_smoke(world, shot->muzzle, FIRE_BULLET_SMOKE);
    return fire->spread_heat;
}

static float ordinary_shot(World *world, const Shot *shot)
{
    Player *player = shot->player;

    player->weapon.shot_cooldown = shot->spec->shot_cooldown;
    player->muzzle_flash_alpha += shot->spec->spread_heat;
    effect_random_sound(world, DRAW_SHOT, shot->spec->shot_sound, shot->muzzle);

    const float used = weapon_discharge(world, shot);

    if (world->reflex_boost_timer <= 0.0f)
        player->weapon.ammo -= used;
    return shot->spec->spread_heat;
}

static void recoil(const World *world, Player *player, float heat)
{
    if (!has_perk(world, PERK_SHARPSHOOTER))
        player->spread_heat += heat * 1.3f;
    player->spread_heat = at_most(player->spread_heat, MAX_SPREAD);
    if (has_perk(world, PERK_FASTSHOT))
        player->weapon.shot_cooldown *= 0.88f;
    if (has_perk(world, PERK_SHARPSHOOTER))
        player->weapon.shot_cooldown *= 1.05f;
}

static void fire(World *world, Player *player, const SimInput *input, bool loaded)
{
    Shot shot = {player, weapon_row(world, player->weapon.id), weapon_muzzle(player), 0.0f,
                 DRAW_SHOT};

    world->survival.fire_seen = true;
    emit_player_event(world, EVENT_SHOT, player, player->weapon.id);
    emit_shooter(world, player, player->weapon.id);
    emit_cue(world, CUE_MUZZLE, player->weapon.id, shot.muzzle, 0.0f);
    if (!loaded)
        pay_for_shot(world, player, shot.spec);
    if (shot.spec->casing)
        rng_skip(world, DRAW_SHOT, 4);
    shot.angle = weapon_spread_angle(world, player, DRAW_SHOT);
    if (input->keys & SIM_KEY_CHEAT)
        player->fire_bullets_timer = 10.0f;
    if (player->fire_bullets_timer > 0.0f)
        recoil(world, player, fire_bullets_shot(world, &shot));
    else
        recoil(world, player, ordinary_shot(world, &shot));
    if (player->weapon.ammo <= 0.0f)
        weapon_start_reload(world, player);
}

static void swap_weapons(World *world, Player *player, const SimInput *input)
{
    int32_t *cooldown_ms = &world->perks.swap_cooldown_ms;
    const Weapon held = player->weapon;

    if (*cooldown_ms > 0)
        *cooldown_ms -= world->dt_ms;
    if (!(input->keys & SIM_KEY_RELOAD)) {
        *cooldown_ms = 0;
    } else if (*cooldown_ms <= 0) {
        player->weapon = player->alt_weapon;
        player->alt_weapon = held;
        player->weapon.shot_cooldown += 0.1f;
        *cooldown_ms = 200;
        emit_sound(world, weapon_row(world, player->weapon.id)->reload_sound, player->pos);
    }
}

void weapon_use(World *world, Player *player, const SimInput *input)
{
    const bool cool = player->weapon.shot_cooldown <= 0.0f;
    const bool loaded = cool && player->weapon.reload_timer == 0.0f;
    const bool ready = loaded || (cool && weapon_can_pay(world, player));

    if (loaded)
        player->weapon.reload_active = false;
    if (has_perk(world, PERK_ALTERNATE_WEAPON))
        swap_weapons(world, player, input); /* Oddity: the new one fires if the old one was ready */
    if (ready && input->keys & SIM_KEY_FIRE)
        fire(world, player, input, loaded);
}
