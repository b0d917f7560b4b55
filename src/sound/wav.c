/* Playing a run into the mixer, a tick at a time. */
#include "sound/wav.h"

#include <sys/param.h>

#include "base/progress.h"

enum {
    SAMPLE_BYTES = 2,
    FRAME_BYTES = CHANNELS * SAMPLE_BYTES,
    TICK_SAMPLES = FRAMES_PER_TICK * CHANNELS,
    FADE_FRAMES = 3 * FRAMES_PER_MS,
    SETTLING_TICKS = 2 * TICKS_PER_SECOND, /* in which the limiter forgets what came before */
};

/* Little-endian, whatever the machine is. */
static uint8_t *put_number(uint8_t *at, uint32_t number, int bytes)
{
    for (; bytes > 0; bytes--, number >>= 8)
        *at++ = (uint8_t)number;
    return at;
}

static void print_field(FILE *out, const char *tags, uint32_t number, int bytes)
{
    uint8_t field[sizeof number];

    put_number(field, number, bytes);
    fputs(tags, out);
    fwrite(field, 1, bytes, out);
}

static void print_header(FILE *out, int32_t ticks)
{
    enum { REST_OF_HEADER = 36, FORMAT_BYTES = 16, PCM = 1 };
    const uint32_t bytes = (uint32_t)ticks * FRAMES_PER_TICK * FRAME_BYTES;

    print_field(out, "RIFF", REST_OF_HEADER + bytes, 4);
    print_field(out, "WAVEfmt ", FORMAT_BYTES, 4);
    print_field(out, "", PCM, 2);
    print_field(out, "", CHANNELS, 2);
    print_field(out, "", SAMPLE_RATE, 4);
    print_field(out, "", SAMPLE_RATE * FRAME_BYTES, 4);
    print_field(out, "", FRAME_BYTES, 2);
    print_field(out, "", 8 * SAMPLE_BYTES, 2);
    print_field(out, "data", bytes, 4);
}

/* With so many ticks of the file before it, and after it. */
static void print_tick(FILE *out, const int16_t *samples, int32_t before, int32_t after)
{
    uint8_t bytes[TICK_SAMPLES * SAMPLE_BYTES], *at = bytes;

    for (int i = 0; i < TICK_SAMPLES; i++) {
        const int in = before ? FADE_FRAMES : i / CHANNELS;
        const int left = after ? FADE_FRAMES : FRAMES_PER_TICK - 1 - i / CHANNELS;
        const int sample = samples[i] * MIN(MIN(in, left), FADE_FRAMES) / FADE_FRAMES;

        at = put_number(at, (uint32_t)sample, SAMPLE_BYTES);
    }
    fwrite(bytes, 1, sizeof bytes, out);
}

void wav_write(FILE *out, Run *run, int32_t from, int32_t to, Volumes volumes)
{
    Mixer *mixer = mixer_new(volumes);
    int16_t samples[TICK_SAMPLES] = {0};

    print_header(out, to - from);
    for (int32_t tick = 0; tick < to && !ferror(out); tick++) {
        const Heard heard = hearing_of(run_now(run), tick, 0);

        mixer_hear(mixer, &heard, 0);
        mixer_render(mixer, tick < from - SETTLING_TICKS ? NULL : samples, FRAMES_PER_TICK);
        if (tick >= from)
            print_tick(out, samples, tick - from, to - 1 - tick);
        if (tick % (60 * TICKS_PER_SECOND) == 0)
            progress_count("Mixing ticks", tick, to);
        run_step(run, run_now(run));
    }
    progress_clear();
    mixer_free(mixer);
}
