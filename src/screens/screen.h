/* One screen of the full-screen program. Screens stack: the top one has the keys and the time. */
#pragma once

#include "render/grid.h"
#include "term/keys.h"

typedef struct App App;

typedef struct {
    size_t state_size; /* the app allocates this much, zeroed, and passes it as `state` */
    bool overlay;      /* the screen beneath is drawn first */

    /* Any of these but `draw` may be NULL. `argument` is what app_push() was given. */
    void (*open)(App *app, void *state, const void *argument);
    void (*handle)(App *app, void *state, const TermEvent *event);
    /* Lets `elapsed_us` pass. Returns whether it wants another frame without any event. */
    bool (*update)(App *app, void *state, int64_t elapsed_us);
    void (*draw)(App *app, void *state, Grid *grid);
    void (*close)(App *app, void *state);
} Screen;

/* Both take effect when the current call into a screen returns. Popping the last one quits. */
void app_push(App *app, const Screen *screen, const void *argument);
void app_pop(App *app);
