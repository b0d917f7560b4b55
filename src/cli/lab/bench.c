/* crimson bench. */
#include <limits.h>
#include <stdlib.h>
#include <time.h>

#include "base/text.h"
#include "cli/cli.h"
#include "cli/options.h"
#include "cli/report.h"

#define LEAST_SECONDS 1.0

static const char help[] =
    "Usage: crimson bench FILE...\n"
    "\n"
    "Plays each capture for at least a second of processor time, with every phase and event\n"
    "but no checkpoints and no picture, and prints the ticks stepped in a second.\n";

static double processor_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static double ticks_per_second(const Timeline *timeline)
{
    World *world = memory_resize(NULL, sizeof *world);
    double seconds = 0, ticks = 0;

    while (seconds < LEAST_SECONDS) {
        timeline_start(timeline, world);
        seconds -= processor_seconds();
        while (world->tick < timeline->length)
            timeline_play_tick(timeline, world);
        seconds += processor_seconds();
        ticks += world->tick;
    }
    free(world);
    return ticks / seconds;
}

static bool bench(const char *path, SimError *error)
{
    Capture capture;

    if (!capture_read(&capture, path, READ_STRICT, error))
        return false;

    const bool has_ticks = capture.duration > 0;

    if (has_ticks)
        report_line("%s: %.0f ticks/s", path, ticks_per_second(&capture.timeline));
    capture_free(&capture);
    fflush(stdout);
    return has_ticks || error_set(error, "%s: it has no ticks to time", path);
}

Status bench_main(int argc, char **argv)
{
    Operands operands = {"crimson bench", help, .least = 1, .most = INT_MAX};
    Status status = STATUS_OK;
    SimError error;

    if (!operands_parse(&operands, argc, argv))
        return operands.status;
    for (char **path = operands.files; *path; path++) {
        if (!bench(*path, &error)) {
            text_complain("%s", error.text);
            status = STATUS_BAD_INPUT;
        }
    }
    return status;
}
