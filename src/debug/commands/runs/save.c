/* `save`. */
#include "debug/interpreter.h"

/* A save replaces the file, so a new inode or size shows that another program has been there. */
static bool is_as_saved(const struct stat *saved, const char *path)
{
    struct stat file;

    return stat(path, &file) == 0 && file.st_dev == saved->st_dev && file.st_ino == saved->st_ino &&
           file.st_size == saved->st_size && file.st_mtime == saved->st_mtime;
}

static bool save(Call *call, const char *path, int32_t every)
{
    Debugger *debugger = call->debugger;
    SimError warning;

    if (!capture_fits(run_of(call), path, every, &call->error))
        return false;

    const bool diverged = !is_as_saved(&debugger->timeline.saved, path) &&
                          capture_hides_divergence(path, debugger->config.interrupt, &warning);

    if (!capture_write_whole(run_of(call), path, every, &call->error))
        return false;
    stat(path, &debugger->timeline.saved);
    if (diverged)
        reply_warn(call, "%s", warning.text);
    return true;
}

bool cmd_save(Call *call)
{
    const char *path = between_ticks(call) ? args_file(call) : NULL;
    const int32_t ticks = run_timeline(run_of(call))->length;
    int32_t every = 0;

    if (!path ||
        (args_keyword(call, "every") && !args_int(call, "the interval", 1, MAX_TICKS, &every)) ||
        !args_end(call) || !save(call, path, every))
        return false;
    if (at_prompt(call))
        say(call, "saved %d ticks to %s", ticks, path);
    reply_set(call, "ticks", json_integer(ticks));
    return true;
}
