/* The clips that are sounding, and how they give way to each other. */
#pragma once

#include <stdbool.h>

#include "sound/synth.h"

/* Sound is made a block at a time, and whatever begins does so between blocks. */
enum { CHANNELS = 2, BLOCK_FRAMES = 32 };

/* So many sound at once. As many more may be fading out, which takes a few milliseconds. */
enum { MOST_VOICES = 24 };

typedef struct {
    float samples[BLOCK_FRAMES][CHANNELS];
} Block;

typedef struct {
    const Clip *clip;
    float speed, gain;
    float pan;        /* from -1 on the left to 1 */
    int32_t wait;     /* frames until it begins */
    int64_t position; /* in 65536ths of a sample */
    int faded;        /* how many blocks it has been fading for, counting from 1; or 0 */
} Voice;

/* All zero is silent. The oldest is first. */
typedef struct {
    Voice items[2 * MOST_VOICES];
    int count;
} Voices;

/* The oldest of the same clip, if there are enough of it, or else the faintest may fade out. */
void voices_start(Voices *voices, Voice voice);

/* Fades out those of one clip, or with NULL all. */
void voices_stop(Voices *voices, const Clip *clip);

/* Adds the next block, at `rate` times their speed. With `block` NULL, only the time passes. */
void voices_play(Voices *voices, float rate, Block *block);
