/* sound CAPTURE FIFO: what mixing costs, and how soon a cue is in what SDL's disk driver writes. */
#include <fcntl.h>
#include <stdlib.h>
#include <sys/param.h>
#include <unistd.h>

#include "base/text.h"
#include "capture/capture.h"
#include "devices/devices.h"
#include "tests/bench/meter.h"

enum { CUES = 40, QUIET_US = 150 * MS, PATIENCE_US = 5 * SECOND };

static const Volumes volumes = {USUAL_SOUND_VOLUME, USUAL_MUSIC_VOLUME};

static void time_mixing(Run *run, int32_t ticks)
{
    int16_t samples[FRAMES_PER_TICK * CHANNELS];
    double start = meter_processor_us(getpid()), spent = 0;
    Mixer *mixer = mixer_new(volumes);

    meter_report("synthesizing every sound", (meter_processor_us(getpid()) - start) / MS, "ms",
                 "none");
    for (int32_t tick = 1; tick <= ticks; tick++) {
        run_step(run, run_now(run));
        start = meter_processor_us(getpid());

        const Heard heard = hearing_of(run_now(run), tick, 0);

        mixer_hear(mixer, &heard, 0);
        mixer_render(mixer, samples, FRAMES_PER_TICK);
        spent += meter_processor_us(getpid()) - start;
    }
    meter_report("mixing the horde, of one processor",
                 100 * spent / SECOND * TICKS_PER_SECOND / ticks, "%", "under 3");
    mixer_free(mixer);
}

/* Reads until the deadline, and returns 0; or with `for_sound`, the time that any came. */
static int64_t listen_until(int speaker, int64_t deadline, bool for_sound)
{
    int16_t samples[4096];

    while (clock_now() < deadline) {
        poll(&(struct pollfd){.fd = speaker, .events = POLLIN}, 1, 1);

        const ssize_t count = read(speaker, samples, sizeof samples) / (ssize_t)sizeof *samples;

        for (ssize_t i = 0; i < count && for_sound; i++) {
            if (samples[i])
                return clock_now();
        }
    }
    return 0;
}

/* The worst case: in the second tick of a frame. Returns 0 if it never came. */
static int64_t time_cue(Devices *devices, Run *run, int speaker)
{
    const int64_t start = clock_now();

    run_step(run, run_now(run));
    run_play_edit(run, &(Edit){EDIT_TYPE, .text = "a"});
    run_step(run, run_now(run));
    devices_play(devices, &(Audible){run, .playing = true}, volumes);

    const int64_t heard = listen_until(speaker, start + PATIENCE_US, true);

    return heard ? heard - start : 0;
}

static bool time_cues(const char *fifo)
{
    const SimSettings settings = sim_default_settings(SIM_TYPO);
    Run *run = run_new(&settings, KEYFRAME_BYTES_PLAY);
    const int speaker = open(fifo, O_RDONLY | O_NONBLOCK);
    Devices devices = {0};
    TermEvent event;
    int64_t sum = 0, most = 0, delay = 1;

    devices_open(&devices, volumes);
    listen_until(speaker, clock_now() + SECOND, false);
    devices_next_event(&devices, true, 0, &event);
    devices_play(&devices, &(Audible){run, .playing = true}, volumes);
    for (int cue = 0; cue < CUES && delay; cue++) {
        delay = time_cue(&devices, run, speaker);
        sum += delay;
        most = MAX(most, delay);
        listen_until(speaker, clock_now() + QUIET_US + cue * MS, false);
    }
    if (delay) {
        meter_report("a cue to the device, on average", (double)sum / CUES / MS, "ms", "under 50");
        meter_report("a cue to the device, at worst", (double)most / MS, "ms", "under 50");
    }
    devices_close(&devices);
    run_free(run);
    return delay;
}

int main(int argc, char **argv)
{
    SimError error = {"usage: sound CAPTURE FIFO"};
    Capture capture;

    if (argc != 3 || !capture_read(&capture, argv[1], READ_STRICT, &error)) {
        text_complain("%s", error.text);
        return EXIT_FAILURE;
    }

    Run *run = run_open(&capture.timeline, KEYFRAME_BYTES_PLAY);

    time_mixing(run, capture.duration);
    run_free(run);
    capture_free(&capture);
    if (time_cues(argv[2]))
        return EXIT_SUCCESS;
    text_complain("nothing was heard: is crimson-sdl built?");
    return EXIT_FAILURE;
}
