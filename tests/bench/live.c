/*
 * What sharing a run costs: live CRIMSON HOUR prints a line for each measure. The players are the
 * real program on mock terminals, in real time. HOUR is a capture whose player outlives an hour.
 */
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <sys/wait.h>
#include <unistd.h>

#include "match/autosave.h"
#include "net/lobby.h"
#include "tests/bench/meter.h"
#include "tests/tty/mock.h"

enum { WATCHERS = 20, VISITORS = 50, SPELL = 10 * SECOND };

static const char *crimson;

/* All who are to be kept going. */
static struct {
    Mock *mocks[2];
    Follower watchers[WATCHERS];
    int watcher_count;
    Path socket;
} room;

enum { PATIENCE_US = 120 * SECOND };

static void pump(void)
{
    for (int i = 0; i < 2 && room.mocks[i]; i++)
        mock_pump(room.mocks[i]);
    for (int i = 0; i < room.watcher_count; i++)
        follower_listen(&room.watchers[i], 0);
}

static void pump_for(int64_t duration)
{
    const int64_t end = clock_now() + duration;

    AWAIT(clock_now() >= end)
}

static Mock *start(int place, const char *sign, const char *const *argv)
{
    Mock *mock = room.mocks[place] = mock_start((MockOptions){.has_key_flags = true, .argv = argv});

    AWAIT(vt_shows(&mock->vt, sign))
    return mock;
}

static bool find_socket(void)
{
    Store store = {0};
    Lobby lobby = {0};

    path_join(&store.folders[FOLDER_LIVE], room.mocks[0]->home, ".local/state/crimson");
    lobby_ask(&lobby, &store, NULL);

    const bool found = lobby.listings.count > 0;

    if (found)
        room.socket = lobby.listings.items[0].socket;
    lobby_free(&lobby);
    return found;
}

static const Follower *add_watcher(void)
{
    Follower *watcher = &room.watchers[room.watcher_count++];

    AWAIT(find_socket())
    follower_open(watcher, &room.socket, ROLE_WATCHER, "", KEYFRAME_BYTES_PLAY);
    AWAIT(watcher->has_status)
    return watcher;
}

static void clear_room(void)
{
    while (room.watcher_count > 0)
        follower_close(&room.watchers[--room.watcher_count]);
    for (int i = 1; i >= 0; i--) {
        if (room.mocks[i])
            mock_stop(room.mocks[i]);
        room.mocks[i] = NULL;
    }
}

static int32_t last_change(const Follower *watcher, int player)
{
    const InputList *inputs = &run_timeline(watcher->reader.run)->inputs[player];

    return inputs->count ? TRACK_AT(inputs, inputs->count - 1).tick : 0;
}

/* Both move the pointer at once, which goes the whole way that a key does. */
static void measure_guest(void)
{
    enum { TRIES = 60, ROW = 3 };
    Mock *host =
        start(0, "Waiting", (const char *[]){crimson, "play", "--invite", "--quest", "1.1", NULL});
    const Follower *watcher = add_watcher();
    Mock *guest =
        start(1, "Health", (const char *[]){crimson, "join", "--socket", room.socket.text, NULL});
    int64_t total_us = 0, worst_us = 0, total_ticks = 0, worst_ticks = 0;

    AWAIT(watcher->status.tick > 0)
    for (int i = 0; i < TRIES; i++) {
        const int32_t before[] = {last_change(watcher, 0), last_change(watcher, 1)};
        const int x = 10 + i % 2 * 8;

        pump_for(5 * MS + i * 7 % 33 * MS);
        mock_send(host, phrase("\033[<35;%d;%dM", x + 21, ROW + 1).text);
        mock_send(guest, phrase("\033[<35;%d;%dM", x + 1, ROW + 1).text);

        const int64_t sent_at = clock_now();

        AWAIT(grid_cell(&guest->vt.screen, x, ROW)->glyph == U'×')

        const int64_t shown_us = clock_now() - sent_at;

        AWAIT(last_change(watcher, 0) > before[0] && last_change(watcher, 1) > before[1])
        total_us += shown_us;
        worst_us = MAX(worst_us, shown_us);
        total_ticks += last_change(watcher, 1) - last_change(watcher, 0);
        worst_ticks = MAX(worst_ticks, last_change(watcher, 1) - last_change(watcher, 0));
    }
    meter_report("the guest's input after the host's, mean", (double)total_ticks / TRIES, "ticks",
                 "2");
    meter_report("the guest's input after the host's, worst", (double)worst_ticks, "ticks", "2");
    meter_report("the guest's input to their screen, mean", (double)total_us / TRIES / MS, "ms",
                 "two frames");
    meter_report("the guest's input to their screen, worst", (double)worst_us / MS, "ms",
                 "two frames");
    clear_room();
}

static void measure_guests_keys(void)
{
    enum { TRIES = 60 };
    int64_t total_us = 0, worst_us = 0;

    start(0, "Waiting", (const char *[]){crimson, "play", "--invite", "--quest", "1.1", NULL});

    const Follower *watcher = add_watcher();
    Mock *guest =
        start(1, "Health", (const char *[]){crimson, "join", "--socket", room.socket.text, NULL});

    AWAIT(watcher->status.tick > 0)
    for (int i = 0; i < TRIES; i++) {
        pump_for(100 * MS + i * 7 % 33 * MS);
        mock_send(guest, meter_way_key(i));

        const int64_t sent_at = clock_now();

        AWAIT(meter_shows_way(&guest->vt.screen, i))
        total_us += clock_now() - sent_at;
        worst_us = MAX(worst_us, clock_now() - sent_at);
    }
    meter_report("the guest's key to its arrow, mean", (double)total_us / TRIES / MS, "ms", "none");
    meter_report("the guest's key to its arrow, worst", (double)worst_us / MS, "ms", "at most 35");
    clear_room();
}

