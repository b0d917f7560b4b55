/*
 * What the game costs a terminal: wire CRIMSON CAPTURE_DIR prints a line for each measure.
 * Output is counted over whole captures, without waiting. The rest runs the real program on a mock
 * terminal, in real time.
 */
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/compat.h"
#include "base/text.h"
#include "capture/capture.h"
#include "render/arena.h"
#include "term/display.h"
#include "term/tty.h"
#include "tests/tty/mock.h"

enum {
    MS = 1000,
    SECOND = 1000 * MS,
    SLOW_RATE = 16000,
    SLOW_DELAY = 150 * MS,
    PATH_SIZE = PATH_MAX + 32
};

typedef struct {
    int columns, rows;
} Size;

static const Size small = {80, 24}, large = {160, 50};
static const char *crimson, *captures;

static void report(const char *measure, Size size, double value, const char *unit,
                   const char *target)
{
    char name[80];

    snprintf(name, sizeof name, "%s, %dx%d", measure, size.columns, size.rows);
    printf("%-52s %8.1f %-8s target: %s\n", name, value, unit, target);
    fflush(stdout);
}

static const char *bench_capture(const char *name)
{
    static char path[PATH_SIZE];

    snprintf(path, sizeof path, "%s/%s.json.gz", captures, name);
    return path;
}

static void read_or_exit(Capture *capture, const char *path)
{
    SimError error;

    if (!capture_read(capture, path, READ_STRICT, &error)) {
        fprintf(stderr, "wire: %s\n", error.text);
        exit(2);
    }
}

/* The bottom row is left to the key hints, which don't change. */
static size_t frame_bytes(Grid *grid, const Moment *now)
{
    const Viewport view = viewport_fit((Rect){0, 0, grid->width, grid->height - 1});
    const int edge = view.area.width;

    grid_clear(grid);
    arena_draw(grid, &view, &now->world, &now->scene, &(ArenaOptions){NO_SLOT, .show_aim = true});
    hud_draw(grid, (Rect){edge, 0, grid->width - edge, view.area.height}, &now->world, &now->scene);
    display_show(grid);

    const size_t length = display_flush().length;

    return length ? length + strlen(ASK_CURSOR) : 0;
}

static void measure_output(const char *name, Size size, int frames_per_second, const char *target)
{
    Grid grid = {.colors = COLORS_256};
    Capture capture;
    char measure[64];
    size_t bytes = 0;

    read_or_exit(&capture, bench_capture(name));

    Run *run = run_open(&capture.timeline, KEYFRAME_BYTES_PLAY);

    display_open(DISPLAY_FALLBACK);
    grid_resize(&grid, size.columns, size.rows);
    for (int32_t tick = 0; tick < capture.duration; tick++) {
        if (tick % (TICKS_PER_SECOND / frames_per_second) == 0)
            bytes += frame_bytes(&grid, run_now(run));
        run_step(run, run_now(run));
    }
    snprintf(measure, sizeof measure, "output, %s, %d frames/s", name, frames_per_second);
    report(measure, size, (double)bytes * TICKS_PER_SECOND / capture.duration / 1000, "kB/s",
           target);
    display_close();
    grid_free(&grid);
    run_free(run);
    capture_free(&capture);
}

static Mock *start(Size size, bool slow, const char *const *argv)
{
    Mock *mock = mock_start((MockOptions){.columns = size.columns,
                                          .rows = size.rows,
                                          .has_key_flags = true,
                                          .bytes_per_second = slow ? SLOW_RATE : 0,
                                          .delay_us = slow ? SLOW_DELAY : 0,
                                          .argv = argv});

    MOCK_AWAIT(mock, vt_shows(&mock->vt, "Health") || mock->job->ended);
    if (!vt_shows(&mock->vt, "Health")) {
        fprintf(stderr, "wire: %s did not start a game\n", crimson);
        exit(2);
    }
    return mock;
}

/* From well into a capture, where nothing is frozen. */
static Mock *start_replay(const char *name, Size size, bool slow)
{
    const char *tick = strcmp(name, "typical") == 0 ? "18000" : "5200";

    return start(
        size, slow,
        (const char *[]){crimson, "replay", "play", bench_capture(name), "--at", tick, NULL});
}

static double processor_share(Mock *mock, int64_t duration)
{
    const double before = compat_processor_seconds(mock->job->pid);

    mock_pump_for(mock, duration);
    return (compat_processor_seconds(mock->job->pid) - before) * SECOND / (double)duration;
}

static void measure_processor(Size size)
{
    Mock *mock = start_replay("typical", size, false);

    report("processor, typical", size, 100 * processor_share(mock, 10 * SECOND), "%", "under 5");
    mock_stop(mock);
}

