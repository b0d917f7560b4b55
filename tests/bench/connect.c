/*
 * What `connect` saves and costs: connect CRIMSON RELAY HORDE FOLDER prints a line for each
 * measure. The players are the real program on mock terminals, in real time, at a round trip of 300
 * ms. HORDE is a capture, and FOLDER is the server's home.
 */
#include <math.h>
#include <stdlib.h>
#include <sys/param.h>
#include <unistd.h>

#include "capture/capture.h"
#include "remote/guess.h"
#include "tests/bench/meter.h"
#include "tests/tty/mock.h"

enum { SPELL = 10 * SECOND, ARENA_COLUMNS = 46, ONE_WAY_MS = 150 };

#define PRESS(key) "\033[" #key "u"
#define RELEASE(key) "\033[" #key ";1:3u"

static const char *crimson, *relay, *folder;
static Mock *mocks[2];

enum { PATIENCE_US = 60 * SECOND };

static void pump(void)
{
    for (int i = 0; i < 2 && mocks[i]; i++)
        mock_pump(mocks[i]);
}

static void pump_for(int64_t duration)
{
    const int64_t end = clock_now() + duration;

    AWAIT(clock_now() >= end)
}

typedef enum { HERE, PLAIN_SSH, ALONE, WITH_TWO } Way;

static void start(int place, int64_t delay_us, const char *const *argv)
{
    mocks[place] =
        mock_start((MockOptions){.has_key_flags = true, .delay_us = delay_us, .argv = argv});
    AWAIT(vt_shows(&mocks[place]->vt, "Health"))
}

/* Only the first player's relay has the folder's meter. */
static void begin(Way way, const char *mode)
{
    const char *const format = "%s %s %d 0 env HOME=%s %s serve";
    char *via = memory_format(format, relay, folder, ONE_WAY_MS, folder, crimson);
    char *other = memory_format(format, relay, "/nonexistent", ONE_WAY_MS, folder, crimson);

    if (way < ALONE)
        start(0, way == PLAIN_SSH ? ONE_WAY_MS * MS : 0,
              (const char *[]){crimson, "play", "--seed=1", "--mode", mode, NULL});
    else
        start(0, 0,
              (const char *[]){crimson, "connect", "--via", via, "play", "--seed=1", "--mode", mode,
                               way == WITH_TWO ? "--invite" : NULL, NULL});
    if (way == WITH_TWO) {
        start(1, 0, (const char *[]){crimson, "connect", "--via", other, "join", NULL});
        pump_for(3 * SECOND);
    }
    free(via);
    free(other);
}

static void finish(void)
{
    for (int i = 1; i >= 0; i--) {
        if (mocks[i])
            mock_stop(mocks[i]);
        mocks[i] = NULL;
    }
    sleep(1);
}

static int players_column(void)
{
    const Grid *screen = &mocks[0]->vt.screen;

    for (int i = 0; i < ARENA_COLUMNS * screen->height; i++) {
        if (grid_cell(screen, i % ARENA_COLUMNS, i / ARENA_COLUMNS)->glyph == '@')
            return i % ARENA_COLUMNS;
    }
    return -1;
}

/* From rest against the left wall, so that the way to the next cell is always the same. */
static double ms_to_move(Way way)
{
    enum { TRIES = 12 };
    int64_t total_us = 0;

    begin(way, "arena");
    for (int i = 0; i < TRIES; i++) {
        mock_send(mocks[0], PRESS(97));
        pump_for(i ? 2 * SECOND : 7 * SECOND);
        mock_send(mocks[0], RELEASE(97));
        pump_for(SECOND / 2 + i * 7 % 33 * MS);

        const int column = players_column();
        const int64_t sent_at = clock_now();

        mock_send(mocks[0], PRESS(100));
        AWAIT(players_column() > column)
        total_us += clock_now() - sent_at;
        mock_send(mocks[0], RELEASE(100));
    }
    finish();
    return (double)total_us / TRIES / MS;
}

static void measure_keys(void)
{
    const double here = ms_to_move(HERE);

    meter_report("a key to movement, after a local game's: ssh -t", ms_to_move(PLAIN_SSH) - here,
                 "ms", "none");
    meter_report("a key to movement, after a local game's: alone", ms_to_move(ALONE) - here, "ms",
                 "under 33");
    meter_report("a key to movement, after a local game's: with two", ms_to_move(WITH_TWO) - here,
                 "ms", "under 33");
}

typedef struct {
    double processor_us, up, down;
} Reading;

