/* Typ-o-Shooter: the player stands still, and typing a creature's name fires a shotgun at it. */
#include <string.h>

#include "sim/creatures/creatures.h"
#include "sim/effects.h"
#include "sim/modes/modes.h"
#include "sim/player/player.h"
#include "sim/weapons/weapons.h"

static void submit(World *world)
{
    Typo *typo = &world->typo;
    const Player *player = &world->player[0];
    const int slot = typo_find_name(world, typo->buffer, NO_SLOT);
    Event word = event_of_player(world, EVENT_WORD, player, 0);

    word.slot = (int16_t)slot;
    emit(world, &word);
    emit_sound(world, SOUND_KEY_ENTER, player->pos);
    typo->submit_count++;
    if (slot != NO_SLOT) {
        typo->match_count++;
        typo->target = world->creatures[slot].pos;
        typo->wants_shot = true;
    } else if (strcmp(typo->buffer, "reload") == 0) {
        typo->wants_reload = true;
    }
    typo->length = 0;
}

static void press_key(World *world, uint8_t key)
{
    Typo *typo = &world->typo;

    if (key != TYPO_BACKSPACE && typo->length < TYPO_BUFFER_LIMIT)
        typo->buffer[typo->length++] = (char)key;
    else if (key == TYPO_BACKSPACE && typo->length > 0)
        typo->length--;
    effect_random_sound(world, DRAW_TYPO, SOUND_KEY_CLICK, world->player[0].pos);
}

void typo_keystrokes(World *world)
{
    Typo *typo = &world->typo;

    if (world->tick == 0)
        typo->target = vec(world->player[0].pos.x + 128.0f, world->player[0].pos.y);
    typo->wants_shot = typo->wants_reload = false;
    typo->buffer[typo->length] = '\0'; /* the length may have been poked */
    for (int32_t i = 0; i < world->requests.keystroke_count; i++) {
        const uint8_t key = world->requests.keystrokes[i];

        if (key == TYPO_SUBMIT && typo->length > 0)
            submit(world);
        else if (key != TYPO_SUBMIT && !world->gates.console_open)
            press_key(world, key);
        typo->buffer[typo->length] = '\0';
    }
}

static void fire(World *world, Player *player)
{
    const WeaponRow *spec = weapon_row(world, player->weapon.id);
    const Shot shot = {player, spec, weapon_muzzle(player), player->aim_heading, DRAW_TYPO};

    if (spec->casing)
        rng_skip(world, DRAW_TYPO, 2); /* Oddity: for a casing that never appears */
    player->muzzle_flash_alpha += spec->spread_heat;
    emit_player_event(world, EVENT_SHOT, player, player->weapon.id);
    emit_shooter(world, player, player->weapon.id);
    emit_cue(world, CUE_MUZZLE, player->weapon.id, shot.muzzle, 0.0f);
    emit_sound(world, spec->shot_sound, shot.muzzle);
    if (player->weapon.id == WEAPON_SHOTGUN)
        weapon_discharge(world, &shot);
    if (!has_perk(world, PERK_SHARPSHOOTER))
        player->spread_heat = at_most(world->dt * 150.0f, 2.0f);
    if (player->weapon.ammo <= 0.0f)
        weapon_start_reload(world, player);
}

void typo_player(World *world)
{
    Player *player = &world->player[0];
    Weapon *weapon = &player->weapon;

    if (player->health <= 0.0f) {
        player_finish_dying(world, player);
        return;
    }
    player_fade_muzzle_flash(world, player);
    weapon->shot_cooldown = weapon->reload_timer = player->spread_heat = 0.0f;
    weapon->ammo = weapon->clip_size;
    player->vel = vec(0.0f, 0.0f);
    if (world->typo.wants_reload)
        weapon_start_reload(world, player);
    player->aim = world->typo.target;
    player->aim_heading = fmath_heading(player->pos, player->aim);
    if (weapon->reload_timer == 0.0f)
        weapon->reload_active = false;
    if (world->typo.wants_shot && (weapon->reload_timer == 0.0f || weapon_can_pay(world, player)))
        fire(world, player);
    if (player->move_phase > WALK_CYCLE)
        player->move_phase = fmath_wrap(player->move_phase, WALK_CYCLE);
    player_keep_in_bounds(player);
}

/* Oddity: this comes after the player's update, so the first tick is played with the Pistol. */
void typo_force_weapon(World *world)
{
    world->player[0].weapon.id = WEAPON_SHOTGUN;
    world->player[0].weapon.ammo = 30.0f;
}

static void spawn(World *world, CreatureType type, Vec2 pos)
{
    const int slot = creature_begin(world, pos);
    Creature *creature = &world->creatures[slot];

    creature->type = (int32_t)type;
    creature->ai_mode = AI_CHASE;
    creature->heading = rng_steps(world, DRAW_TYPO, 314, 0.01f);
    creature->size = rng_steps(world, DRAW_TYPO, 20, 1.0f) + 47.0f;
    creature->move_speed = 1.7f;
    creature->health = creature->max_health = creature->reward_value = 1.0f;
    creature->contact_damage = 100.0f;
    creature->tint = rush_tint(world);
    if (type == CREATURE_SPIDER_SP2) {
        creature->flags |= FLAG_STOP_AND_GO;
        creature->move_speed *= 1.2f;
        creature->size *= 0.8f;
    }
    typo_name_creature(world, slot);
    emit_spawn(world, slot, NO_TEMPLATE, cause_none());
}

void typo_waves(World *world)
{
    if (!world->gates.console_open)
        world->spawn_cooldown_ms -= world->dt_ms;
    if (world->spawn_cooldown_ms >= 0)
        return;
    world->spawn_cooldown_ms += 3500 - world->elapsed_ms / 800;
    if (world->spawn_cooldown_ms < 100)
        world->spawn_cooldown_ms = 100;

    const float y = 512.0f + fmath_polar(fmath_scale_int(world->elapsed_ms, 0.001f), 256.0f).x;

    spawn(world, CREATURE_SPIDER_SP2, vec(1088.0f, y));
    spawn(world, CREATURE_ALIEN, vec(-64.0f, y));
}

void typo_tally(World *world)
{
    world->shots_fired = world->typo.submit_count;
    world->shots_hit = world->typo.match_count;
}
