/* Taking inputs, edits, ticks and keys out of a timeline. */
#include "lab/shrink/reduction.h"

#include <sys/param.h>

enum { KEY_BITS = 7 };

_Static_assert(SIM_KEY_CHEAT == 1 << (KEY_BITS - 1), "every key can be let go");

/* Takes those of the places `from` to before `to` that a list has. */
#define ERASE(list, from, to) erase(&(list)->any, sizeof *(list)->slots, (from), (to))

static void erase(Track *track, size_t item_size, size_t from, size_t to)
{
    to = MIN(to, track->count);
    if (from < to)
        track_splice(track, item_size, from, to - from, 0);
}

static size_t pieces(size_t extent, size_t size)
{
    return (extent + size - 1) / size;
}

static size_t ticks(const Timeline *timeline)
{
    return (size_t)timeline->length;
}

void reduction_end_at(Timeline *timeline, int32_t tick)
{
    Timeline rest = timeline_cut(timeline, tick);

    timeline_free(&rest);
}

static size_t end_places(const Timeline *timeline, size_t size)
{
    return size <= ticks(timeline);
}

static bool drop_end(Timeline *timeline, size_t size, size_t place)
{
    (void)place;
    reduction_end_at(timeline, timeline->length - (int32_t)size);
    return true;
}

size_t reduction_inputs(const Timeline *timeline)
{
    return timeline->inputs[0].count + timeline->inputs[1].count;
}

static size_t input_places(const Timeline *timeline, size_t size)
{
    return pieces(reduction_inputs(timeline), size);
}

/* Player two's are counted after player one's. */
static bool drop_inputs(Timeline *timeline, size_t size, size_t place)
{
    const size_t from = place * size, to = from + size, firsts = timeline->inputs[0].count;

    ERASE(&timeline->inputs[0], from, to);
    ERASE(&timeline->inputs[1], from - MIN(from, firsts), to - MIN(to, firsts));
    return true;
}

static size_t edits(const Timeline *timeline)
{
    return timeline->edits.count;
}

static size_t edit_places(const Timeline *timeline, size_t size)
{
    return pieces(edits(timeline), size);
}

static bool drop_edits(Timeline *timeline, size_t size, size_t place)
{
    ERASE(&timeline->edits, place * size, (place + 1) * size);
    return true;
}

/* The last tick up to `limit` that has an input or an edit, or 0. */
static int32_t last_entry(const Timeline *timeline, int32_t limit)
{
    const size_t before = timeline_edits_before(timeline, limit + 1);
    int32_t last = before > 0 ? TRACK_AT(&timeline->edits, before - 1).tick : 0;

    for (int player = 0; player < SIM_MAX_PLAYERS; player++) {
        const InputList *inputs = &timeline->inputs[player];

        for (size_t i = 0; i < inputs->count && TRACK_AT(inputs, i).tick <= limit; i++)
            last = MAX(last, TRACK_AT(inputs, i).tick);
    }
    return last;
}

static int32_t moved_tick(int32_t tick, int32_t from, int32_t to)
{
    return tick <= from ? tick : MAX(from, tick - (to - from));
}

/* What happened within the stretch now happens where it began, and the last input there holds. */
static void close_up(Timeline *timeline, int32_t from, int32_t to)
{
    for (size_t i = 0; i < timeline->edits.count; i++)
        TRACK_AT(&timeline->edits, i).tick =
            moved_tick(TRACK_AT(&timeline->edits, i).tick, from, to);
    for (int player = 0; player < SIM_MAX_PLAYERS; player++) {
        InputList *inputs = &timeline->inputs[player];
        size_t kept = 0;

        for (size_t i = 0; i < inputs->count; i++) {
            TimedInput entry = TRACK_AT(inputs, i);

            entry.tick = moved_tick(entry.tick, from, to);
            kept -= kept > 0 && TRACK_AT(inputs, kept - 1).tick == entry.tick;
            TRACK_AT(inputs, kept++) = entry;
        }
        inputs->count = kept;
    }
    timeline->length -= to - from;
}

