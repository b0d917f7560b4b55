/* What a player hears of a run: which ticks, and each sound's place. */
#pragma once

#include "run/run.h"

/* One tick, for the mixer. It is small and flat, so that it can cross a pipe. */
typedef struct {
    int32_t tick;
    Tune tune;
    float rate;                /* of every sound and the tune: under 1 in slow motion */
    uint8_t volume[SOUND_IDS]; /* in 255ths; 0 for a sound that wasn't asked for */
    int8_t pan[SOUND_IDS];     /* in 127ths, to the right */
} Heard;

/*
 * The moment's own tick, or one of the last half second. `seat` is as for scene_focus(). Of several
 * of one sound, the nearest is heard.
 */
Heard hearing_of(const Moment *moment, int32_t tick, int seat);

/* What a screen shows. All zero is no run. */
typedef struct {
    Run *run;
    int seat;
    bool playing; /* forwards, and by the clock */
} Audible;

/* All zero has heard nothing. */
typedef struct {
    RunId run;
    int32_t tick; /* the last that was certain: ticks past a timeline's end are only a guess */
    bool playing;
} Ear;

/*
 * Once a frame: how many ticks, ending with the ear's, have been played since the last. It is
 * none after a seek, a step, or a tick that was only worked out again.
 */
int ear_follow(Ear *ear, const Audible *audible);
