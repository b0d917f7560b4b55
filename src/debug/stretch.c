/* Looking at each of a stretch of ticks. */
#include "debug/stretch.h"

#include "debug/interpreter.h"

enum { BYTES_HELD_BACK = 1 << 16 };

bool args_stretch(Call *call, Stretch *stretch)
{
    *stretch = (Stretch){.every = 1};
    if (!args_played_tick(call, &stretch->from))
        return false;
    args_symbol(call, "..");
    return args_played_tick(call, &stretch->to);
}

Stretch stretch_of_now(const Call *call)
{
    const World *world = world_of(call);
    const int32_t tick = world->tick + (world->phase != 0);

    return (Stretch){tick, tick, 1, world->phase};
}

static bool reach(Scan *scan, Run *run, int32_t tick, int phases)
{
    if (phases > 0)
        return scan_to_phase(scan, run, tick - 1, phases);
    if (!scan_to(scan, run, tick))
        return false;
    scan_edits(scan, run);
    return true;
}

bool stretch_visit(Call *call, Stretch stretch, unsigned keeps, TickVisitor *visit, void *context)
{
    bool going = range_check(stretch.from, stretch.to, &call->error);
    Scan *scan = scan_new(keeps);

    for (int32_t tick = stretch.from; going && tick <= stretch.to; tick += stretch.every) {
        if (!reach(scan, run_of(call), tick, stretch.phases))
            going = error_set(&call->error, "interrupted");
        else if (!visit(call, scan, tick, context))
            going = error_locate(&call->error, "at tick %d", tick);
        else if (ftell(call->out) > BYTES_HELD_BACK)
            reply_flush(call);
        going = going && !call->debugger->output_lost;
    }
    scan_free(scan);
    return going;
}
