/* What the screens share: the player's settings and progress, the stack, and notices. */
#pragma once

#include "base/memory.h"
#include "base/status.h"
#include "devices/devices.h"
#include "match/host.h"
#include "store/profile.h"
#include "store/scores.h"
#include "term/term.h"
#include "ui/screen.h"
#include "ui/settings.h"

enum { MAX_HOTSPOTS = 32, MAX_FAULTS = 8, MAX_MUTED = 32, NOTICE_SIZE = 2048 };

typedef struct Layer {
    const Screen *screen;
    void *state;
    bool popped;
    struct Layer *beneath;
} Layer;

/* A part of the picture that stands for a key when it is clicked. */
typedef struct {
    Rect area;
    uint32_t key;
} Hotspot;

/* What the player has chosen in passing. It stays chosen until the program ends. */
typedef struct {
    bool zoomed;
    bool hardcore;                 /* among the quests */
    bool by_hand[SIM_MAX_PLAYERS]; /* who, of two players, has turned auto-aim off */
    char muted[MAX_MUTED][PLAYER_NAME_SIZE];
} Choices;

/*
 * Sees each screen that is about to be opened, and returns true if it has done something instead.
 */
typedef struct {
    bool (*take)(void *context, const Screen *screen, const void *argument);
    void *context;
} Detour;

struct App {
    Store store;
    Settings settings;
    Profile profile;
    bool kiosk;
    char name[PLAYER_NAME_SIZE]; /* a kiosk's player; otherwise empty */
    char code[PLAYER_NAME_SIZE]; /* that they came in with, unless they are a guest */
    int players;                 /* chosen on the title, for the runs that follow */
    bool invites;                /* likewise: the second of them is at another terminal */
    Choices choices;
    LinkState link;
    bool shows_sprites;  /* the terminal could, as of the last frame */
    bool on_pad;         /* one was the last thing touched, so hints name its buttons */
    bool is_cramped;     /* too small to show anything, as of the last frame */
    Host host;           /* of whatever is played here */
    bool is_entertained; /* by a run that has moved, which a kiosk takes for a key */
    Devices devices;
    int64_t redraw_at; /* a screen's say in `serve`: when its picture will change unprompted */

    unsigned touches; /* how many keys, clicks and pastes there have been */

    Detour detour;
    Layer *top, *calling;
    LIST(Layer) kept; /* the states that outlast their screens */
    unsigned changes; /* how often the top has changed */
    unsigned arrived; /* how often a screen that has `stray` has been opened */
    bool guarded;     /* stray keys are still being kept from it */
    bool quitting;
    Status status;
    SimError farewell; /* to be said once the terminal is given back; or empty */

    Hotspot hotspots[MAX_HOTSPOTS];
    int hotspot_count;
    char notice[NOTICE_SIZE];
    int64_t notice_until;
    LIST(char *) faults; /* to be said again once the terminal is given back */
};

/* Closes every screen, from the top down, when the current call returns. */
void app_quit(App *app);

/* Whether the screen being drawn is the top one, and not the ground under an overlay. */
bool app_on_top(const App *app);

/* The same, or with only an aside over it. */
bool app_in_view(const App *app);

/* Whose the runs that it plays are. */
Owner app_owner(App *app);

/* Shows a line over whatever is on screen, for long enough to read. */
void app_notify(App *app, const char *format, ...) PRINTF_LIKE(2);

/* The same for something that went wrong. It is repeated on exit, which then has status 2. */
void app_fault(App *app, const char *text);

/* While drawing: makes a click in `area` press `key`. */
void app_hotspot(App *app, Rect area, uint32_t key);

/* The first of player one's keys for an action, or 0; or while they are on a pad, its button. */
uint32_t app_key(const App *app, Action action);

/* Says the faults on standard error, and frees all that the app holds. */
void app_end(App *app);

/* For the main loop: each calls the screens, and then closes those that were popped. */
bool app_toggles(App *app, const TermEvent *event);
bool app_stray(App *app, const TermEvent *event);
void app_handle(App *app, const TermEvent *event);
bool app_advance(App *app, int64_t elapsed_us);
bool app_update(App *app, int64_t elapsed_us);
void app_await(App *app, Wait *wait);
bool app_serve(App *app, const Wait *wait);
void app_draw(App *app, Grid *grid);
void app_settle(App *app);
