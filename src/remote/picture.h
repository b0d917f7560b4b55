/* The server's menus, as they cross the link: the cells that have changed. */
#pragma once

#include "remote/tunnel.h"

/* Sends `grid`, and makes `sent`, which is what the client has, the same. */
void picture_put(Tunnel *tunnel, const Grid *grid, Grid *sent);

/* All zero is blank. */
typedef struct {
    Grid coming, whole;
} Picture;

/* Takes PACKET_CELLS or PACKET_FRAME. */
void picture_take(Picture *picture, const Packet *packet);
void picture_draw(const Picture *picture, Grid *grid);
void picture_free(Picture *picture);
