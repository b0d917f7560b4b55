/* A player at this terminal, as a source of input. */
#pragma once

#include "input/controls.h"
#include "match/match.h"

typedef struct {
    Controls controls;
    const Viewport *view; /* what the mouse points into */
    bool snap;
} LocalPlayer;

/* `player` must stay where it is. */
InputSource seat_local(LocalPlayer *player);
