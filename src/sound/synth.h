/* Sounds and instruments, synthesized from the tables of data/sound. */
#pragma once

#include <stdint.h>

#include "sim/ids.h"

enum { SAMPLE_RATE = 48000, FRAMES_PER_MS = SAMPLE_RATE / 1000 };

/* The instruments are numbered on from the rules' sounds. */
enum {
    SOUND_KICK = SOUND_IDS,
    SOUND_SNARE,
    SOUND_HAT,
    SOUND_CYMBAL,
    SOUND_BASS,
    SOUND_PLUCK,
    SOUND_LEAD,
    SOUND_PAD,
    CLIPS,
};

/* A row of data/sound/mix.tsv. */
typedef struct {
    int sound;
    float loudness;
    int gap, most;
    float spread, pan;
} Mix;

/* One channel, which begins and ends at zero. */
typedef struct {
    float *samples;
    int32_t length;
    float pitch;
    const Mix *mix;
} Clip;

/* Any sound but SOUND_NONE, or an instrument. The caller frees its samples. */
Clip synth_clip(int sound);

/* From -1 to 1, and as good as random. */
static inline float synth_noise(uint32_t index)
{
    index = (index ^ index >> 16) * 0x7feb352du;
    index = (index ^ index >> 15) * 0x846ca68bu;
    return (float)(int32_t)(index ^ index >> 16) * 0x1p-31f;
}
