/*
 * What the game costs a terminal: wire CRIMSON CAPTURE_DIR [PART] prints a line for each measure.
 * Output is counted over whole captures, without waiting. The rest runs the real program on a mock
 * terminal, in real time.
 */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "capture/capture.h"
#include "screens/game/game_view.h"
#include "sim/array.h"
#include "term/display.h"
#include "term/tty.h"
#include "tests/bench/meter.h"
#include "tests/tty/mock.h"

enum { PATH_SIZE = PATH_MAX + 32 };

typedef struct {
    int columns, rows;
} Size;

typedef struct {
    const char *name;
    ColorDepth colors;
    ArenaLook look;
    const char *small_target, *large_target, *processor_target;
} Picture;

typedef struct {
    const char *name;
    int bytes_per_second;
    int64_t delay_us;
} Line;

static const Size small = {80, 24}, large = {160, 50};
static const Picture pictures[] = {
    {"lit letters", COLORS_24BIT, ARENA_LETTERS, "at most 30", "at most 100", "under 10"},
    {"lit sprites", COLORS_24BIT, ARENA_SPRITES, "at most 50", "at most 150", "under 10"},
    {"256 colours", COLORS_256, ARENA_LETTERS, "at most 15", "at most 37", "under 5"},
};
static const Picture *const lit_letters = &pictures[0];
static const Line direct = {"direct", 0, 0}, relay = {"relay", 16000, 150 * MS},
                  modem = {"modem", 7000, 150 * MS};
static const char *crimson, *captures;

