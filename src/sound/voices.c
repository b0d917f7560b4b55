/* Playing clips at any speed. No voice is ever cut off, since that would click. */
#include "sound/voices.h"

#include <math.h>
#include <stddef.h>

#include "sim/array.h"

enum { FRACTION_BITS = 16, ONE_SAMPLE = 1 << FRACTION_BITS, FADE_BLOCKS = 12 };

static int64_t end_of(const Voice *voice)
{
    return (int64_t)(voice->clip->length - 1) * ONE_SAMPLE;
}

/* How much would be missed without it. */
static float worth(const Voice *voice)
{
    return voice->gain * voice->clip->mix->loudness * (float)(end_of(voice) - voice->position);
}

/* The voice that has to go if `newcomer` is to sound, which may be itself; or NULL. */
static Voice *displaced_by(Voices *voices, Voice *newcomer)
{
    Voice *oldest_alike = NULL, *faintest = newcomer;
    int sounding = 0, alike = 0;

    for (Voice *voice = voices->items; voice < voices->items + voices->count; voice++) {
        if (voice->faded)
            continue;
        sounding++;
        if (voice->clip == newcomer->clip && alike++ == 0)
            oldest_alike = voice;
        if (worth(voice) < worth(faintest))
            faintest = voice;
    }
    if (alike >= newcomer->clip->mix->most)
        return oldest_alike;
    return sounding >= MOST_VOICES ? faintest : NULL;
}

void voices_start(Voices *voices, Voice voice)
{
    Voice *displaced = displaced_by(voices, &voice);

    if (displaced == &voice || voices->count == COUNT_OF(voices->items))
        return;
    if (displaced)
        displaced->faded = 1;
    voices->items[voices->count++] = voice;
}

void voices_stop(Voices *voices, const Clip *clip)
{
    for (Voice *voice = voices->items; voice < voices->items + voices->count; voice++) {
        if (!voice->faded && (!clip || voice->clip == clip))
            voice->faded = 1;
    }
}

/* Its power is the same wherever it is panned. */
static void add_voice(const Voice *voice, int64_t step, Block *block)
{
    const float left = voice->gain * sqrtf(1.0f - voice->pan);
    const float right = voice->gain * sqrtf(1.0f + voice->pan);
    const float slope = voice->faded ? 1.0f / (FADE_BLOCKS * BLOCK_FRAMES) : 0.0f;
    float level = 1.0f - slope * (float)((voice->faded - 1) * BLOCK_FRAMES);
    int64_t position = voice->position;

    for (int i = 0; i < BLOCK_FRAMES && position < end_of(voice); i++, position += step) {
        const float *near = voice->clip->samples + (position >> FRACTION_BITS);
        const float between = (float)(position & (ONE_SAMPLE - 1)) / ONE_SAMPLE;
        const float sample = (near[0] + (near[1] - near[0]) * between) * level;

        block->samples[i][0] += sample * left;
        block->samples[i][1] += sample * right;
        level -= slope;
    }
}

/* Returns whether there is more of it. */
static bool play_voice(Voice *voice, float rate, Block *block)
{
    const int64_t step = (int64_t)(voice->speed * rate * ONE_SAMPLE);

    if (voice->wait > 0) {
        voice->wait -= BLOCK_FRAMES;
        return !voice->faded;
    }
    if (block)
        add_voice(voice, step, block);
    voice->position += step * BLOCK_FRAMES;
    voice->faded += voice->faded > 0;
    return voice->position < end_of(voice) && voice->faded <= FADE_BLOCKS;
}

void voices_play(Voices *voices, float rate, Block *block)
{
    int kept = 0;

    for (int i = 0; i < voices->count; i++) {
        if (play_voice(&voices->items[i], rate, block))
            voices->items[kept++] = voices->items[i];
    }
    voices->count = kept;
}
