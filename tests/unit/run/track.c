/* A track holds what a plain array would, whatever is done to it. */
#include "run/track.h"

#include <string.h>

#include "tests/unit/dice.h"
#include "tests/unit/unit.h"

enum { MOST = 8 * TRACK_TIER };

typedef struct {
    TRACK(int32_t) track;
    int32_t array[2 * MOST];
    size_t count;
    int32_t next;
} Twins;

static void splice(Twins *twins, size_t place, size_t removed, size_t added)
{
    int32_t *at = twins->array + place;

    TRACK_SPLICE(&twins->track, place, removed, added);
    memmove(at + added, at + removed, (twins->count - place - removed) * sizeof *at);
    twins->count += added - removed;
    for (size_t i = 0; i < added; i++)
        TRACK_AT(&twins->track, place + i) = at[i] = ++twins->next;
}

/* Mostly a few, but often about a whole number of tiers. */
static size_t some(uint64_t *state)
{
    return dice(state, 4) ? dice(state, 4) : dice(state, 3) * TRACK_TIER + dice(state, 3);
}

static void change(Twins *twins, uint64_t *state)
{
    const size_t anywhere = dice(state, (uint32_t)twins->count + 1);
    const size_t place = dice(state, 4) ? anywhere : anywhere - anywhere % TRACK_TIER;
    const size_t wanted = dice(state, 8) ? some(state) : dice(state, TRACK_TIER);
    const size_t removed = wanted < twins->count - place ? wanted : twins->count - place;

    if (twins->count > MOST)
        twins->track.count = twins->count = place;
    else if (dice(state, 8))
        splice(twins, place, removed, dice(state, 8) ? some(state) : dice(state, 2 * TRACK_TIER));
    else
        TRACK_PUSH(&twins->track, twins->array[twins->count++] = ++twins->next);
}

static void holds_what_an_array_would(void **unused)
{
    static Twins twins;
    uint64_t state = 1;

    (void)unused;
    for (int round = 0; round < 1500; round++) {
        size_t same = 0;

        change(&twins, &state);
        while (same < twins.count && TRACK_AT(&twins.track, same) == twins.array[same])
            same++;
        assert_int_equal(same, twins.count);
        assert_int_equal(twins.track.count, twins.count);
    }
    TRACK_FREE(&twins.track);
}

static void an_item_at_the_front_moves_one_in_each_later_tier(void **unused)
{
    static Twins twins;
    static int32_t before[MOST];
    size_t moved = 0;

    (void)unused;
    splice(&twins, 0, 0, MOST - 1);
    memcpy(before, twins.track.slots, (MOST - 1) * sizeof *before);
    splice(&twins, 0, 0, 1);
    for (size_t slot = TRACK_TIER; slot < MOST; slot++)
        moved += twins.track.slots[slot] != before[slot];
    assert_int_equal(moved, MOST / TRACK_TIER - 1);
    TRACK_FREE(&twins.track);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(holds_what_an_array_would),
        cmocka_unit_test(an_item_at_the_front_moves_one_in_each_later_tier),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
