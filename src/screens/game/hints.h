/* Telling a player what to press, in the keys that they really have. */
#pragma once

#include "input/keymap.h"
#include "sim/world.h"
#include "ui/widgets.h"

/* The keys of four actions in a row, from `first`: "wasd", "arrows" or "Home/PgUp/End/PgDn". */
Phrase hints_keys(const App *app, int player, Action first);

/* The first of an action's keys that doesn't type in this world's mode; or 0. */
uint32_t hints_key_beside_typing(const App *app, const World *world, Action action);

typedef struct {
    bool held;
    bool retries;      /* the run was taken over */
    bool has_keyboard; /* to themselves, with any second player at another terminal */
    bool auto_aim[SIM_MAX_PLAYERS];
    bool unranked;
} Situation;

/* Takes the bottom of `side` for the keys that matter now. */
void hints_draw(App *app, Grid *grid, Rect *side, const World *world, const Situation *situation);

/* Takes the bottom of `side` for the tutorial's lesson. */
void hints_draw_lesson(App *app, Grid *grid, Rect *side, const World *world);
