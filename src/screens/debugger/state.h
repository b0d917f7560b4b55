/* What the debugger's screen works on. It outlasts the screen, so the console is found as it was
 * left. */
#pragma once

#include "debug/prompt.h"
#include "render/arena.h"
#include "run/pacer.h"
#include "screens/debugger/log_pane.h"
#include "screens/debugger/screen.h"
#include "screens/debugger/timeline_pane.h"
#include "store/store.h"
#include "term/line.h"

#define PROMPT "(crimson) "

/* Where the panes were last drawn. One that there is no room for has no width. */
typedef struct {
    Viewport view;
    Rect status, hud, watch, events, timeline, log, prompt;
} Panes;

typedef struct {
    Run **run;
    bool console;
    Path history; /* of the prompt; empty to keep none */

    Debugger *debugger;
    Line *line;
    Log log;
    Survey survey;
    Pacer pacer;

    World shown, before; /* the latest world, and the one that it took the place of */
    int selected;        /* a creature, or NO_SLOT */
    bool log_raised;     /* over the other panes, if a long reply needs it */
    bool show_top;       /* scroll to the start of that reply when it is next drawn */
    Panes panes;
} DebugScreen;

/* Lays the panes out and draws them. `spare` leaves decoration out. */
void debug_screen_draw(DebugScreen *debug, Grid *grid, bool spare);
