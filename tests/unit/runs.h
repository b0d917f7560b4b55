/* Whole runs for a test to play, poke and finish. */
#pragma once

#include "tests/unit/unit.h"

#include <limits.h>
#include <stdlib.h>

#include "capture/capture.h"

static inline Run *run_from(SimSettings settings)
{
    return run_new(&settings, KEYFRAME_BYTES_PLAY / 8);
}

/* As a new player would have it. */
static inline SimSettings beginners(SimMode mode)
{
    SimSettings settings = sim_default_settings(mode);

    settings.unlocked = settings.unlocked_hardcore = 0;
    return settings;
}

static inline Run *run_to(Run *run, int32_t tick)
{
    assert_true(run_seek(run, run_now(run), tick));
    return run;
}

/* With its inputs held, so that a player who stands still is eaten. */
static inline Run *run_out(Run *run)
{
    while (!world_finished(run_world(run)))
        assert_true(run_step(run, run_now(run)));
    return run;
}

static inline Run *run_poked(Run *run, const char *command)
{
    SimError error;
    Edit edit;

    if (!edit_parse(command, &edit, &error))
        fail_msg("%s: %s", command, error.text);
    run_poke(run, &edit);
    return run;
}

/* One of tests/captures, such as "rush/idle", at tick 0. */
static inline Run *run_captured(const char *name)
{
    const char *source = getenv("TOP_SRCDIR");
    char path[PATH_MAX];
    Capture capture;
    SimError error;

    snprintf(path, sizeof path, "%s/tests/captures/%s.json.gz", source ? source : "..", name);
    if (!capture_read(&capture, path, READ_STRICT, &error))
        fail_msg("%s", error.text);

    Run *run = capture_open_run(&capture, KEYFRAME_BYTES_PLAY);

    capture_free(&capture);
    return run;
}
