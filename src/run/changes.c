/* Playing a run, changing it, and taking changes back. */
#include <string.h>

#include "run/internal.h"

/* The oldest changes are forgotten past either of these, though never the latest. */
enum { MAX_CHANGES = 1000, MAX_UNDO_BYTES = 16 << 20 };

static size_t undo_bytes(const Run *run)
{
    size_t bytes = 0;

    for (size_t i = 0; i < run->changes.count; i++) {
        const Timeline *future = &run->changes.items[i].future;

        bytes += (future->inputs[0].count + future->inputs[1].count) * sizeof(TimedInput) +
                 future->edits.count * sizeof(TimedEdit);
    }
    return bytes;
}

/* Drops everything that was worked out from `tick` on. */
static void revise(Run *run, int32_t tick)
{
    const size_t seals = (size_t)(tick / TICKS_PER_SECOND) + 1;

    keyframes_forget_after(&run->keyframes, tick);
    if (run->seals.count > seals)
        run->seals.count = seals;
    run->revision++;
}

static void remember(Run *run, Change change)
{
    LIST_PUSH(&run->changes, change);
    while (run->changes.count > MAX_CHANGES ||
           (!change.is_poke && run->changes.count > 1 && undo_bytes(run) > MAX_UNDO_BYTES)) {
        timeline_free(&run->changes.items[0].future);
        memmove(run->changes.items, run->changes.items + 1, --run->changes.count * sizeof change);
    }
    revise(run, change.tick);
    run->now.revision = run->revision;
    run->timeline.assisted = true;
}

static void drop_future(Run *run)
{
    Change change = {.tick = run->now.world.tick, .had_bot = run->bot};

    change.future = timeline_cut(&run->timeline, change.tick);
    change.edit = run->timeline.edits.count;
    remember(run, change);
}

static void take_over(Run *run)
{
    if (run->now.world.tick < run->timeline.length)
        drop_future(run);
}

void run_play_input(Run *run, int player, const SimInput *input)
{
    take_over(run);
    timeline_set_input(&run->timeline, player, run->now.world.tick, input);
}

void run_play_edit(Run *run, const Edit *edit)
{
    take_over(run);
    timeline_add_edit(&run->timeline, run->now.world.tick, edit);
    run_apply_edits(run, &run->now);
}

void run_poke(Run *run, const Edit *edit)
{
    Change change = {.tick = run->now.world.tick, .is_poke = true};

    change.edit = timeline_add_edit(&run->timeline, change.tick, edit);
    remember(run, change);
    run_apply_edits(run, &run->now);
}

static void stop_bot(Run *run)
{
    const World *world = &run->now.world;

    for (int player = 0; run->bot && player < world->settings.players; player++) {
        SimInput input = timeline_input(&run->timeline, player, world->tick);

        input.keys = 0;
        input.move = SIM_MOVE_KEYS;
        timeline_set_input(&run->timeline, player, world->tick, &input);
    }
    run->bot = false;
}

void run_hold_input(Run *run, int player, const SimInput *input)
{
    drop_future(run);
    stop_bot(run);
    timeline_set_input(&run->timeline, player, run->now.world.tick, input);
}

void run_set_bot(Run *run, bool playing)
{
    drop_future(run);
    if (!playing) {
        stop_bot(run);
    } else if (!run->bot) {
        run->bot = true;
        run_consult_bot(run, &run->now.world);
        run_apply_edits(run, &run->now);
    }
}

bool run_has_bot(const Run *run)
{
    return run->bot;
}

bool run_undo(Run *run)
{
    if (run->changes.count == 0)
        return false;

    Change *change = &run->changes.items[--run->changes.count];

    if (change->is_poke) {
        timeline_remove_edit(&run->timeline, change->edit);
    } else {
        timeline_splice(&run->timeline, change->tick, change->edit, &change->future);
        timeline_free(&change->future);
        run->bot = change->had_bot;
    }
    revise(run, change->tick);
    run_seek(run, &run->now, change->tick);
    return true;
}

void run_mark_assisted(Run *run)
{
    run->timeline.assisted = true;
}