static Reading read_meter(Way way)
{
    FILE *file = way >= ALONE ? fopen(phrase("%s/meter", folder).text, "r") : NULL;
    char line[64], *rest = line;

    if (way < ALONE)
        return (Reading){.processor_us = meter_processor_us(mocks[0]->job->pid)};
    if (!file || !fgets(line, sizeof line, file))
        exit(2);
    fclose(file);

    const pid_t server = (pid_t)strtol(rest, &rest, 10);
    const double up = strtod(rest, &rest);

    return (Reading){meter_processor_us(server), up, strtod(rest, NULL)};
}

/* A minute of Rush that nobody fights, and nobody dies of. */
static void gather_horde(Way way)
{
    mock_send(mocks[0], ":");
    AWAIT(vt_shows(&mocks[0]->vt, "(crimson)"))
    mock_send(mocks[0], "set player[0].health 1000000\r");
    if (way == WITH_TWO)
        mock_send(mocks[0], "set player[1].health 1000000\r");
    mock_send(mocks[0], "step 3600\r");
    pump_for(2 * SECOND);
    mock_send(mocks[0], PRESS(27));
    AWAIT(vt_shows(&mocks[0]->vt, "1:06"))
}

/* Everyone runs to and fro and fires, with the pointer circling. Returns what a second takes. */
static Reading fight(Way way, bool has_horde)
{
    static const char *const turns[] = {RELEASE(100) PRESS(97), RELEASE(97) PRESS(100)};

    begin(way, has_horde ? "rush" : "survival");
    if (has_horde)
        gather_horde(way);

    const Reading before = read_meter(way);
    const int64_t end = clock_now() + SPELL;

    for (int n = 0; clock_now() < end; n++, pump_for(SECOND / 60)) {
        for (int i = 0; i < 2 && mocks[i]; i++) {
            mock_send(mocks[i],
                      phrase("\033[<32;%d;%dM%s", 23 + (int)(20 * cos(n / 8.0)),
                             12 + (int)(10 * sin(n / 8.0)), n % 20 ? "" : turns[n / 20 % 2])
                          .text);
        }
    }

    const Reading after = read_meter(way);
    const double seconds = (double)SPELL / SECOND;

    finish();
    return (Reading){(after.processor_us - before.processor_us) / seconds,
                     (after.up - before.up) / seconds, (after.down - before.down) / seconds};
}

static Reading measure_traffic(const char *label, Way way, bool has_horde)
{
    const Reading reading = fight(way, has_horde);

    meter_report(phrase("traffic %s, to the server", label).text, reading.up, "B/s", "under 2000");
    meter_report(phrase("traffic %s, from it", label).text, reading.down, "B/s", "under 2000");
    return reading;
}

static void measure_fights(void)
{
    const Reading drawn = fight(HERE, false), alone = measure_traffic("alone", ALONE, false);

    measure_traffic("with two", WITH_TWO, false);
    measure_traffic("alone in a horde", ALONE, true);
    measure_traffic("with two in a horde", WITH_TWO, true);
    meter_report("the server's processor for one, of drawing's",
                 100 * alone.processor_us / drawn.processor_us, "%", "under 20");
}

/* From each second of the capture. */
static void measure_rollback(const char *path)
{
    Moment *shown = memory_zeroed(sizeof *shown);
    double total_us = 0, worst_us = 0;
    int count = 0;
    Capture capture;

    if (!capture_read(&capture, path, READ_STRICT, NULL))
        exit(2);

    Run *run = capture_open_run(&capture, KEYFRAME_BYTES_PLAY);

    for (int32_t tick = 0; tick + MOST_GUESSED < run_timeline(run)->length;
         tick += TICKS_PER_SECOND) {
        Guess guess = {.tick = tick};

        run_seek(run, run_now(run), tick);
        while (guess.tick < tick + MOST_GUESSED)
            guess_hold(&guess, (SimInput[]){timeline_input(run_timeline(run), 0, guess.tick)});

        const double before = meter_processor_us(getpid());

        guess_play(&guess, run_timeline(run), run_now(run), shown);

        const double took_us = meter_processor_us(getpid()) - before;

        total_us += took_us;
        worst_us = MAX(worst_us, took_us);
        count++;
        guess_free(&guess);
    }
    meter_report("30 ticks of the horde again, mean", total_us / count, "us", "under 2000");
    meter_report("30 ticks of the horde again, worst", worst_us, "us", "under 2000");
    run_free(run);
    capture_free(&capture);
    free(shown);
}

int main(int argc, char **argv)
{
    if (argc != 5) {
        fprintf(stderr, "usage: connect CRIMSON RELAY HORDE FOLDER\n");
        return 2;
    }
    text_use_utf8();
    crimson = argv[1];
    relay = argv[2];
    folder = argv[4];
    measure_rollback(argv[3]);
    measure_fights();
    measure_keys();
    return 0;
}
