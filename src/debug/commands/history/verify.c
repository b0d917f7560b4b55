/* `verify`: the run as it now is, against all of the loaded capture's checkpoints. */
#include "capture/verify.h"

#include "debug/interpreter.h"

static bool fail(Call *call, const Verdict *verdict)
{
    const Comparison *first = &verdict->fields.items[0];
    const size_t others = verdict->fields.count - 1;
    char expected[FIELD_TEXT_SIZE], actual[FIELD_TEXT_SIZE];

    comparison_format(first, first->expected, expected);
    comparison_format(first, first->actual, actual);
    reply_set(call, "divergence", json_integer(verdict->tick));
    for (size_t i = 0; i < verdict->fields.count; i++)
        reply_append(call, "fields", text_json(verdict->fields.items[i].name));
    call->status = STATUS_FAILED;
    return error_set(&call->error,
                     "the run diverges from the capture at tick %d: %s is %s, not %s%s",
                     verdict->tick, first->name, actual, expected,
                     others ? phrase(" (and %zu more)", others).text : "");
}

static bool conclude(Call *call, const Verdict *verdict)
{
    if (verdict->diverged)
        return fail(call, verdict);
    if (interrupted(call->debugger))
        return error_set(&call->error, "interrupted");
    say(call, "all %d ticks match the capture", verdict->tick);
    say(call, "compared %s", tally_phrase(&verdict->tally).text);
    reply_set(call, "ticks", json_integer(verdict->tick));
    reply_set(call, "values", json_integer((json_int_t)verdict->tally.values));
    reply_set(call, "checkpoints", json_integer((json_int_t)verdict->tally.checkpoints));
    return true;
}

bool cmd_verify(Call *call)
{
    const Debugger *debugger = call->debugger;

    if (!args_end(call))
        return false;
    if (!debugger->capture)
        return error_set(&call->error, "this run has no checkpoints; 'load' a capture");
    if (!capture_is_checkable(debugger->capture))
        return error_set(&call->error,
                         "nothing to compare: the capture has no checkpoints and no final figures");

    Capture borrowed = *debugger->capture;

    borrowed.timeline = *run_timeline(run_of(call));

    Verdict verdict = capture_verify_until(&borrowed, 0, debugger->config.interrupt);
    const bool matches = conclude(call, &verdict);

    verdict_free(&verdict);
    return matches;
}
