/*
 * From keys and the mouse to the core's inputs, so that a recording doesn't depend on a terminal.
 */
#pragma once

#include "input/keymap.h"
#include "input/pad.h"
#include "render/arena/arena.h"

/* One player's hands. All zero is at rest. Sets of actions have a bit for each Action. */
typedef struct {
    uint32_t held;    /* down now, on a terminal that will report the release */
    uint32_t latched; /* tapped on any other, and going until told otherwise */
    uint32_t struck;  /* pressed since the last tick, so that the briefest press counts */
    uint32_t tapped,
        chord; /* the last way that was tapped, and the diagonal that it made, if any */
    int64_t tapped_at;
    bool auto_aim;
    bool walking, sent_off; /* the second until a tick has seen where to */
    Vec2 destination;
    bool pointing; /* the mouse has the aim, and not the keys */
    bool trigger, clicked;
    int pointer_x, pointer_y;
    Vec2 facing;          /* where the keys or a stick last aimed, from the player */
    const Sticks *sticks; /* of the player's pad, as they are now; or NULL */
} Controls;

/* Whether doing it twice undoes it, so that auto-repeat must be kept from it. */
bool controls_toggles(Action action, const TermEvent *event);

/* Any action that isn't a player's own is ignored. */
void controls_key(Controls *controls, Action action, const TermEvent *event);
void controls_mouse(Controls *controls, const Viewport *view, const TermEvent *event);

/* For when releases may be missed. What was tapped keeps going, unless `stop` is set. */
void controls_let_go(Controls *controls, bool stop);

/* The input for the coming tick. With `snap`, the aim goes to a creature that is nearly meant. */
SimInput controls_input(Controls *controls, const World *world, int player, const Viewport *view,
                        bool snap);
