/* A run being played: each seat's input going in, and ticks granted by the clock. */
#pragma once

#include "play/seat.h"
#include "run/pacer.h"
#include "run/run.h"

typedef enum { PLAY_GOING, PLAY_PERK_MENU, PLAY_OVER } PlayState;

/* Why the clock is stopped. */
typedef enum {
    HOLD_NONE,
    HOLD_PAUSE = 1 << 0,
    HOLD_TAKEN_UP = 1 << 1, /* it was resumed or taken over, and the player isn't ready yet */
    HOLD_LINK = 1 << 2,
    HOLD_DIALOG = 1 << 3,
    HOLD_PERKS = 1 << 4,
    HOLD_CONSOLE = 1 << 5,
    HOLD_CRAMPED = 1 << 6, /* the terminal is too small to show it */
    HOLD_OTHERS = 1 << 7,  /* a guest, an empty seat or a debugger */
    HOLDS_OF_SCREENS = HOLD_DIALOG | HOLD_PERKS | HOLD_CONSOLE,
    HOLDS_OF_PLAYER = HOLD_PAUSE | HOLD_TAKEN_UP | HOLD_LINK, /* the pause key ends these */
} Hold;

/* Set `run`, `last_tick` and `seats`; the rest may start as zero. It knows no terminal. */
typedef struct {
    Run *run;
    int32_t last_tick; /* the run is over here, if it isn't before */
    Seat seats[SIM_MAX_PLAYERS];
    unsigned holds;  /* Hold bits */
    PlayState state; /* it stays other than PLAY_GOING until a screen has acted on it */
    Pacer pacer;
    bool wants_perks;
    const int *perk_entry;      /* that the host is looking at in the perk menu; or NULL */
    char typed[MAX_KEYSTROKES]; /* waiting to be played, one a tick */
} LiveRun;

bool live_run_is_over(const LiveRun *live);

/* Whether it shows the last tick played, so that playing on would drop nothing. */
bool live_run_is_at_end(const LiveRun *live);

/* A Typ-o keystroke: a character, TERM_KEY_BACKSPACE or TERM_KEY_ENTER. */
void live_run_type(LiveRun *live, char key);

/* Plays one tick. In the past, that takes the run over, and it earns nothing from then on. */
PlayState live_run_tick(LiveRun *live);

/* Unless held, plays the ticks that a frame is due, stopping early for a menu or the end. */
PlayState live_run_advance(LiveRun *live, int64_t elapsed_us);
