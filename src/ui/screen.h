/* One screen of the full-screen program. Screens stack: the top one has the keys. */
#pragma once

#include "base/wait.h"
#include "render/grid.h"
#include "sound/hearing.h"
#include "term/keys.h"

typedef struct App App;

typedef struct {
    size_t state_size;    /* the app allocates this much, zeroed, and passes it as `state` */
    bool overlay;         /* the nearest screen beneath that isn't one is drawn first */
    bool is_aside;        /* an overlay under which that screen goes on as if it were on top */
    bool takes_interrupt; /* Ctrl-C comes to it as an event, and does not quit */
    bool takes_paste;     /* TERM_EVENT_PASTE comes to it; no other screen sees a paste */

    /* Any of these but `draw` may be NULL. `argument` is what app_push() was given. */
    void (*open)(App *app, void *state, const void *argument);
    /* Whether auto-repeat must be kept from this key. A key that changes screens always is. */
    bool (*toggles)(App *app, void *state, const TermEvent *event);
    /*
     * For a screen that arrives in the middle of the action: whether a key or a click may have been
     * meant for that. Those are kept from it until the player's hands have come to rest.
     */
    bool (*stray)(App *app, void *state, const TermEvent *event);
    void (*handle)(App *app, void *state, const TermEvent *event);
    /*
     * Each lets `elapsed_us` pass, and returns whether it wants another frame without any event:
     * `advance` wherever the screen is in the stack, and then `update` if it is on top.
     */
    bool (*advance)(App *app, void *state, int64_t elapsed_us);
    bool (*update)(App *app, void *state, int64_t elapsed_us);
    void (*draw)(App *app, void *state, Grid *grid);
    /* The run that is to be heard, while nothing but overlays covers this screen. */
    Audible (*audible)(void *state);
    /*
     * For a screen with sockets, wherever it is in the stack: before the loop's poll, and after.
     * `serve` returns whether there is something new to show.
     */
    void (*await)(App *app, void *state, Wait *wait);
    bool (*serve)(App *app, void *state, const Wait *wait);
    /* It can no longer be seen, so it may free what it can make again. */
    void (*hide)(App *app, void *state);
    /* It is on top again. */
    void (*resume)(App *app, void *state);
    void (*close)(App *app, void *state);
    /* A screen that has this finds its state as it left it, until this is called at the end. */
    void (*discard)(void *state);
} Screen;

/* Opens a screen on top, at once, so `argument` need not outlive the call. */
void app_push(App *app, const Screen *screen, const void *argument);

/* Closes the calling screen when its call returns. Popping the last one quits. */
void app_pop(App *app);

/* Closes those over it. */
void app_pop_above(App *app);
