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
} LiveRun;

typedef enum { PLAY_GOING, PLAY_PERK_MENU, PLAY_OVER } PlayState;

bool live_run_is_over(const LiveRun *live);

/* A Typ-o keystroke: a character, TERM_KEY_BACKSPACE or TERM_KEY_ENTER. */
void live_run_type(LiveRun *live, char key);

/* Plays one tick. In the past, that takes the run over, and it earns nothing from then on. */
PlayState live_run_tick(LiveRun *live);

/* Plays the ticks that a frame of `elapsed_us` is due, stopping early for a menu or the end. */
PlayState live_run_advance(LiveRun *live, int64_t elapsed_us);
