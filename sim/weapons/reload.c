/* Reloading, and the perks that bend it. */
#include "sim/emit.h"
#include "sim/fmath.h"
#include "sim/projectiles/projectiles.h"
#include "sim/weapons/weapons.h"

static bool fires_through_reloads(const World *world)
{
    return has_perk(world, PERK_REGRESSION_BULLETS) || has_perk(world, PERK_AMMUNITION_WITHIN);
}

bool weapon_can_pay(const World *world, const Player *player)
{
    return player->experience > 0 && fires_through_reloads(world);
}

void weapon_start_reload(World *world, Player *player)
{
    Weapon *weapon = &player->weapon;
    const WeaponRow *spec = weapon_row(world, weapon->id);

    if (weapon->reload_active && fires_through_reloads(world))
        return;
    if (!weapon->reload_active) {
        emit_player_event(world, EVENT_RELOAD, player, weapon->id);
        emit_sound(world, spec->reload_sound, player->pos);
    }
    weapon->reload_active = true;
    weapon->reload_timer = spec->reload_time;
    if (has_perk(world, PERK_FASTLOADER))
        weapon->reload_timer *= 0.7f;
    if (world->weapon_power_up_timer > 0.0f)
        weapon->reload_timer *= 0.6f;
    weapon->reload_timer_max = weapon->reload_timer;
}

/* Oddity: the players share one press, and the first alive takes it, whoever made it. */
static bool take_fire_press(World *world, const Player *player)
{
    const bool pressed = world->requests.fire_press;

    world->requests.fire_press = false;
    return revision_of(world)->fire_press_each ? player->fire_pressed : pressed;
}

static void load_anxiously(const World *world, Weapon *weapon)
{
    weapon->reload_timer -= 0.05f;
    if (weapon->reload_timer <= 0.0f)
        weapon->reload_timer = world->dt * 0.8f;
}

static void angry_ring(World *world, const Player *player)
{
    const int32_t bolts = 7 + to_int(at_most(player->weapon.reload_timer_max * 4.0f, MAX_VOLLEY));

    world->bonus_spawn_guard = true;
    for (int32_t i = 0; i < bolts; i++) {
        projectile_spawn(world, player->pos, (float)i * (FULL_TURN / (float)bolts) + 0.1f,
                         WEAPON_PLASMA_MINIGUN, OWNER_PLAYER);
    }
    world->bonus_spawn_guard = false;
    emit_sound(world, SOUND_EXPLOSION_SMALL, player->pos);
}

static void run_timer(World *world, Player *player, bool still)
{
    Weapon *weapon = &player->weapon;
    const float before = weapon->reload_timer, halfway = weapon->reload_timer_max * 0.5f;
    const bool tripled = still && has_perk(world, PERK_STATIONARY_RELOADER);

    /* Oddity: this allows for neither the triple rate nor a tie, so a reload can fill nothing. */
    if (before > 0.0f && before - world->dt < 0.0f)
        weapon->ammo = weapon->clip_size;
    weapon->reload_timer -= tripled ? 3.0f * world->dt : world->dt;
    if (has_perk(world, PERK_ANGRY_RELOADER) && weapon->reload_timer_max > 0.5f &&
        before > halfway && weapon->reload_timer <= halfway)
        angry_ring(world, player);
    weapon->reload_timer = at_least(weapon->reload_timer, 0.0f);
}

static bool key_reloads(const World *world, const SimInput *input)
{
    return input->keys & SIM_KEY_RELOAD && input->move != SIM_MOVE_WALK_TO &&
           world->settings.players == 1 && !has_perk(world, PERK_ALTERNATE_WEAPON);
}

void weapon_reload(World *world, Player *player, const SimInput *input, bool still)
{
    Weapon *weapon = &player->weapon;

    if (take_fire_press(world, player) && has_perk(world, PERK_ANXIOUS_LOADER) &&
        weapon->reload_timer > 0.0f)
        load_anxiously(world, weapon);
    if (!still)
        player->man_bomb_timer = player->living_fortress_timer = 0.0f;
    run_timer(world, player, still);
    if (weapon->reload_timer == 0.0f && key_reloads(world, input))
        weapon_start_reload(world, player);
}
