/* Getting, reloading and firing weapons. */
#pragma once

#include "sim/world.h"

#define FIRE_BULLET_SMOKE 0.413f

/* No clip or ring comes near this; it keeps a poked one from running for ever. */
enum { MAX_VOLLEY = 4096 };

/* One of the available weapons, favouring those not yet used. */
int32_t weapon_pick_random(World *world);

/* Hands a weapon over with a full clip. */
void weapon_assign(World *world, Player *player, int32_t id);

/* Gives each such weapon that is held the clip that its row now has. A full one stays full. */
void weapons_refit_clips(World *world, int32_t id);

/* A secret weapon that was not earned is swapped for the Pistol. */
bool weapon_is_unearned(const World *world, int32_t weapon);
void weapons_confiscate_unearned(World *world);

void weapon_start_reload(World *world, Player *player);

/* The reloading of one update. `still` is whether the player hasn't moved in it. */
void weapon_reload(World *world, Player *player, const SimInput *input, bool still);

/* Whether a perk lets the player fire during a reload, at a price. */
bool weapon_can_pay(const World *world, const Player *player);

/* Swaps and fires, as the input asks. */
void weapon_use(World *world, Player *player, const SimInput *input);

Vec2 weapon_muzzle(const Player *player);

/* The heading to a random spot near the aim. It makes two draws. */
float weapon_spread_angle(World *world, const Player *player, DrawLabel label);

/* A shot on its way out of the gun. */
typedef struct {
    Player *player;
    const WeaponRow *spec;
    Vec2 muzzle;
    float angle;
    DrawLabel label; /* for the scatter of pellets */
} Shot;

/* Makes the shot's smoke, then whatever its weapon's family fires. Returns the ammunition used. */
float weapon_discharge(World *world, const Shot *shot);
