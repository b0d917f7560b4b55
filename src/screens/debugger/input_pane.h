/*
 * The debugger's input pane: ticks as rows and keys as columns. It changes nothing itself, but says
 * which command a key or a click stands for.
 */
#pragma once

#include "base/text.h"
#include "render/look.h"
#include "run/run.h"
#include "term/keys.h"

enum { INPUT_PANE_WIDTH = 43, INPUT_PANE_KEY = TERM_KEY_F1 + 3 };

/* All zero is hidden. */
typedef struct {
    bool shown, focused;
    int player;
    int32_t cursor, top; /* the ticks of the row that keys act on, and of the first row */
    int32_t followed;    /* the tick that was being shown: the cursor goes along if that changes */
    int rows;
} InputPane;

typedef struct {
    Phrase command;   /* or empty */
    int32_t shows_at; /* for an edit, the first tick whose world it changes; else 0 */
} InputOrder;

/* Shows it and gives it the keys; or hides it, if it has them. */
void input_pane_summon(InputPane *pane);

InputOrder input_pane_key(InputPane *pane, const Run *run, const TermEvent *event);
InputOrder input_pane_click(InputPane *pane, Rect area, const Run *run, const TermEvent *event);

/* For a click on a point of the arena. */
InputOrder input_pane_aim(const InputPane *pane, Vec2 point);

void input_pane_draw(InputPane *pane, Grid *grid, Rect area, const Run *run);

/* Says what its keys do, on one row. */
void input_pane_legend(Grid *grid, Rect area, bool two_players);
