/* A world, with what the search's players remember. */
#pragma once

#include "search/gunner.h"

typedef struct {
    Gunner gunners[SIM_MAX_PLAYERS];
    int creatures_used; /* the slots from here up had never held one, when it was last copied */
    bool inspected;     /* an expression may read what the rules never do */
    World world;
} Game;

/* Each is to be freed. */
Game *game_new(const World *world, bool inspected);
Game *game_clone(const Game *game);

/* For two that have come from the same world. It copies only what may matter and may differ. */
void game_copy(Game *to, const Game *from);
