/* Going through a run with a moment of one's own. */
#include "run/scan.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

static void keep_event(void *context, const Event *event)
{
    LIST_PUSH(&((Scan *)context)->events, *event);
}

static void keep_draw(void *context, const Draw *draw)
{
    LIST_PUSH(&((Scan *)context)->draws, *draw);
}

Scan *scan_new(unsigned keeps)
{
    Scan *scan = memory_zeroed(sizeof *scan);

    scan->keeps = keeps;
    scan->listener = (Listener){keeps & SCAN_EVENTS ? keep_event : NULL,
                                keeps & SCAN_DRAWS ? keep_draw : NULL, scan};
    return scan;
}

void scan_free(Scan *scan)
{
    if (!scan)
        return;
    free(scan->events.items);
    free(scan->draws.items);
    free(scan);
}

/* Gets to where the listening starts, with nothing heard. */
static bool approach(Scan *scan, Run *run, bool (*seek)(Run *, Moment *, int32_t), int32_t tick)
{
    if (scan->run != run_id(run))
        scan->moment.revision = 0;
    scan->run = run_id(run);
    scan->events.count = scan->draws.count = 0;
    scan->moment.heard.listener = NULL;

    const bool arrived = seek(run, &scan->moment, tick);

    scan->moment.heard.listener = &scan->listener;
    scan->moment.lacks_scene = !(scan->keeps & SCAN_KEYFRAMES);
    return arrived;
}

/* Makes tick 0 again, for its draws. What a run starts with is no event. */
static void hear_set_up(Scan *scan, const Timeline *timeline)
{
    HeardWorld *heard = &scan->moment.heard;

    memset(&heard->world, 0, sizeof heard->world);
    listener_begin(heard);
    world_set_up(&heard->world, &timeline->settings, timeline->rules);
    listener_end(heard);
    scan->events.count = 0;
    for (size_t i = 0; i < scan->draws.count; i++)
        scan->draws.items[i].phase = PHASE_START;
}

bool scan_to(Scan *scan, Run *run, int32_t tick)
{
    if (tick > 0)
        return approach(scan, run, run_seek, tick - 1) && !run_interrupted(run) &&
               run_step_bare(run, &scan->moment);
    if (!approach(scan, run, run_seek_bare, 0))
        return false;
    if (scan->listener.draw)
        hear_set_up(scan, run_timeline(run));
    return true;
}

bool scan_next(Scan *scan, Run *run, int32_t last)
{
    const int32_t tick = scan->moment.world.tick;

    return tick < MIN(last, run_timeline(run)->length) && scan_to(scan, run, tick + 1);
}

bool scan_to_phase(Scan *scan, Run *run, int32_t tick, int phases)
{
    bool going = approach(scan, run, run_seek, tick);

    while (going && phases-- > 0)
        going = run_step_phase(run, &scan->moment);
    return going;
}

const Edit *scan_edit(Scan *scan, Run *run)
{
    return run_apply_next_edit(run, &scan->moment);
}

void scan_edits(Scan *scan, Run *run)
{
    run_apply_edits(run, &scan->moment);
}

int32_t scan_holds_until(const Scan *scan, const Run *run)
{
    if (scan->run != run_id(run))
        return -1;
    return MIN(scan->moment.world.tick, run_unchanged_before(run, scan->moment.revision) - 1);
}

int32_t scan_span_start(const Run *run, int32_t last)
{
    const int32_t keyframe = run_keyframe_before(run, last - 1);

    return keyframe > 0 ? keyframe + 1 : 0;
}
