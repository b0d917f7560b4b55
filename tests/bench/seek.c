/*
 * seek CAPTURE: times going back, jumping about and editing in a run that has been played through.
 */
#include <stdlib.h>
#include <time.h>

#include "base/text.h"
#include "capture/capture.h"

enum { SAMPLES = 200 };

static double now_ms(void)
{
    struct timespec time;

    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static double time_seek(Run *run, int32_t tick)
{
    const double start = now_ms();

    run_seek(run, run_now(run), tick);
    return now_ms() - start;
}

static void flip_fire(SimInput *input, const void *context)
{
    (void)context;
    input->keys ^= SIM_KEY_FIRE;
}

/* Until the world is as the edit leaves it, ten seconds on. Then the run is put back as it was. */
static double time_edit(Run *run)
{
    const int32_t tick = run_world(run)->tick - 10 * TICKS_PER_SECOND;
    const double start = now_ms();

    run_edit_inputs(run, 0, tick, tick + 6, flip_fire, NULL);
    run_catch_up(run);

    const double spent = now_ms() - start;

    run_undo(run);
    return spent;
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double percentile_95(double samples[SAMPLES])
{
    qsort(samples, SAMPLES, sizeof *samples, ascending);
    return samples[SAMPLES * 95 / 100];
}

int main(int argc, char **argv)
{
    double jumps[SAMPLES], backs[SAMPLES], edits[SAMPLES];
    SimError error = {"usage: seek CAPTURE"};
    Capture capture;

    if (argc != 2 || !capture_read(&capture, argv[1], READ_STRICT, &error)) {
        text_complain("%s", error.text);
        return EXIT_FAILURE;
    }

    Run *run = run_open(&capture.timeline, KEYFRAME_BYTES_DEBUG);

    run_seek(run, run_now(run), capture.duration);
    for (int64_t i = 0; i < SAMPLES; i++) {
        const int32_t tick = (int32_t)(i * 2654435761 % capture.duration); /* scattered evenly */

        jumps[i] = time_seek(run, tick + 1);
        /* The worst place to go back from is a keyframe. */
        run_seek(run, run_now(run), tick / 4096 * 4096);
        backs[i] = time_seek(run, run_world(run)->tick - 1);
    }
    for (int i = 0; i < SAMPLES; i++) { /* latest first, since an edit drops the later keyframes */
        run_seek(run, run_now(run), capture.duration - i * (capture.duration / (SAMPLES + 1)));
        edits[i] = time_edit(run);
    }
    printf("goto: %.1f ms at the 95th percentile (target 50)\n", percentile_95(jumps));
    printf("back 1, from a keyframe: %.1f ms at the 95th percentile (target 16)\n",
           percentile_95(backs));
    printf("an input edit ten seconds back: %.1f ms at the 95th percentile (target 16)\n",
           percentile_95(edits));
    run_free(run);
    capture_free(&capture);
    return EXIT_SUCCESS;
}