static void measure_pause(Size size)
{
    Mock *mock = start(size, false, (const char *[]){crimson, "play", NULL});

    mock_send(mock, "\033[112u\033[112;1:3u");
    mock_pump_for(mock, SECOND);

    const size_t before = mock->bytes_read;

    report("processor, paused", size, 100 * processor_share(mock, 3 * SECOND), "%", "0");
    report("output, paused", size, (double)(mock->bytes_read - before), "bytes", "0");
    mock_stop(mock);
}

/* The pointer goes the whole way that a key does: into an input, through a tick, to the screen. */
static void measure_response(Size size)
{
    enum { TRIES = 100 };
    Mock *mock = start(size, false, (const char *[]){crimson, "play", "--seed", "1", NULL});
    int64_t total = 0, worst = 0;

    for (int i = 0; i < TRIES; i++) {
        const int x = size.columns / 4 + i % 2 * 8, y = size.rows / 2 - 2;
        char motion[32];

        mock_pump_for(mock, 5 * MS + i * 7 % 33 * MS);
        snprintf(motion, sizeof motion, "\033[<35;%d;%dM", x + 1, y + 1);
        mock_send(mock, motion);

        const int64_t sent_at = clock_now();

        MOCK_AWAIT(mock, grid_cell(&mock->vt.screen, x, y)->glyph == '+' ||
                             clock_now() > sent_at + SECOND);
        total += clock_now() - sent_at;
        worst = clock_now() - sent_at > worst ? clock_now() - sent_at : worst;
    }
    report("input to screen, mean", size, (double)total / TRIES / MS, "ms", "two frames");
    report("input to screen, worst", size, (double)worst / MS, "ms", "two frames");
    mock_stop(mock);
}

static int ascending(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

/* A frame's lag runs from its being written to its last byte's arrival, less the link's delay. */
static void measure_slow_picture(const char *name, Size size)
{
    enum { SECONDS = 15 };
    Mock *mock = start_replay(name, size, true);
    LIST(int64_t) lags = {0};
    char measure[64];

    mock_pump_for(mock, 3 * SECOND);
    for (const int64_t end = clock_now() + SECONDS * SECOND; clock_now() < end || !lags.count;) {
        const int frames = mock->vt.cursor_queries;

        MOCK_AWAIT(mock, mock->vt.cursor_queries != frames);
        LIST_PUSH(&lags, clock_now() - mock->frame_sent_at - SLOW_DELAY);
    }
    qsort(lags.items, lags.count, sizeof *lags.items, ascending);
    snprintf(measure, sizeof measure, "slow link, %s, lag (95th percentile)", name);
    report(measure, size, (double)lags.items[lags.count * 95 / 100] / MS, "ms", "about 250");
    snprintf(measure, sizeof measure, "slow link, %s, frames", name);
    report(measure, size, (double)lags.count / SECONDS, "/s", "none");
    free(lags.items);
    mock_stop(mock);
}

static void measure_slow_play(Size size)
{
    char path[PATH_SIZE];
    Capture capture;

    Mock *mock = start(size, true,
                       (const char *[]){crimson, "play", "--mode", "rush", "--seed", "1", "--bot",
                                        "--record", "slow.json", NULL});

    MOCK_AWAIT(mock, clock_now() > mock->started_at + 20 * SECOND);
    mock_send(mock, "\003");

    const int64_t quit_at = clock_now() + SLOW_DELAY;

    MOCK_AWAIT(mock, !vt_leftover(&mock->vt));
    report("slow link, lag in quitting", size, (double)(clock_now() - quit_at - SLOW_DELAY) / MS,
           "ms", "immediate");
    MOCK_AWAIT(mock, mock->job->ended);
    snprintf(path, sizeof path, "%s/slow.json", mock->home);
    read_or_exit(&capture, path);
    report("slow link, ticks", size,
           (double)capture.duration * SECOND / (double)(quit_at - mock->started_at), "/s", "60");
    capture_free(&capture);
    mock_stop(mock);
}

int main(int argc, char **argv)
{
    static char folder[PATH_MAX];

    if (argc != 3) {
        fprintf(stderr, "usage: wire CRIMSON CAPTURE_DIR\n");
        return 2;
    }
    text_use_utf8();
    crimson = argv[1];
    captures = realpath(argv[2], folder) ? folder : argv[2];
    for (int rate = 30; rate <= 60; rate += 30) {
        measure_output("typical", small, rate, "at most 15");
        measure_output("typical", large, rate, "at most 37");
        measure_output("horde", large, rate, "at most 150");
    }
    measure_processor(small);
    measure_processor(large);
    measure_pause(large);
    measure_response(large);
    measure_slow_picture("typical", small);
    measure_slow_picture("typical", large);
    measure_slow_picture("horde", small);
    measure_slow_picture("horde", large);
    measure_slow_play(large);
    return 0;
}
