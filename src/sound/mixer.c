/*
 * Two sets of voices, the sounds' and the tune's, each through its volume and both through a
 * limiter.
 */
#include "sound/mixer.h"

#include <stdlib.h>
#include <sys/param.h>

#include "base/memory.h"
#include "sound/limiter.h"
#include "sound/tunes.h"

enum { PATIENCE_FRAMES = 200 * FRAMES_PER_MS }; /* longer than the gap between any two ticks */

#define GLIDE (1.0f / (20 * FRAMES_PER_MS)) /* of a volume, in each frame */

typedef struct {
    Voices voices;
    float gain, wanted_gain;
} Bus;

struct Mixer {
    Clip clips[CLIPS];
    Bus sounds, music;
    Limiter limiter;
    float rate;
    int64_t now, heard_at;       /* in frames */
    int64_t ready_at[SOUND_IDS]; /* when each may begin again */
    Tune tune;
    int32_t next_step;
    float until_step;
};

/* The square is nearer to how loud it seems. */
static float gain_of(int volume)
{
    return (float)(volume * volume) / (FULL_VOLUME * FULL_VOLUME);
}

void mixer_set_volumes(Mixer *mixer, Volumes volumes)
{
    mixer->sounds.wanted_gain = gain_of(volumes.sound);
    mixer->music.wanted_gain = gain_of(volumes.music);
}

Mixer *mixer_new(Volumes volumes)
{
    Mixer *mixer = memory_zeroed(sizeof *mixer);

    for (int sound = SOUND_NONE + 1; sound < CLIPS; sound++)
        mixer->clips[sound] = synth_clip(sound);
    mixer->sounds.gain = gain_of(volumes.sound);
    mixer->music.gain = gain_of(volumes.music);
    mixer_set_volumes(mixer, volumes);
    return mixer;
}

void mixer_free(Mixer *mixer)
{
    for (int sound = 0; sound < CLIPS; sound++)
        free(mixer->clips[sound].samples);
    free(mixer);
}

/* The tick stands in for chance, so that no two shots in a row are quite alike. */
static void start_sound(Mixer *mixer, const Heard *heard, int sound, int32_t wait)
{
    const Clip *clip = &mixer->clips[sound];
    const float chance = synth_noise((uint32_t)heard->tick * SOUND_IDS + sound);

    if (mixer->now + wait < mixer->ready_at[sound])
        return;
    mixer->ready_at[sound] = mixer->now + wait + clip->mix->gap * FRAMES_PER_MS;
    voices_start(&mixer->sounds.voices, (Voice){.clip = clip,
                                                .speed = 1.0f + chance * clip->mix->spread / 100,
                                                .gain = (float)heard->volume[sound] / UINT8_MAX,
                                                .pan = (float)heard->pan[sound] / INT8_MAX,
                                                .wait = wait});
}

void mixer_hear(Mixer *mixer, const Heard *heard, int32_t wait)
{
    for (int sound = SOUND_NONE + 1; sound < SOUND_IDS; sound++) {
        if (heard->volume[sound])
            start_sound(mixer, heard, sound, wait);
    }
    if (heard->tune != mixer->tune) {
        voices_stop(&mixer->music.voices, NULL);
        mixer->tune = heard->tune;
        mixer->next_step = 0;
        mixer->until_step = (float)wait;
    }
    mixer->rate = heard->rate;
    mixer->heard_at = mixer->now;
}

static void play_note(Mixer *mixer, const Note *note)
{
    const Clip *clip = &mixer->clips[note->sound];
    const float speed = note->pitch > 0.0f ? note->pitch / clip->pitch : 1.0f;

    if (note->gain > 0.0f)
        voices_start(&mixer->music.voices, (Voice){clip, speed, note->gain, .pan = clip->mix->pan});
    else
        voices_stop(&mixer->music.voices, clip);
}

static bool take_step(Mixer *mixer, Step *step)
{
    if (tune_goes_round(mixer->tune) && !tune_step(mixer->tune, mixer->next_step, step))
        mixer->next_step = 0;
    if (!tune_step(mixer->tune, mixer->next_step, step))
        return false;
    mixer->next_step++;
    return true;
}

static void play_tune(Mixer *mixer)
{
    Step step;

    if (tune_goes_round(mixer->tune) && mixer->now - mixer->heard_at > PATIENCE_FRAMES)
        return;
    if (mixer->until_step <= 0.0f && take_step(mixer, &step)) {
        for (int i = 0; i < step.count; i++)
            play_note(mixer, &step.notes[i]);
        mixer->until_step += (float)step.frames;
    }
    mixer->until_step -= mixer->rate * BLOCK_FRAMES;
}

static void add_bus(Bus *bus, float rate, Block *mix)
{
    Block block = {0};

    voices_play(&bus->voices, rate, &block);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        bus->gain = MIN(MAX(bus->wanted_gain, bus->gain - GLIDE), bus->gain + GLIDE);
        for (int channel = 0; channel < CHANNELS; channel++)
            mix->samples[i][channel] += block.samples[i][channel] * bus->gain;
    }
}

static void render_block(Mixer *mixer, int16_t *out)
{
    Block mix = {0};

    add_bus(&mixer->sounds, mixer->rate, &mix);
    add_bus(&mixer->music, mixer->rate, &mix);
    limiter_pass(&mixer->limiter, &mix, out);
}

void mixer_render(Mixer *mixer, int16_t *out, int32_t frames)
{
    for (int32_t done = 0; done < frames; done += BLOCK_FRAMES, mixer->now += BLOCK_FRAMES) {
        play_tune(mixer);
        if (out) {
            render_block(mixer, out + done * CHANNELS);
        } else {
            voices_play(&mixer->sounds.voices, mixer->rate, NULL);
            voices_play(&mixer->music.voices, mixer->rate, NULL);
        }
    }
}
