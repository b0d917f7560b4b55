/* What a player means to do for one leg of a line, a fraction of a second. */
#pragma once

#include "search/dice.h"
#include "search/model/pickings.h"

/* Which creature is shot first. */
typedef enum {
    TARGET_NEAREST,
    TARGET_THICKEST, /* where one shot would reach the most */
    TARGET_BIGGEST,  /* dens and leaders */
    TARGET_ANY,
    TARGET_NONE,
} Targeting;

enum { NO_MENU = -1 };

typedef struct {
    Vec2 place;        /* to walk to, and stand at */
    uint32_t whim;     /* settles every choice that is left open */
    uint8_t targeting; /* a Targeting */
    uint8_t delay;     /* ticks before the first shot: any change is another throw of the dice */
    int8_t menu_at;    /* the tick of the leg on which to open the perk menu, or NO_MENU */
    int8_t hover;      /* the slot of a bonus to rest the aim on between shots, or NO_SLOT */
    bool any_perk;     /* it picks by whim alone */
    bool reloads;      /* when there is nothing to shoot */
} Orders;

typedef struct {
    Orders orders[SIM_MAX_PLAYERS];
    int32_t ticks; /* that it lasted */
} Leg;

/* What orders are drawn from, beside the world. */
typedef struct {
    const Orders *last;  /* those of the leg before, or NULL */
    const Vec2 *arrival; /* where the next wave will come, or NULL */
    bool may_pick;
    bool open_minded; /* the goal may not be helped by killing, or by the usual perks */
    bool reckless;    /* it seldom fires */
    int stride;       /* the ticks that the leg will last */
} Prospect;

Orders orders_draw(const World *world, int player, const Prospect *prospect, Dice *dice);
