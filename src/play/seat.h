/* Where each player's input comes from. */
#pragma once

#include "input/controls.h"

typedef struct {
    /* The input for the coming tick. */
    SimInput (*input)(void *source, const World *world, int player);
    void *source;
} Seat;

/* Someone at this terminal. */
typedef struct {
    Controls controls;
    const Viewport *view; /* what the mouse points into */
    bool snap;
} LocalPlayer;

/* `player` must stay where it is. */
Seat seat_local(LocalPlayer *player);
