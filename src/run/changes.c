/* Playing a run, changing it, and taking changes back. */
#include <stdlib.h>
#include <sys/param.h>

#include "run/internal.h"

/* Files a change that has been made. It leaves the run behind if it reaches back before now. */
static void remember(Run *run, Change change)
{
    const World *world = &run->now.world;
    const bool is_spared =
        run->now.revision == run->revision && change.from >= world->tick + (world->phase != 0);

    change.made_at = run_tick(run);
    history_add(&run->history, &change);
    run_revise(run, change.from, change.kept_edits);
    run->timeline.assisted = true;
    if (is_spared)
        run->now.revision = run->revision;
    else
        run_seek_later(run, change.made_at);
}

/* For a change that keeps the later inputs. */
static void leave_bot_waiting(Run *run)
{
    if (run->bot.playing)
        run->bot.waits_for = run->timeline.length;
}

void run_truncate(Run *run)
{
    Change change = {CHANGE_TAIL, .from = run_world(run)->tick, .bot = run->bot};

    change.other = timeline_cut(&run->timeline, change.from);
    change.kept_edits = run->timeline.edits.count;
    run->bot.waits_for = MIN(run->bot.waits_for, change.from);
    remember(run, change);
}

static void take_over(Run *run)
{
    if (run_world(run)->tick < run->timeline.length)
        run_truncate(run);
    history_drop_undone(&run->history);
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
    Change change = {CHANGE_POKE, .from = run_tick(run), .bot = run->bot};

    change.kept_edits = timeline_add_edit(&run->timeline, change.from, edit);
    if (change.from < run->timeline.length)
        leave_bot_waiting(run);
    remember(run, change);
    if (!run->behind)
        run_apply_edits(run, &run->now);
}

static void stop_bot(Run *run)
{
    const World *world = &run->now.world;

    for (int player = 0; run->bot.playing && player < world->settings.players; player++) {
        SimInput input = timeline_input(&run->timeline, player, world->tick);

        input.keys = 0;
        input.move = SIM_MOVE_KEYS;
        timeline_set_input(&run->timeline, player, world->tick, &input);
    }
    run->bot = (Bot){0};
}

void run_hold_input(Run *run, int player, const SimInput *input)
{
    run_truncate(run);
    stop_bot(run);
    timeline_set_input(&run->timeline, player, run->now.world.tick, input);
}

void run_start_bot(Run *run, unsigned restraints)
{
    run_truncate(run);
    if (run->bot.playing && run->bot.restraints == restraints)
        return;
    run->bot = (Bot){true, restraints, .waits_for = run_tick(run)};
    run_consult_bot(run, &run->now.world);
    run_apply_edits(run, &run->now);
}

void run_set_bot(Run *run, bool playing)
{
    if (playing) {
        run_start_bot(run, 0);
    } else {
        run_truncate(run);
        stop_bot(run);
    }
}

bool run_has_bot(const Run *run)
{
    return run->bot.playing;
}

int32_t run_bot_waits_for(const Run *run)
{
    return run_tick(run) < run->bot.waits_for ? run->bot.waits_for : 0;
}

/* Makes the run longer without moving run_now(). Only the bot needs the ticks played for that. */
static void lengthen(Run *run, int32_t length)
{
    if (run->bot.playing) {
        Moment *moment = memory_zeroed(sizeof *moment);

        run_seek(run, moment, length);
        free(moment);
    }
    run->timeline.length = length;
}

void run_edit_inputs(Run *run, int player, int32_t from, int32_t to, InputEditor *edit,
                     const void *context)
{
    Timeline *timeline = &run->timeline;
    const int32_t first = MIN(from, timeline->length);
    Change change = {CHANGE_STRETCH, .from = first, .player = player, .to = to, .bot = run->bot};

    change.kept_edits = timeline_edits_before(timeline, first + 1);
    if (to < timeline->length) {
        change.other.inputs[player] = timeline_stretch(timeline, player, from, to);
    } else {
        change.kind = CHANGE_TAIL;
        change.other = timeline_tail(timeline, first, change.kept_edits);
        lengthen(run, to + 1);
    }

    InputList stretch = timeline_stretch(timeline, player, from, to);

    for (size_t i = 0; i < stretch.count; i++)
        edit(&TRACK_AT(&stretch, i).input, context);
    timeline_set_stretch(timeline, player, &stretch, to);
    TRACK_FREE(&stretch);
    leave_bot_waiting(run);
    remember(run, change);
}

static bool go_to_change(Run *run, const Change *change)
{
    if (!change)
        return false;
    run_revise(run, change->from, change->kept_edits);
    run_seek_later(run, change->made_at);
    return true;
}

bool run_undo(Run *run)
{
    return go_to_change(run, history_undo(&run->history, &run->timeline, &run->bot));
}

bool run_redo(Run *run)
{
    return go_to_change(run, history_redo(&run->history, &run->timeline, &run->bot));
}

bool run_forgot_changes(const Run *run)
{
    return run->history.forgot;
}

void run_mark_assisted(Run *run)
{
    run->timeline.assisted = true;
}
