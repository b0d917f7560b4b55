/* Taking another process's word for a timeline, and keeping what still holds of the cache. */
#include "run/follow.h"

#include <stdlib.h>
#include <sys/param.h>

#include "run/internal.h"

uint8_t run_bot_code(const Run *run)
{
    return (uint8_t)(run->bot.restraints << 1 | run->bot.playing);
}

/* The first tick at which `given` is not what `old` has from `from` on; or INT32_MAX. */
static int32_t first_new_input(const InputList *old, int32_t from, const InputList *given)
{
    size_t i = timeline_inputs_before(old, from), j = 0;

    while (i < old->count && j < given->count && TRACK_AT(old, i).tick == TRACK_AT(given, j).tick &&
           timeline_same_input(&TRACK_AT(old, i).input, &TRACK_AT(given, j).input))
        i++, j++;
    return MIN(TIMELINE_TICK_AT(old, i), TIMELINE_TICK_AT(given, j));
}

static size_t count_same_edits(const EditList *old, size_t first, const EditList *given)
{
    size_t same = 0;

    while (first + same < old->count && same < given->count &&
           timeline_same_edit(&TRACK_AT(old, first + same), &TRACK_AT(given, same)))
        same++;
    return same;
}

void run_follow(Run *run, int32_t from, const Timeline *stretch, uint8_t bot_code)
{
    Timeline *timeline = &run->timeline;
    const size_t first = timeline_edits_before(timeline, from);
    const size_t same = count_same_edits(&timeline->edits, first, &stretch->edits);
    int32_t changed = MIN(TIMELINE_TICK_AT(&timeline->edits, first + same),
                          TIMELINE_TICK_AT(&stretch->edits, same));

    for (int player = 0; player < SIM_MAX_PLAYERS; player++) {
        const int32_t tick =
            first_new_input(&timeline->inputs[player], from, &stretch->inputs[player]);

        changed = MIN(changed, tick);
    }
    changed = MIN(changed, stretch->length);

    const bool only_adds = changed >= timeline->length && first + same == timeline->edits.count;

    timeline_splice(timeline, from, first, stretch);
    timeline->assisted |= stretch->assisted;
    run->bot = (Bot){bot_code & 1, bot_code >> 1, MIN(run->bot.waits_for, timeline->length)};
    history_drop_undone(&run->history);
    if (only_adds)
        return;
    run_revise(run, changed, MIN(first + same, timeline_edits_before(timeline, changed + 1)));
    history_free(&run->history);
    run->history = (History){0};
}

const World *run_keyframe(const Run *run, int32_t tick)
{
    return &keyframes_find(&run->keyframes, MAX(tick, 0))->world;
}

void run_borrow_keyframe(Run *run, const World *world)
{
    Moment *moment = memory_zeroed(sizeof *moment);

    moment->world = *world;
    scene_start(&moment->scene, world);
    keyframes_pin(&run->keyframes, moment);
    free(moment);
}

void run_set_feed(Run *run, RunFeed feed)
{
    run->feed = feed;
}

Run *run_copy(const Run *run, size_t keyframe_bytes)
{
    Timeline timeline = timeline_copy(&run->timeline);
    Run *copy = run_open(&timeline, keyframe_bytes);
    const int32_t tick = MIN(run_tick(run), run->timeline.length);

    keyframes_share(&copy->keyframes, &run->keyframes, tick);
    run_seek(copy, &copy->now, tick);
    return copy;
}
