/* The tunes, as the notes of each step in turn. */
#pragma once

#include <stdbool.h>

#include "sim/journal.h"

enum { TUNE_TRACKS = 6, BAR_STEPS = 16 };

typedef struct {
    int sound;   /* the instrument */
    float pitch; /* in Hz; or 0 for the instrument's own */
    float gain;  /* 0 ends the note before */
} Note;

typedef struct {
    Note notes[TUNE_TRACKS];
    int count;
    int32_t frames; /* until the next step */
} Step;

static inline bool tune_goes_round(Tune tune)
{
    return tune == TUNE_GAME;
}

/* False past the end of the tune. */
bool tune_step(Tune tune, int32_t index, Step *step);
