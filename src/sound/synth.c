/*
 * Each layer is an oscillator, then a filter, then distortion and an envelope. Only arithmetic and
 * square roots are used, which every machine rounds alike, so that the samples are the same on all.
 */
#include "sound/synth.h"

#include <math.h>
#include <stdlib.h>
#include <sys/param.h>

#include "base/memory.h"
#include "sim/array.h"

typedef enum { WAVE_SINE, WAVE_TRIANGLE, WAVE_SAW, WAVE_SQUARE, WAVE_NOISE } Wave;
typedef enum { FILTER_NONE, FILTER_LOW, FILTER_BAND, FILTER_HIGH } Filter;

/* A row of data/sound/layers.tsv, which says what each column means. */
typedef struct {
    int sound;
    Wave wave;
    int at, length;
    float pitch, pitch_end;
    Filter filter;
    float cutoff, cutoff_end, q;
    int attack, fall;
    float rate, vibrato, tremolo, drive, gain;
} Layer;

static const Layer layers[] = {
#include "data/sound/layers.rows"
};

static const Mix mixes[] = {
#include "data/sound/mix.rows"
};

enum { LOUDNESS_FRAMES = 100 * FRAMES_PER_MS, EDGE_FRAMES = 8 * FRAMES_PER_MS };

#define SINE_RMS 0.70710678f
#define RUMBLE (6.2831853f * 25 / SAMPLE_RATE) /* a one-pole filter's share, for 25 Hz */

static float fraction(float turns)
{
    return turns - (float)(int32_t)turns;
}

static float triangle(float turns)
{
    return 1.0f - 4.0f * fabsf(fraction(turns + 0.25f) - 0.5f);
}

/* Of a number of turns that is not negative, to one part in 100,000. */
static float sine(float turns)
{
    const float x = triangle(turns), xx = x * x;

    return x * (1.5707910f + xx * (-0.6458928f + xx * (0.0794343f - xx * 0.0043331f)));
}

/* Its edge is rounded over a sample to either side, or it would whistle with aliases. */
static float saw(float phase, float step)
{
    const float after = MAX(1.0f - phase / step, 0.0f);
    const float before = MAX(1.0f - (1.0f - phase) / step, 0.0f);

    return 2.0f * phase - 1.0f + after * after - before * before;
}

static float oscillate(Wave wave, float phase, float step, uint32_t cycle)
{
    switch (wave) {
    case WAVE_SINE:
        return sine(phase);
    case WAVE_TRIANGLE:
        return triangle(phase);
    case WAVE_SAW:
        return saw(phase, step);
    case WAVE_SQUARE:
        return saw(phase, step) - saw(fraction(phase + 0.5f), step);
    default:
        return synth_noise(cycle);
    }
}

static float power(float base, int exponent)
{
    float result = 1.0f;

    while (exponent-- > 0)
        result *= base;
    return result;
}

/* How much of a layer is still to come, from 1 down to 0. */
static float left_at(int32_t frame, int32_t length)
{
    return 1.0f - (float)frame / (float)length;
}

/* In turns for each frame. */
static float swept(float start, float end, float left)
{
    return (end + (start - end) * power(left, 3)) / SAMPLE_RATE;
}

static float wobble(const Layer *layer, int32_t frame)
{
    return sine(layer->rate / SAMPLE_RATE * (float)frame);
}

static void run_oscillator(const Layer *layer, float *out, int32_t length)
{
    uint32_t cycle = (uint32_t)(layer->sound * 1000 + layer->length) << 16; /* its own noise */
    float phase = 0.0f;

    for (int32_t i = 0; i < length; i++) {
        const float bend = 1.0f + layer->vibrato * wobble(layer, i);
        const float step = layer->pitch > 0.0f
                               ? swept(layer->pitch, layer->pitch_end, left_at(i, length)) * bend
                               : 1.0f;

        out[i] = oscillate(layer->wave, phase, step, cycle);
        cycle += (uint32_t)(phase + step);
        phase = fraction(phase + step);
    }
}

