/* The hands of the search's player: what to shoot, and where to aim so as to hit it. */
#pragma once

#include "search/model/firepower.h"
#include "search/orders.h"

enum { SHOTS_REMEMBERED = 16 };

/* All zero has fired nothing. */
typedef struct {
    struct Flight {
        int32_t slot, lands_ms;
        float damage;
    } flights[SHOTS_REMEMBERED]; /* so that no more is fired at a creature than will kill it */
    int next;
} Gunner;

/* Whether a creature is alive, within reach, and will outlive what is on its way to it. */
bool gunner_wants(const Gunner *gunner, const World *world, const Player *player,
                  const Firepower *gun, int slot);

/* The first of those by the orders, or NO_SLOT. */
int gunner_choose(const Gunner *gunner, const World *world, const Player *player,
                  const Firepower *gun, const Orders *orders);

/* The point to aim at, just before the players' phase of the tick. */
Vec2 gunner_aim(const World *world, const Player *player, const Firepower *gun, int slot);

void gunner_note_shot(Gunner *gunner, const World *world, const Player *player,
                      const Firepower *gun, int slot);
