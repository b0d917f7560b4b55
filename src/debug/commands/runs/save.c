/* `save`, and the recording of a whole session. */
#include "capture/save.h"

#include "debug/conditions.h"
#include "debug/interpreter.h"

/* [every N] [on EVENT...], in either order. */
static bool take_recipe(Call *call, Recipe *recipe)
{
    bool ok = true;

    while (ok && args_left(call)) {
        if (args_keyword(call, "every"))
            ok = args_int(call, "the interval", 1, MAX_TICKS, &recipe->full_every);
        else if (args_keyword(call, "on") || recipe->full_on)
            ok = args_event_kind(call, &recipe->full_on);
        else
            ok = args_end(call);
    }
    return ok;
}

bool cmd_save(Call *call)
{
    Debugger *debugger = call->debugger;
    const char *path = between_ticks(call) ? args_file(call) : NULL;
    const int32_t ticks = run_timeline(run_of(call))->length;
    Recipe recipe = {.source = debugger->capture};
    SimError warning;

    if (!path || !take_recipe(call, &recipe) ||
        !capture_save(run_of(call), path, &recipe, &debugger->saved, debugger->config.interrupt,
                      &warning, &call->error))
        return false;
    if (*warning.text)
        reply_warn(call, "%s", warning.text);
    if (at_prompt(call))
        say(call, "saved %d ticks to %s", ticks, path);
    reply_set(call, "ticks", json_integer(ticks));
    return true;
}

bool debugger_record(Debugger *debugger, const char *path, SimError *warning, SimError *error)
{
    run_set_interrupt(*debugger->run, NULL);
    return capture_save(*debugger->run, path, &(Recipe){.source = debugger->capture},
                        &debugger->saved, NULL, warning, error);
}
