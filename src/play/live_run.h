/* A run being played: the players' controls going in, and ticks granted by the clock. */
#pragma once

#include "input/controls.h"
#include "run/pacer.h"
#include "run/run.h"

/* Set `run`, `view` and `last_tick`; the rest may start as zero. It knows no terminal. */
typedef struct {
    Run *run;
    const Viewport *view; /* what the mouse points into */
    int32_t last_tick;    /* the run is over here, if it isn't before */
    bool snap;
    Controls controls[SIM_MAX_PLAYERS];
    Pacer pacer;
    bool wants_perks;
    char typed[MAX_KEYSTROKES]; /* waiting to be played, one a tick */
} Session;

typedef enum { SESSION_GOING, SESSION_PERK_MENU, SESSION_OVER } SessionState;

bool session_is_over(const Session *session);

/* A Typ-o keystroke: a character, TERM_KEY_BACKSPACE or TERM_KEY_ENTER. */
void session_type(Session *session, char key);

/* Plays one tick. In the past, that takes the run over, and it earns nothing from then on. */
SessionState session_tick(Session *session);

/* Plays the ticks that a frame of `elapsed_us` is due, stopping early for a menu or the end. */
SessionState session_advance(Session *session, int64_t elapsed_us);
