/* A right capture and a wrong one. */
#include "lab/fuzz/probe.h"

#include <jansson.h>
#include <string.h>

enum { PROBE_TICKS = 2 };

/* A flag stays a flag, and an unsigned number stays in range. Places stay as they are. */
static void spoil(json_t *value)
{
    const char *name;
    json_t *inner;

    if (json_is_integer(value))
        json_integer_set(value, json_integer_value(value) ^ 1);
    if (json_is_real(value))
        json_real_set(value, json_real_value(value) + 1);
    for (size_t i = 0; i < json_array_size(value); i++)
        spoil(json_array_get(value, i));
    json_object_foreach(value, name, inner)
    {
        if (strcmp(name, "tick") != 0 && strcmp(name, "index") != 0)
            spoil(inner);
    }
}

static bool spoil_file(const char *path, SimError *error)
{
    json_t *capture = json_load_file(path, 0, NULL);

    spoil(json_object_get(capture, "checkpoints"));
    spoil(json_object_get(capture, "final"));

    const bool spoiled = json_dump_file(capture, path, JSON_COMPACT | JSON_REAL_PRECISION(9)) == 0;

    json_decref(capture);
    return spoiled || error_set(error, "%s: cannot be written", path);
}

static bool answers(Shrinking how, SimMode mode, unsigned ends, const char *complaint,
                    SimError *error)
{
    Evidence evidence;

    how.best = (Timeline){sim_default_settings(mode), .length = PROBE_TICKS};
    how.fault.ends = ends;

    const Finding finding = shrink_begin(&how, &evidence);

    timeline_free(&how.best);
    if (*how.interrupt)
        return error_set(error, "interrupted");
    if (finding == FAULT_UNTESTED)
        return error_set(error, "%s", evidence.why.text);
    return finding == FAULT_SHOWN || shell_explain(&evidence.result, complaint, error);
}

bool probe_command(const Shrinking *how, SimMode mode, SimError *error)
{
    Shrinking spoiling = *how;

    spoiling.fault.tamper = spoil_file;
    return answers(*how, mode, 1 << SHELL_SUCCEEDED, " on a tiny capture that is right", error) &&
           answers(spoiling, mode, 1 << SHELL_FAILED | 1 << SHELL_CRASHED,
                   " on a capture that is wrong in every value, so it checks nothing", error);
}