/* A state-variable filter with trapezoidal integrators, which stays stable as it is swept. */
static void run_filter(const Layer *layer, float *samples, int32_t length)
{
    const float damping = 1.0f / layer->q;
    float first = 0.0f, second = 0.0f;

    for (int32_t i = 0; i < length; i++) {
        const float angle = swept(layer->cutoff, layer->cutoff_end, left_at(i, length)) / 2;
        const float g = sine(angle) / sine(angle + 0.25f);
        const float high = (samples[i] - (damping + g) * first - second) / (1 + g * (damping + g));
        const float band = g * high + first, low = g * band + second;

        first = g * high + band;
        second = g * band + low;
        samples[i] = layer->filter == FILTER_LOW ? low : layer->filter == FILTER_BAND ? band : high;
    }
}

/* The RMS of the loudest `span` frames, with silence beyond the ends. */
static float loudest(const float *samples, int32_t length, int32_t span)
{
    double sum = 0.0, most = 0.0;

    for (int32_t i = 0; i < length; i++) {
        sum += samples[i] * samples[i] - (i < span ? 0.0f : samples[i - span] * samples[i - span]);
        most = MAX(most, sum);
    }
    return (float)sqrt(most / span);
}

static float distort(float sample, float drive)
{
    return drive > 0.0f ? sample * (1.0f + drive) / (1.0f + drive * fabsf(sample)) : sample;
}

static float envelope(const Layer *layer, int32_t frame, int32_t length)
{
    const float risen = MIN((float)frame / (float)(layer->attack * FRAMES_PER_MS), 1.0f);

    return risen * power(left_at(frame, length), layer->fall) *
           (1.0f + layer->tremolo * wobble(layer, frame));
}

/* Whatever its filter leaves is made as loud as a sine, so that gains mean the same in any row. */
static void add_layer(const Layer *layer, float *out)
{
    const int32_t length = layer->length * FRAMES_PER_MS;
    float *raw = memory_zeroed(length * sizeof *raw);

    run_oscillator(layer, raw, length);
    if (layer->filter != FILTER_NONE)
        run_filter(layer, raw, length);

    const float scale = SINE_RMS / loudest(raw, length, length);

    for (int32_t i = 0; i < length; i++)
        out[i] += distort(raw[i] * scale, layer->drive) * envelope(layer, i, length) * layer->gain;
    free(raw);
}

/* Takes out any offset and what is too deep to hear, and brings the end to zero again. */
static void clean(const Clip *clip)
{
    float rumble = 0.0f;

    for (int32_t i = 0; i < clip->length; i++) {
        rumble += (clip->samples[i] - rumble) * RUMBLE;
        clip->samples[i] -= rumble;
        clip->samples[i] *= MIN((float)(clip->length - 1 - i) / EDGE_FRAMES, 1.0f);
    }
}

static void level(const Clip *clip)
{
    const float scale =
        clip->mix->loudness / 100 / loudest(clip->samples, clip->length, LOUDNESS_FRAMES);

    for (int32_t i = 0; i < clip->length; i++)
        clip->samples[i] *= scale;
}

Clip synth_clip(int sound)
{
    Clip clip = {.mix = mixes};

    while (clip.mix->sound != sound)
        clip.mix++;
    for (int i = COUNT_OF(layers) - 1; i >= 0; i--) {
        if (layers[i].sound == sound) {
            clip.length = MAX(clip.length, (layers[i].at + layers[i].length) * FRAMES_PER_MS);
            clip.pitch = layers[i].pitch;
        }
    }
    clip.length += EDGE_FRAMES;
    clip.samples = memory_zeroed(clip.length * sizeof *clip.samples);
    for (int i = 0; i < COUNT_OF(layers); i++) {
        if (layers[i].sound == sound)
            add_layer(&layers[i], clip.samples + layers[i].at * FRAMES_PER_MS);
    }
    clean(&clip);
    level(&clip);
    return clip;
}
