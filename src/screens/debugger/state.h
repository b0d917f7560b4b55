/* What the debugger's screen works on. It outlasts the screen, so a console is as it was left. */
#pragma once

#include "debug/prompt.h"
#include "render/arena/arena.h"
#include "run/pacer.h"
#include "screens/debugger/input_pane.h"
#include "screens/debugger/log_pane.h"
#include "screens/debugger/screen.h"
#include "screens/debugger/timeline_pane.h"
#include "store/store.h"
#include "term/line.h"

/* Where the panes were last drawn. One that there is no room for has no width. */
typedef struct {
    Viewport view;
    Rect status, hud, inputs, watch, events, timeline, log, prompt;
} Panes;

/* Pasted lines, which are run one at a time. All zero is none. */
typedef struct {
    LIST(char) lines; /* each with its newline */
    size_t done;
    bool under_way; /* the command that is running, or has just been, was one of them */
    bool at_prompt; /* the last had no newline, and waits there for Enter */
} Pasted;

/* A line that is being run, during which the loop draws no frames. All zero is none. */
typedef struct {
    App *app;
    RunId run;        /* as it began */
    int64_t shows_at; /* when it will have taken long enough to say so */
} Busy;

typedef struct {
    Run **run;
    bool console;
    Path history; /* of the prompt; empty to keep none */

    Debugger *debugger;
    Line *line;
    Pasted pasted;
    Busy busy;
    bool interrupted; /* the last line was, so the Ctrl-C that is on its way has done its work */
    Log log;
    InputPane inputs;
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

/* What stands before the line that is being typed. */
Phrase debug_screen_prompt(const DebugScreen *debug);

/* As debugger_pace(), but the rest of a paste, like a script, never waits for the clock. */
double debug_screen_pace(const DebugScreen *debug);

/* The top row. */
void status_line_draw(const DebugScreen *debug, Grid *grid);
