/* Undoing and redoing. */
#include "run/history.h"

#include <stdlib.h>
#include <string.h>

static void release(History *history, Change *change)
{
    history->bytes -= timeline_bytes(&change->other);
    timeline_free(&change->other);
}

void history_drop_undone(History *history)
{
    while (history->changes.count > history->next)
        release(history, &history->changes.items[--history->changes.count]);
}

void history_free(History *history)
{
    history->next = history->oldest;
    history_drop_undone(history);
    free(history->changes.items);
}

static bool too_full(const History *history)
{
    const size_t kept = history->next - history->oldest;

    return kept > HISTORY_CHANGES || (kept > 1 && history->bytes > HISTORY_BYTES);
}

void history_add(History *history, const Change *change)
{
    history_drop_undone(history);
    if (history->oldest >= HISTORY_CHANGES) { /* closing the gap seldom keeps a change cheap */
        history->changes.count -= history->oldest;
        memmove(history->changes.items, history->changes.items + history->oldest,
                history->changes.count * sizeof *change);
        history->oldest = 0;
    }
    LIST_PUSH(&history->changes, *change);
    history->next = history->changes.count;
    history->bytes += timeline_bytes(&change->other);
    while (too_full(history)) {
        release(history, &history->changes.items[history->oldest++]);
        history->forgot = true;
    }
}

/* Puts the change's other side in force, and returns the side that was. */
static Timeline put_in_force(Change *change, Timeline *timeline, Bot *bot)
{
    const Timeline *other = &change->other;
    const Bot had = *bot;
    Timeline was = {0};

    if (change->kind == CHANGE_TAIL) {
        was = timeline_tail(timeline, change->from, change->kept_edits);
        timeline_splice(timeline, change->from, change->kept_edits, other);
    } else if (change->kind == CHANGE_STRETCH) {
        const int player = change->player;

        was.inputs[player] = timeline_stretch(timeline, player, change->from, change->to);
        timeline_set_stretch(timeline, player, &other->inputs[player], change->to);
    } else if (other->edits.count > 0) {
        timeline_insert_edit(timeline, change->kept_edits, &TRACK_AT(&other->edits, 0));
    } else {
        TRACK_PUSH(&was.edits, TRACK_AT(&timeline->edits, change->kept_edits));
        timeline_remove_edit(timeline, change->kept_edits);
    }
    *bot = change->bot;
    change->bot = had;
    return was;
}

static const Change *exchange(History *history, size_t index, Timeline *timeline, Bot *bot)
{
    Change *change = &history->changes.items[index];
    const Timeline was = put_in_force(change, timeline, bot);

    release(history, change);
    change->other = was;
    history->bytes += timeline_bytes(&was);
    return change;
}

const Change *history_undo(History *history, Timeline *timeline, Bot *bot)
{
    if (history->next == history->oldest)
        return NULL;
    return exchange(history, --history->next, timeline, bot);
}

const Change *history_redo(History *history, Timeline *timeline, Bot *bot)
{
    if (history->next == history->changes.count)
        return NULL;
    return exchange(history, history->next++, timeline, bot);
}
