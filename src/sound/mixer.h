/*
 * Turns what is heard into samples. It has no clock, device or chance: the same calls, the same
 * mix.
 */
#pragma once

#include "sound/hearing.h"
#include "sound/voices.h"

enum { FRAMES_PER_TICK = SAMPLE_RATE / TICKS_PER_SECOND };
enum { FULL_VOLUME = 100, USUAL_SOUND_VOLUME = 80, USUAL_MUSIC_VOLUME = 60 };

typedef struct {
    int sound, music; /* from 0 to FULL_VOLUME */
} Volumes;

typedef struct Mixer Mixer;

Mixer *mixer_new(Volumes volumes);
void mixer_free(Mixer *mixer);

void mixer_set_volumes(Mixer *mixer, Volumes volumes);

/*
 * Begins a tick's sounds `wait` frames from now. The game's tune goes on for as long as ticks keep
 * coming, so it holds when the run does; the victory's plays to its end.
 */
void mixer_hear(Mixer *mixer, const Heard *heard, int32_t wait);

/* Writes interleaved stereo, in whole blocks. With `out` NULL, the time passes for little work. */
void mixer_render(Mixer *mixer, int16_t *out, int32_t frames);
