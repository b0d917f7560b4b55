/* Private to the arena: what letters and sprites agree on about creatures and players. */
#pragma once

#include "render/arena/canvas.h"

/*
 * In the order that they are drawn: the small are not lost under the large, nor a boss in a horde.
 */
typedef enum {
    RANK_FALLEN,
    RANK_LARGE,
    RANK_ORDINARY,
    RANK_BOSS,
    RANK_BITING,
    RANK_SELECTED,
    RANKS
} Rank;

Rank creature_rank(const Canvas *canvas, int slot);

/* A brute, a boss or a nest. */
bool creature_is_big(const Creature *creature);

/* One so near a player that it is always drawn just where it is. */
bool creature_is_near(const World *world, const Creature *creature);

/*
 * The columns between the places where it may be drawn: 1, except on a slow link for the far part
 * of a horde. That keeps to every second or fourth, so that it moves less often, and has no
 * figures.
 */
int creature_pitch(const Canvas *canvas, const Creature *creature);

/* The living player whom it is near enough to bite, or NULL. */
const Player *creature_prey(const World *world, const Creature *creature);

/*
 * Where to draw its body. One that bites is held off enough to show beside its prey, and in view.
 */
Vec2 creature_place(const Canvas *canvas, const Creature *creature);

/* The look that colours it: that of its state, or of an unusual tint, or else of its kind. */
Look creature_state_look(const Canvas *canvas, int slot);

/* The cells that it covers as a sprite. */
Rect sprite_cells(const Canvas *canvas, const Creature *creature);

/* LOOK_PLAYER_ONE or _TWO, or _HURT or _DEAD. */
Look player_look(const Canvas *canvas, int index);
bool player_is_firing(const Player *player);
