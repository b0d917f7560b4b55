/* Inputs and edits by tick. */
#include "run/timeline.h"

#include <string.h>
#include <sys/param.h>

#include "sim/revisions.h"

/* How many of a list's entries are before `tick`. Each entry begins with its tick. */
#define COUNT_BEFORE(list, tick) count_before(&(list)->any, sizeof *(list)->slots, tick)

static size_t count_before(const Track *track, size_t size, int32_t tick)
{
    size_t low = 0, count = track->count;

    while (low < count) {
        const size_t middle = (low + count) / 2;

        if (*(const int32_t *)(const void *)(track->slots + track_slot(track, middle) * size) <
            tick)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

Timeline timeline_copy(const Timeline *timeline)
{
    return timeline_tail(timeline, 0, 0);
}

void timeline_free(Timeline *timeline)
{
    for (int player = 0; player < SIM_MAX_PLAYERS; player++)
        TRACK_FREE(&timeline->inputs[player]);
    TRACK_FREE(&timeline->edits);
    *timeline = (Timeline){0};
}

Timeline timeline_head(const Timeline *timeline, int32_t tick)
{
    Timeline head = {timeline->settings, timeline->rules, tick, .assisted = timeline->assisted};

    for (int player = 0; player < SIM_MAX_PLAYERS; player++) {
        const InputList *inputs = &timeline->inputs[player];

        for (size_t i = 0; i < inputs->count && TRACK_AT(inputs, i).tick < tick; i++)
            TRACK_PUSH(&head.inputs[player], TRACK_AT(inputs, i));
    }
    for (size_t i = 0; i < timeline->edits.count && TRACK_AT(&timeline->edits, i).tick < tick; i++)
        TRACK_PUSH(&head.edits, TRACK_AT(&timeline->edits, i));
    return head;
}

size_t timeline_bytes_before(const Timeline *timeline, int32_t tick)
{
    const size_t inputs =
        COUNT_BEFORE(&timeline->inputs[0], tick) + COUNT_BEFORE(&timeline->inputs[1], tick);

    return inputs * sizeof(TimedInput) + timeline_edits_before(timeline, tick) * sizeof(TimedEdit);
}

size_t timeline_bytes(const Timeline *timeline)
{
    return timeline_bytes_before(timeline, INT32_MAX);
}

void timeline_start(const Timeline *timeline, World *world)
{
    world_start_under(world, &timeline->settings, timeline->rules ? timeline->rules : RULES_NEWEST);
}

SimInput timeline_input(const Timeline *timeline, int player, int32_t tick)
{
    const size_t count = COUNT_BEFORE(&timeline->inputs[player], tick + 1);

    return count > 0 ? TRACK_AT(&timeline->inputs[player], count - 1).input : sim_idle_input();
}

const TimedEdit *timeline_edit(const Timeline *timeline, int32_t tick, size_t number)
{
    const EditList *edits = &timeline->edits;
    const size_t place = COUNT_BEFORE(edits, tick) + number;

    return TIMELINE_TICK_AT(edits, place) == tick ? &TRACK_AT(edits, place) : NULL;
}

size_t timeline_edits_at(const Timeline *timeline, int32_t tick)
{
    return COUNT_BEFORE(&timeline->edits, tick + 1) - COUNT_BEFORE(&timeline->edits, tick);
}

bool timeline_ever_holds(const Timeline *timeline, int player, uint8_t key)
{
    const InputList *inputs = &timeline->inputs[player];

    for (size_t i = 0; i < inputs->count; i++) {
        if (TRACK_AT(inputs, i).input.keys & key)
            return true;
    }
    return false;
}

bool timeline_same_input(const SimInput *a, const SimInput *b)
{
    /* A stick's zero has a sign that the rules can tell. */
    return a->keys == b->keys && a->move == b->move && a->aim == b->aim && a->aim_x == b->aim_x &&
           a->aim_y == b->aim_y && a->move_x == b->move_x && a->move_y == b->move_y &&
           !signbit(a->move_x) == !signbit(b->move_x) && !signbit(a->move_y) == !signbit(b->move_y);
}

/* Adds an entry unless it is what is `held` already, which it then becomes. */
static void push_if_new(InputList *inputs, TimedInput entry, SimInput *held)
{
    if (entry.input.move == SIM_MOVE_KEYS) /* a capture has no place for these */
        entry.input.move_x = entry.input.move_y = 0.0f;
    if (!timeline_same_input(held, &entry.input))
        TRACK_PUSH(inputs, entry);
    *held = entry.input;
}

void timeline_set_input(Timeline *timeline, int player, int32_t tick, const SimInput *input)
{
    InputList *inputs = &timeline->inputs[player];

    inputs->count = COUNT_BEFORE(inputs, tick);

    SimInput held = timeline_input(timeline, player, tick);

    push_if_new(inputs, (TimedInput){tick, *input}, &held);
}

InputList timeline_stretch(const Timeline *timeline, int player, int32_t from, int32_t to)
{
    const InputList *inputs = &timeline->inputs[player];
    const size_t end = COUNT_BEFORE(inputs, to + 1);
    InputList stretch = {0};

    TRACK_PUSH(&stretch, (TimedInput){from, timeline_input(timeline, player, from)});
    for (size_t i = COUNT_BEFORE(inputs, from + 1); i < end; i++) {
        if (i + 1 == end || TRACK_AT(inputs, i + 1).tick > TRACK_AT(inputs, i).tick)
            TRACK_PUSH(&stretch, TRACK_AT(inputs, i)); /* of a capture's several, the last counts */
    }
    return stretch;
}

void timeline_set_stretch(Timeline *timeline, int player, const InputList *stretch, int32_t to)
{
    InputList *inputs = &timeline->inputs[player], fresh = {0};
    const int32_t from = TRACK_AT(stretch, 0).tick;
    const size_t first = COUNT_BEFORE(inputs, from), end = COUNT_BEFORE(inputs, to + 2);
    SimInput held = timeline_input(timeline, player, from - 1);

    for (size_t i = 0; i < stretch->count; i++)
        push_if_new(&fresh, TRACK_AT(stretch, i), &held);
    push_if_new(&fresh, (TimedInput){to + 1, timeline_input(timeline, player, to + 1)}, &held);
    TRACK_SPLICE(inputs, first, end - first, fresh.count);
    for (size_t i = 0; i < fresh.count; i++)
        TRACK_AT(inputs, first + i) = TRACK_AT(&fresh, i);
    TRACK_FREE(&fresh);
}

size_t timeline_inputs_before(const InputList *inputs, int32_t tick)
{
    return COUNT_BEFORE(inputs, tick);
}

size_t timeline_edits_before(const Timeline *timeline, int32_t tick)
{
    return COUNT_BEFORE(&timeline->edits, tick);
}

size_t timeline_add_edit(Timeline *timeline, int32_t tick, const Edit *edit)
{
    const size_t place = timeline_edits_before(timeline, tick + 1);

    timeline_insert_edit(timeline, place, &(TimedEdit){tick, *edit});
    return place;
}

void timeline_insert_edit(Timeline *timeline, size_t place, const TimedEdit *edit)
{
    TRACK_SPLICE(&timeline->edits, place, 0, 1);
    TRACK_AT(&timeline->edits, place) = *edit;
}

void timeline_remove_edit(Timeline *timeline, size_t place)
{
    TRACK_SPLICE(&timeline->edits, place, 1, 0);
}

Timeline timeline_tail(const Timeline *timeline, int32_t tick, size_t kept_edits)
{
    Timeline tail = {timeline->settings, timeline->rules, timeline->length,
                     .assisted = timeline->assisted};

    for (int player = 0; player < SIM_MAX_PLAYERS; player++) {
        const InputList *inputs = &timeline->inputs[player];

        for (size_t i = COUNT_BEFORE(inputs, tick); i < inputs->count; i++)
            TRACK_PUSH(&tail.inputs[player], TRACK_AT(inputs, i));
    }
    for (size_t i = kept_edits; i < timeline->edits.count; i++)
        TRACK_PUSH(&tail.edits, TRACK_AT(&timeline->edits, i));
    return tail;
}

void timeline_splice(Timeline *timeline, int32_t tick, size_t kept_edits, const Timeline *tail)
{
    for (int player = 0; player < SIM_MAX_PLAYERS; player++) {
        InputList *inputs = &timeline->inputs[player];

        inputs->count = COUNT_BEFORE(inputs, tick);
        for (size_t i = 0; i < tail->inputs[player].count; i++)
            TRACK_PUSH(inputs, TRACK_AT(&tail->inputs[player], i));
    }
    timeline->edits.count = kept_edits;
    for (size_t i = 0; i < tail->edits.count; i++)
        TRACK_PUSH(&timeline->edits, TRACK_AT(&tail->edits, i));
    timeline->length = tail->length;
}

Timeline timeline_cut(Timeline *timeline, int32_t tick)
{
    const size_t kept_edits = timeline_edits_before(timeline, tick + 1);
    const Timeline future = timeline_tail(timeline, tick, kept_edits);

    for (int player = 0; player < SIM_MAX_PLAYERS; player++)
        timeline->inputs[player].count = COUNT_BEFORE(&timeline->inputs[player], tick + 1);
    timeline->edits.count = kept_edits;
    timeline->length = tick;
    return future;
}

/* Each of these two gives INT32_MAX if the lists never part. */
static int32_t inputs_parting(const InputList *a, const InputList *b)
{
    SimInput in_a = sim_idle_input(), in_b = in_a;

    for (size_t i = 0, j = 0; i < a->count || j < b->count;) {
        const int32_t tick = MIN(TIMELINE_TICK_AT(a, i), TIMELINE_TICK_AT(b, j));

        while (i < a->count && TRACK_AT(a, i).tick == tick)
            in_a = TRACK_AT(a, i++).input;
        while (j < b->count && TRACK_AT(b, j).tick == tick)
            in_b = TRACK_AT(b, j++).input;
        if (!timeline_same_input(&in_a, &in_b))
            return tick;
    }
    return INT32_MAX;
}

bool timeline_same_edit(const TimedEdit *a, const TimedEdit *b)
{
    char line_a[EDIT_LINE_SIZE], line_b[EDIT_LINE_SIZE];

    edit_format(&a->edit, line_a);
    edit_format(&b->edit, line_b);
    return a->tick == b->tick && strcmp(line_a, line_b) == 0;
}

static int32_t edits_parting(const EditList *a, const EditList *b)
{
    size_t i = 0;

    while (i < a->count && i < b->count && timeline_same_edit(&TRACK_AT(a, i), &TRACK_AT(b, i)))
        i++;
    return MIN(TIMELINE_TICK_AT(a, i), TIMELINE_TICK_AT(b, i));
}

int32_t timeline_parting(const Timeline *a, const Timeline *b)
{
    int32_t first = edits_parting(&a->edits, &b->edits);

    for (int player = 0; player < SIM_MAX_PLAYERS; player++) {
        const int32_t tick = inputs_parting(&a->inputs[player], &b->inputs[player]);

        first = MIN(first, tick);
    }
    return MIN(first, MIN(a->length, b->length) + 1);
}

void timeline_apply_edits(const Timeline *timeline, World *world)
{
    const TimedEdit *entry;

    for (size_t i = 0; (entry = timeline_edit(timeline, world->tick, i)); i++)
        edit_apply(world, &entry->edit);
}

void timeline_play_tick(const Timeline *timeline, World *world)
{
    const SimInput inputs[] = {timeline_input(timeline, 0, world->tick),
                               timeline_input(timeline, 1, world->tick)};

    timeline_apply_edits(timeline, world);
    sim_step(world, inputs);
}