static size_t time_places(const Timeline *timeline, size_t size)
{
    return pieces(ticks(timeline), size);
}

/* Ticks in which nothing changes are all alike, so only those just before an entry are tried. */
static bool drop_time(Timeline *timeline, size_t size, size_t place)
{
    const int32_t start = (int32_t)(place * size);
    const int32_t to = last_entry(timeline, start + (int32_t)size);

    if (to <= start)
        return false;
    close_up(timeline, MAX(0, to - (int32_t)size), to);
    return true;
}

static size_t one_key(const Timeline *timeline)
{
    return reduction_inputs(timeline) > 0;
}

static size_t key_places(const Timeline *timeline, size_t size)
{
    (void)size;
    return reduction_inputs(timeline) * KEY_BITS;
}

static bool let_go(Timeline *timeline, size_t size, size_t place)
{
    const size_t index = place / KEY_BITS, firsts = timeline->inputs[0].count;
    SimInput *input = index < firsts ? &TRACK_AT(&timeline->inputs[0], index).input
                                     : &TRACK_AT(&timeline->inputs[1], index - firsts).input;
    const uint8_t key = input->keys & 1U << place % KEY_BITS;

    (void)size;
    input->keys ^= key;
    return key != 0;
}

typedef enum {
    PLAIN_MODE,
    PLAIN_PLAYERS,
    PLAIN_HARDCORE,
    PLAIN_RETRIES,
    PLAIN_UNLOCKS,
    PLAIN_SEED,
    PLAIN_SETTINGS
} PlainSetting;

static size_t just_one(const Timeline *timeline)
{
    (void)timeline;
    return 1;
}

static size_t setting_places(const Timeline *timeline, size_t size)
{
    (void)timeline, (void)size;
    return PLAIN_SETTINGS;
}

static bool reset(int32_t *setting, int32_t usual)
{
    const bool changes = *setting != usual;

    *setting = usual;
    return changes;
}

static bool reset_setting(Timeline *timeline, size_t size, size_t place)
{
    const SimSettings usual = sim_default_settings(SIM_SURVIVAL), was = timeline->settings;
    SimSettings *settings = &timeline->settings;

    (void)size;
    switch ((PlainSetting)place) {
    case PLAIN_MODE:
        settings->mode = usual.mode;
        settings->quest = usual.quest;
        return was.mode != usual.mode;
    case PLAIN_PLAYERS:
        timeline->inputs[1].count = 0;
        return reset(&settings->players, usual.players);
    case PLAIN_HARDCORE:
        settings->hardcore = false;
        return was.hardcore;
    case PLAIN_RETRIES:
        return reset(&settings->retries, usual.retries);
    case PLAIN_UNLOCKS:
        settings->unlocked_hardcore = usual.unlocked_hardcore;
        return reset(&settings->unlocked, usual.unlocked) ||
               was.unlocked_hardcore != usual.unlocked_hardcore;
    default:
        settings->seed = usual.seed;
        return was.seed != usual.seed;
    }
}

static bool reset_id(Timeline *timeline, size_t size, size_t place)
{
    Edit *edit = &TRACK_AT(&timeline->edits, place).edit;

    (void)size;
    if (edit->kind == EDIT_GIVE)
        return reset(&edit->id, PLAIN_WEAPON);
    return edit->kind == EDIT_SPAWN && reset(&edit->id, PLAIN_TEMPLATE);
}

const Reduction reductions[] = {
    [REDUCE_END] = {ticks, end_places, drop_end},
    [REDUCE_TIME] = {ticks, time_places, drop_time},
    [REDUCE_INPUTS] = {reduction_inputs, input_places, drop_inputs},
    [REDUCE_EDITS] = {edits, edit_places, drop_edits},
    [REDUCE_KEYS] = {one_key, key_places, let_go},
    [REDUCE_SETTINGS] = {just_one, setting_places, reset_setting},
    [REDUCE_IDS] = {just_one, edit_places, reset_id},
};