static Mock *start_bot(void)
{
    return start(0, "Health", (const char *[]){crimson, "play", "--bot", "--seed", "1", NULL});
}

/* As a percentage of a core, over one spell. */
static double processor_share(const Mock *mock)
{
    const double before = meter_processor_us(mock->job->pid);

    pump_for(SPELL);
    return 100 * (meter_processor_us(mock->job->pid) - before) / SPELL;
}

/* The same ten seconds of the same run, twice. */
static void measure_watchers(void)
{
    const double alone = processor_share(start_bot());

    clear_room();

    const Mock *host = start_bot();

    while (room.watcher_count < WATCHERS)
        add_watcher();

    const int32_t before = room.watchers[0].status.tick;

    meter_report("20 watchers, the host's extra processor", processor_share(host) - alone, "%",
                 "under 2");
    meter_report("20 watchers, the host's ticks",
                 (double)(room.watchers[0].status.tick - before) * SECOND / SPELL, "/s", "60");
    clear_room();
}

static void measure_latecomer(const char *hour)
{
    Mock *host = start(0, "tick 216",
                       (const char *[]){crimson, "replay", "play", hour, "--at", "216000", NULL});

    mock_send(host, "\033[116u\033[116;1:3u");
    AWAIT(vt_shows(&host->vt, "HELD") && find_socket())

    const int64_t began = clock_now();

    start(1, "tick 216", (const char *[]){crimson, "watch", "--socket", room.socket.text, NULL});
    meter_report("watching an hour-old run, to the first frame", (double)(clock_now() - began) / MS,
                 "ms", "under 1000");
    clear_room();
}

/* The aim moves on every tick. Returns the processor time of this process, all threads. */
static double play_spell(Autosave *autosave, const Store *store, int64_t *longest)
{
    const SimSettings settings = sim_default_settings(SIM_TUTORIAL);
    const double before = meter_processor_us(getpid());
    Run *run = run_new(&settings, KEYFRAME_BYTES_PLAY);

    for (int tick = 1; tick <= SPELL / SECOND * TICKS_PER_SECOND; tick++) {
        run_play_input(run, 0, &(SimInput){.aim_x = (float)tick});
        run_step(run, run_now(run));
        if (tick % 2)
            continue;

        const int64_t began = clock_now();

        if (autosave && !autosave_update(autosave, store, run, NULL))
            exit(2);
        *longest = MAX(*longest, clock_now() - began);
        usleep(SECOND / 30);
    }
    run_free(run);
    return meter_processor_us(getpid()) - before;
}

static void measure_log(void)
{
    Store store = {.folders[FOLDER_STATE] = {"."}};
    Autosave autosave = {0};
    int64_t longest = 0;
    const double without = play_spell(NULL, NULL, &(int64_t){0});

    meter_report("the log, processor",
                 100 * (play_spell(&autosave, &store, &longest) - without) / SPELL, "%", "under 1");
    meter_report("the log, longest hold on a frame", (double)longest / MS, "ms", "no stall");
    autosave_discard(&autosave);
    rmdir(SUSPENDED_FOLDER);
}

/* In kB, with shared pages shared out. It is 0 where there is no /proc. */
static double memory_share(pid_t pid)
{
    FILE *file = fopen(phrase("/proc/%d/smaps_rollup", (int)pid).text, "r");
    double share = 0;
    char line[128];

    while (file && fgets(line, sizeof line, file))
        share += strncmp(line, "Pss:", 4) == 0 ? strtod(line + 4, NULL) : 0;
    if (file)
        fclose(file);
    return share;
}

static void visit(int report)
{
    const Mock *mock = start_bot();

    pump_for(SPELL);

    const double figures[] = {processor_share(mock), memory_share(mock->job->pid)};

    pump_for(SPELL / 2);
    clear_room();
    exit(write(report, figures, sizeof figures) != sizeof figures);
}

/* Each has a process for its terminal, which isn't counted. */
static void measure_visitors(void)
{
    double processor = 0, memory = 0, figures[2];
    int reports[2], heard = 0;

    if (pipe(reports) != 0)
        exit(2);
    for (int i = 0; i < VISITORS; i++) {
        if (fork() == 0)
            visit(reports[1]);
    }
    close(reports[1]);
    for (; read(reports[0], figures, sizeof figures) == sizeof figures; heard++) {
        processor += figures[0];
        memory += figures[1];
    }
    while (wait(NULL) > 0)
        continue;
    if (heard < VISITORS)
        exit(2);
    meter_report("50 playing at 80x24, processor", processor, "%", "none");
    meter_report("50 playing at 80x24, memory", memory / 1000, "MB", "none");
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fprintf(stderr, "usage: live CRIMSON HOUR\n");
        return 2;
    }
    text_use_utf8();
    crimson = argv[1];
    measure_guests_keys();
    measure_guest();
    measure_watchers();
    measure_latecomer(argv[2]);
    measure_log();
    measure_visitors();
    return 0;
}
