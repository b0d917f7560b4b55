/* Inputs and edits by tick. */
#include "run/timeline.h"

#include <stdlib.h>
#include <string.h>

/* How many of a list's entries are before `tick`. Each entry begins with its tick. */
#define COUNT_BEFORE(list, tick) \
    count_before((list)->items, (list)->count, sizeof *(list)->items, tick)

static size_t count_before(const void *items, size_t count, size_t size, int32_t tick)
{
    size_t low = 0;

    while (low < count) {
        const size_t middle = (low + count) / 2;

        if (*(const int32_t *)((const char *)items + middle * size) < tick)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

void timeline_free(Timeline *timeline)
{
    for (int player = 0; player < SIM_MAX_PLAYERS; player++)
        free(timeline->inputs[player].items);
    free(timeline->edits.items);
    *timeline = (Timeline){0};
}

SimInput timeline_input(const Timeline *timeline, int player, int32_t tick)
{
    const size_t count = COUNT_BEFORE(&timeline->inputs[player], tick + 1);

    return count > 0 ? timeline->inputs[player].items[count - 1].input : sim_idle_input();
}

const TimedEdit *timeline_edits(const Timeline *timeline, int32_t tick, size_t *count)
{
    const EditList *edits = &timeline->edits;
    const size_t first = COUNT_BEFORE(edits, tick);
    const bool any = first < edits->count && edits->items[first].tick == tick;

    *count = any ? COUNT_BEFORE(edits, tick + 1) - first : 0;
    return any ? &edits->items[first] : NULL;
}

bool timeline_same_input(const SimInput *a, const SimInput *b)
{
    /* A stick's zero has a sign that the rules can tell. */
    return a->keys == b->keys && a->move == b->move && a->aim == b->aim && a->aim_x == b->aim_x &&
           a->aim_y == b->aim_y && a->move_x == b->move_x && a->move_y == b->move_y &&
           !signbit(a->move_x) == !signbit(b->move_x) && !signbit(a->move_y) == !signbit(b->move_y);
}

void timeline_set_input(Timeline *timeline, int player, int32_t tick, const SimInput *input)
{
    InputList *inputs = &timeline->inputs[player];
    TimedInput entry = {tick, *input};

    if (input->move == SIM_MOVE_KEYS) /* a capture has no place for these */
        entry.input.move_x = entry.input.move_y = 0.0f;
    inputs->count = COUNT_BEFORE(inputs, tick);

    const SimInput held = timeline_input(timeline, player, tick);

    if (!timeline_same_input(&held, &entry.input))
        LIST_PUSH(inputs, entry);
}

size_t timeline_add_edit(Timeline *timeline, int32_t tick, const Edit *edit)
{
    EditList *edits = &timeline->edits;
    const size_t place = COUNT_BEFORE(edits, tick + 1);

    LIST_RESERVE(edits, edits->count + 1);
    memmove(&edits->items[place + 1], &edits->items[place],
            (edits->count++ - place) * sizeof(TimedEdit));
    edits->items[place] = (TimedEdit){tick, *edit};
    return place;
}

void timeline_remove_edit(Timeline *timeline, size_t place)
{
    EditList *edits = &timeline->edits;

    memmove(&edits->items[place], &edits->items[place + 1],
            (--edits->count - place) * sizeof(TimedEdit));
}

Timeline timeline_cut(Timeline *timeline, int32_t tick)
{
    Timeline future = {.length = timeline->length};
    const size_t kept_edits = COUNT_BEFORE(&timeline->edits, tick + 1);

    for (int player = 0; player < SIM_MAX_PLAYERS; player++) {
        InputList *inputs = &timeline->inputs[player];

        for (size_t i = COUNT_BEFORE(inputs, tick); i < inputs->count; i++)
            LIST_PUSH(&future.inputs[player], inputs->items[i]);
        inputs->count = COUNT_BEFORE(inputs, tick + 1);
    }
    for (size_t i = kept_edits; i < timeline->edits.count; i++)
        LIST_PUSH(&future.edits, timeline->edits.items[i]);
    timeline->edits.count = kept_edits;
    timeline->length = tick;
    return future;
}

void timeline_splice(Timeline *timeline, int32_t tick, size_t kept_edits, const Timeline *future)
{
    for (int player = 0; player < SIM_MAX_PLAYERS; player++) {
        InputList *inputs = &timeline->inputs[player];

        inputs->count = COUNT_BEFORE(inputs, tick);
        for (size_t i = 0; i < future->inputs[player].count; i++)
            LIST_PUSH(inputs, future->inputs[player].items[i]);
    }
    timeline->edits.count = kept_edits;
    for (size_t i = 0; i < future->edits.count; i++)
        LIST_PUSH(&timeline->edits, future->edits.items[i]);
    timeline->length = future->length;
}

void timeline_apply_edits(const Timeline *timeline, World *world)
{
    size_t count;
    const TimedEdit *edits = timeline_edits(timeline, world->tick, &count);

    for (size_t i = 0; i < count; i++)
        edit_apply(world, &edits[i].edit);
}

void timeline_play_tick(const Timeline *timeline, World *world)
{
    const SimInput inputs[] = {timeline_input(timeline, 0, world->tick),
                               timeline_input(timeline, 1, world->tick)};

    timeline_apply_edits(timeline, world);
    sim_step(world, inputs);
}