static void report(const char *measure, Size size, double value, const char *unit,
                   const char *target)
{
    meter_report(phrase("%s, %dx%d", measure, size.columns, size.rows).text, value, unit, target);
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

static size_t frame_bytes(Grid *grid, GameView *view, const Moment *now)
{
    grid_clear(grid);
    game_view_draw_moment(view, grid, now, false);
    display_show(grid);

    const size_t length = display_flush().length;

    return length ? length + strlen(ASK_CURSOR) : 0;
}

static void measure_output(const char *name, const Picture *picture, Size size, const char *target)
{
    enum { TICKS_TO_A_FRAME = 2 };
    Grid grid = {.colors = picture->colors, .look = picture->look};
    GameView view = {0};
    Capture capture;
    size_t bytes = 0;

    read_or_exit(&capture, bench_capture(name));

    Run *run = run_open(&capture.timeline, KEYFRAME_BYTES_PLAY);

    display_open(DISPLAY_FALLBACK);
    grid_resize(&grid, size.columns, size.rows);
    game_view_arrange(&view, (Rect){0, 0, size.columns, size.rows});
    for (int32_t tick = 0; tick < capture.duration; tick++) {
        if (tick % TICKS_TO_A_FRAME == 0)
            bytes += frame_bytes(&grid, &view, run_now(run));
        run_step(run, run_now(run));
    }
    report(phrase("output, %s, %s", name, picture->name).text, size,
           (double)bytes * TICKS_PER_SECOND / capture.duration / 1000, "kB/s", target);
    display_close();
    grid_free(&grid);
    run_free(run);
    capture_free(&capture);
}

static Mock *start(Size size, const Picture *picture, Line line, const char *const *argv)
{
    Mock *mock = mock_start((MockOptions){.columns = size.columns,
                                          .rows = size.rows,
                                          .has_key_flags = true,
                                          .has_24bit = picture->colors == COLORS_24BIT,
                                          .bytes_per_second = line.bytes_per_second,
                                          .delay_us = line.delay_us,
                                          .argv = argv});

    MOCK_AWAIT(mock, vt_shows(&mock->vt, "Health") || mock->job->ended);
    if (!vt_shows(&mock->vt, "Health")) {
        fprintf(stderr, "wire: %s did not start a game\n", crimson);
        exit(2);
    }
    return mock;
}

static const char *look_name(const Picture *picture)
{
    return picture->look == ARENA_SPRITES ? "sprites" : "letters";
}

/* From well into a capture, where nothing is frozen. It returns once the seek is over. */
static Mock *start_replay(const char *name, Size size, const Picture *picture, Line line)
{
    Mock *mock = start(size, picture, line,
                       (const char *[]){crimson, "replay", "play", bench_capture(name), "--at",
                                        strcmp(name, "typical") == 0 ? "18000" : "5200", "--look",
                                        look_name(picture), NULL});

    mock_pump_for(mock, 3 * SECOND);
    return mock;
}

static double processor_percent(Mock *mock, int64_t duration)
{
    const double before = meter_processor_us(mock->job->pid);

    mock_pump_for(mock, duration);
    return 100 * (meter_processor_us(mock->job->pid) - before) / (double)duration;
}

static void measure_processor(const Picture *picture, Size size)
{
    Mock *mock = start_replay("typical", size, picture, direct);

    report(phrase("processor, typical, %s", picture->name).text, size,
           processor_percent(mock, 10 * SECOND), "%", picture->processor_target);
    mock_stop(mock);
}

static void measure_pause(Size size)
{
    Mock *mock = start(size, lit_letters, direct, (const char *[]){crimson, "play", NULL});

    mock_send(mock, "\033[112u\033[112;1:3u");
    mock_pump_for(mock, SECOND);

    const size_t before = mock->bytes_read;

    report("processor, paused", size, processor_percent(mock, 3 * SECOND), "%", "0");
    report("output, paused", size, (double)(mock->bytes_read - before), "bytes", "0");
    mock_stop(mock);
}

/* The pointer goes the whole way that a key does: into an input, through a tick, to the screen. */
static void measure_response(Size size)
{
    enum { TRIES = 100 };
    Mock *mock =
        start(size, lit_letters, direct, (const char *[]){crimson, "play", "--seed", "1", NULL});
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

/* From a tap of a key that moves to its arrow, with taps at every phase of the frames. */
static void measure_answer(const Picture *picture, Size size)
{
    enum { TRIES = 60 };
    Mock *mock = start(size, picture, direct,
                       (const char *[]){crimson, "play", "--mode", "tutorial", "--look",
                                        look_name(picture), NULL});
    int64_t total = 0, worst = 0;

    for (int i = 0; i < TRIES; i++) {
        mock_pump_for(mock, 150 * MS + i * 7 % 33 * MS);
        mock_send(mock, meter_way_key(i));

        const int64_t sent_at = clock_now();

        MOCK_AWAIT(mock, meter_shows_way(&mock->vt.screen, i) || clock_now() > sent_at + SECOND);
        total += clock_now() - sent_at;
        worst = clock_now() - sent_at > worst ? clock_now() - sent_at : worst;
    }
    report(phrase("key to arrow, %s, mean", picture->name).text, size, (double)total / TRIES / MS,
           "ms", "none");
    report(phrase("key to arrow, %s, worst", picture->name).text, size, (double)worst / MS, "ms",
           "at most 35");
    mock_stop(mock);
}

static int ascending(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

/* A frame's lag runs from its being written to its last byte's arrival, less the link's delay. */
static void measure_slow_picture(const char *name, Size size, Line line, const char *frames_target)
{
    enum { SECONDS = 15 };
    Mock *mock = start_replay(name, size, lit_letters, line);
    LIST(int64_t) lags = {0};

    for (const int64_t end = clock_now() + SECONDS * SECOND; clock_now() < end || !lags.count;) {
        const int frames = mock->vt.cursor_queries;

        MOCK_AWAIT(mock, mock->vt.cursor_queries != frames);
        LIST_PUSH(&lags, clock_now() - mock->frame_sent_at - line.delay_us);
    }
    qsort(lags.items, lags.count, sizeof *lags.items, ascending);
    report(phrase("%s, %s, lag (95th percentile)", line.name, name).text, size,
           (double)lags.items[lags.count * 95 / 100] / MS, "ms", "under 250");
    report(phrase("%s, %s, frames", line.name, name).text, size, (double)lags.count / SECONDS, "/s",
           frames_target);
    free(lags.items);
    mock_stop(mock);
}

static void measure_slow_play(Size size)
{
    char path[PATH_SIZE];
    Capture capture;

    Mock *mock = start(size, lit_letters, relay,
                       (const char *[]){crimson, "play", "--mode", "rush", "--seed", "1", "--bot",
                                        "--record", "slow.json", NULL});

    MOCK_AWAIT(mock, clock_now() > mock->started_at + 20 * SECOND);
    mock_send(mock, "\003");

    const int64_t quit_at = clock_now() + relay.delay_us;

    MOCK_AWAIT(mock, !vt_leftover(&mock->vt));
    report("relay, lag in quitting", size, (double)(clock_now() - quit_at - relay.delay_us) / MS,
           "ms", "immediate");
    MOCK_AWAIT(mock, mock->job->ended);
    snprintf(path, sizeof path, "%s/slow.json", mock->home);
    read_or_exit(&capture, path);
    report("relay, ticks", size,
           (double)capture.duration * SECOND / (double)(quit_at - mock->started_at), "/s", "60");
    capture_free(&capture);
    mock_stop(mock);
}

static void measure_outputs(void)
{
    for (const Picture *picture = pictures; picture < pictures + COUNT_OF(pictures); picture++) {
        measure_output("typical", picture, small, picture->small_target);
        measure_output("typical", picture, large, picture->large_target);
        measure_output("horde", picture, large,
                       picture->colors == COLORS_256 ? "at most 150" : "none");
    }
}

static void measure_direct_line(void)
{
    for (const Picture *picture = pictures; picture < pictures + COUNT_OF(pictures); picture++) {
        measure_processor(picture, small);
        measure_processor(picture, large);
    }
    measure_pause(large);
    measure_response(large);
}

static void measure_answers(void)
{
    for (const Picture *picture = pictures; picture->colors == COLORS_24BIT; picture++) {
        measure_answer(picture, small);
        measure_answer(picture, large);
    }
}

static void measure_slow_lines(void)
{
    measure_slow_picture("typical", small, relay, "none");
    measure_slow_picture("typical", large, relay, "none");
    measure_slow_picture("horde", small, relay, "none");
    measure_slow_picture("horde", large, relay, "none");
    measure_slow_picture("typical", small, modem, "at least 15");
    measure_slow_play(large);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*measure)(void);
    } parts[] = {{"output", measure_outputs},
                 {"direct", measure_direct_line},
                 {"keys", measure_answers},
                 {"slow", measure_slow_lines}};
    static char folder[PATH_MAX];
    int measured = 0;

    text_use_utf8();
    for (int i = 0; i < COUNT_OF(parts); i++) {
        if (argc == 3 || (argc == 4 && strcmp(argv[3], parts[i].name) == 0)) {
            crimson = argv[1];
            captures = realpath(argv[2], folder) ? folder : argv[2];
            parts[i].measure();
            measured++;
        }
    }
    if (!measured)
        fprintf(stderr, "usage: wire CRIMSON CAPTURE_DIR [output|direct|keys|slow]\n");
    return measured ? 0 : 2;
}
