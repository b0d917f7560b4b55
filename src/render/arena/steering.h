/* Private to the arena: showing how a player moves, for ArenaOptions.show_steering. */
#pragma once

#include "render/arena/canvas.h"

/* Where to draw a player. */
Vec2 player_place(const Canvas *canvas, int index);

/* The plate round a player's letter reaches into the next cells, by eighths, as far as they do. */
void plate_draw(const Canvas *canvas, Vec2 place, Color color);

/* The row that it reaches into: -1 above, 1 below, or 0 for neither. */
int plate_overhang(const Canvas *canvas, Vec2 place);

/* After the players, so as to stand clear of them. */
void steering_draw(const Canvas *canvas, int index);
