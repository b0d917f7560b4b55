/*
 * Finding the last stop before now. The run is replayed a span between keyframes at a time, latest
 * first, so no tick is played twice.
 */
#include <string.h>

#include "debug/interpreter.h"

enum { NOWHERE = -1 };

typedef struct {
    Moment moment;
    int phases; /* in a tick */
    Place found;
    Stop seen[LIST_LIMIT]; /* the stops as they were there */
} Search;

/* Looks at every place after the start of tick `first` and before `end`. */
static bool search_span(Call *call, Search *search, int32_t first, Place end)
{
    const Stops *stops = &call->debugger->stops;
    const int stride = stops_have(stops, STOP_PHASE) ? 1 : search->phases;

    if (!run_seek(run_of(call), &search->moment, first))
        return error_set(&call->error, "interrupted");
    stops_prime(call, &search->moment);
    while (place_of(&search->moment.world) + stride < end) {
        bool fired;

        if (!stops_step(call, &search->moment, &fired))
            return false;
        if (fired) {
            search->found = place_of(&search->moment.world);
            memcpy(search->seen, stops->list.items, stops->list.count * sizeof(Stop));
        }
    }
    return true;
}

static bool search_spans(Call *call, Search *search, int32_t floor)
{
    Place end = place_of(world_of(call));

    while (search->found == NOWHERE && end - 1 > (Place)floor * search->phases) {
        const int32_t last = (int32_t)((end - 2) / search->phases);
        const int32_t keyframe = run_keyframe_before(run_of(call), last);
        const int32_t first = MAX(keyframe, floor);

        if (!search_span(call, search, first, end))
            return false;
        end = (Place)first * search->phases + 1;
    }
    return true;
}

static bool go_to_find(Call *call, const Search *search)
{
    const Stops *stops = &call->debugger->stops;

    if (!interpreter_seek_place(call->debugger, search->found, &call->error))
        return false;
    memcpy(stops->list.items, search->seen, stops->list.count * sizeof(Stop));
    return true;
}

bool reverse_to_stop(Call *call, int32_t floor, bool *found)
{
    *found = false;
    if (call->debugger->stops.list.count == 0)
        return true;

    Search *search = memory_zeroed(sizeof *search);

    search->found = NOWHERE;
    search->phases = phases_in_tick(world_of(call));

    bool going = search_spans(call, search, floor);

    *found = going && search->found != NOWHERE;
    if (*found)
        going = go_to_find(call, search);
    free(search);
    return going;
}
