/* Looking at each of a stretch of ticks. */
#include "debug/stretch.h"

#include "debug/interpreter.h"

enum { BYTES_HELD_BACK = 1 << 16 };

bool args_stretch(Call *call, Stretch *stretch)
{
    stretch->every = 1;
    if (!args_played_tick(call, &stretch->from))
        return false;
    args_symbol(call, "..");
    return args_played_tick(call, &stretch->to);
}

static bool visit_tick(Call *call, Moment *moment, int32_t tick, TickVisitor *visit, void *context)
{
    if (interrupted(call->debugger) || !run_seek(run_of(call), moment, tick))
        return error_set(&call->error, "interrupted");
    if (!visit(call, &moment->world, context))
        return error_locate(&call->error, "at tick %d", tick);
    if (ftell(call->out) > BYTES_HELD_BACK)
        reply_flush(call);
    return !call->debugger->output_lost;
}

bool stretch_visit(Call *call, Stretch stretch, TickVisitor *visit, void *context)
{
    bool going = range_check(stretch.from, stretch.to, &call->error);
    Moment *moment = memory_zeroed(sizeof *moment);

    for (int32_t tick = stretch.from; going && tick <= stretch.to; tick += stretch.every)
        going = visit_tick(call, moment, tick, visit, context);
    free(moment);
    return going;
}
