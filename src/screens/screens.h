/* The game's screens, and what each is opened with. Those with nothing said take NULL. */
#pragma once

#include "match/attempt.h"
#include "play/venue.h"
#include "screens/debugger/screen.h"
#include "ui/app.h"

/*
 * Its argument is NULL, or a `const bool *`: whether a link has only come back by itself, and so
 * must take no run over from another terminal.
 */
extern const Screen title_screen;

extern const Screen quests_screen, custom_screen, arsenal_screen, scores_screen, statistics_screen,
    options_screen, bindings_screen;

typedef enum {
    HELP_KEYS,
    HELP_LEGEND,
    HELP_TWO_PLAYERS,
    HELP_REPLAYS,
    HELP_PADS,
    HELP_CREDITS
} HelpPage;

/* Its argument is the HelpPage to open on, or NULL for the first. */
extern const Screen help_screen;

/* A kiosk's way in. It gives way to the title. */
extern const Screen login_screen;

/* The same with no screen, for a player who has their code at hand. */
bool login_as(App *app, const char *name, const char *code);

/* Its argument is a RunPlan. */
extern const Screen play_screen;

/* The same at any venue, which it takes. Its argument is a `Venue *const *`. */
extern const Screen seat_screen;

typedef struct {
    Run *run; /* the screen takes it */
    int32_t at;
    int speed; /* as a power of two */
    bool lent; /* the run is only watched, and given back as it was */
} ReplayRequest;

extern const Screen replay_screen;

/* Reads a capture, to be watched. NULL if it can't be read. */
Run *replay_load(const App *app, const char *path, SimError *error);

typedef struct {
    int entry; /* of the offer, from 1: the one being looked at */
    bool is_taken;
} PerkAnswer;

typedef struct {
    const World *world; /* just after EVENT_PERK_MENU; it need not outlast the opening */
    PerkAnswer *answer;
    bool shares_keyboard;
} PerkRequest;

extern const Screen perk_screen;

/* What the play screen is to do when a dialog over it closes. */
typedef enum {
    NEXT_GO_ON,
    NEXT_WATCH,
    NEXT_DEBUG,
    NEXT_LEAVE,
    NEXT_PLAN,     /* leave, and play the dialog's `plan` */
    NEXT_REQUESTS, /* plus a RequestKind, to make that request */
    NEXT_AGAIN = NEXT_REQUESTS + REQUEST_AGAIN,
    NEXT_RETRY = NEXT_REQUESTS + REQUEST_RETRY,
    NEXT_QUEST = NEXT_REQUESTS + REQUEST_NEXT_QUEST,
} Next;

typedef struct {
    Run *run;             /* at the tick that the dialog is about */
    const Ending *ending; /* for the results */
    Next *next;           /* the answer */
    Run *ghost;           /* that was raced; or NULL */
    Venue *venue;
    const char *host; /* who decides what follows, at another terminal; or NULL */
    RunPlan *plan;    /* the rest of the answer, for NEXT_PLAN */
} DialogRequest;

extern const Screen pause_screen, results_screen;

extern const Screen lobby_screen;

/* The argument of each is the path of a host's socket. */
extern const Screen watch_screen, guest_screen;

/* Watching at any venue, which it takes. Its argument is a `Venue *const *`. */
extern const Screen stand_screen;

/* The debugger on a run in another terminal. Its argument is an `Attachment *const *`. */
extern const Screen attach_screen;
