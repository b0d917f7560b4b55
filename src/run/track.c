/* Moving the tail of a track, by turning its tiers. */
#include "run/track.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

/* The items that are to be from `first` to before `end` are now `by` places away. */
typedef struct {
    Track *track;
    size_t item_size;
    size_t first, end, by;
} Move;

static size_t tier_start(size_t index)
{
    return index - index % TRACK_TIER;
}

/* How many items lie side by side in memory, from this one on; and up to this one. */
static size_t stretch_from(const Track *track, size_t index)
{
    return TRACK_TIER - MAX(index % TRACK_TIER, track_slot(track, index) % TRACK_TIER);
}

static size_t stretch_to(const Track *track, size_t index)
{
    return 1 + MIN(index % TRACK_TIER, track_slot(track, index) % TRACK_TIER);
}

static void copy(const Move *move, size_t to, size_t from, size_t count)
{
    const Track *track = move->track;

    memmove(track->slots + track_slot(track, to) * move->item_size,
            track->slots + track_slot(track, from) * move->item_size, count * move->item_size);
}

/* Turns the tier that begins at `start`, unless it has items that stay or would keep none. */
static bool turn(const Move *move, size_t start, size_t turns)
{
    Track *track = move->track;
    const size_t tier = start / TRACK_TIER;

    if (start < move->first || start + move->by >= move->end || move->by >= TRACK_TIER)
        return false;
    track->slots = memory_grow(track->slots, &track->capacity, start + TRACK_TIER, move->item_size);
    while (track->turns.count <= tier)
        LIST_PUSH(&track->turns, 0);
    track->turns.items[tier] = (uint16_t)((track->turns.items[tier] + turns) % TRACK_TIER);
    return true;
}

static void move_later(const Move *move)
{
    const size_t by = move->by;

    for (size_t to = move->end; to > move->first;) {
        const size_t start = tier_start(to - 1), stop = MAX(start, move->first);

        if (turn(move, start, TRACK_TIER - by))
            to = start + by;
        for (size_t count; to > stop; to -= count) {
            count = MIN(stretch_to(move->track, to - 1), stretch_to(move->track, to - 1 - by));
            count = MIN(count, to - stop);
            copy(move, to - count, to - count - by, count);
        }
    }
}

static void move_earlier(const Move *move)
{
    const size_t by = move->by;

    for (size_t to = move->first; to < move->end;) {
        const size_t start = tier_start(to), stop = MIN(start + TRACK_TIER, move->end);

        if (turn(move, start, by))
            to = start + TRACK_TIER - by;
        for (size_t count; to < stop; to += count) {
            count = MIN(stretch_from(move->track, to), stretch_from(move->track, to + by));
            count = MIN(count, stop - to);
            copy(move, to, to + by, count);
        }
    }
}

void track_splice(Track *track, size_t item_size, size_t place, size_t removed, size_t added)
{
    const size_t end = track->count - removed + added;

    track->slots = memory_grow(track->slots, &track->capacity, end, item_size);
    if (added > removed)
        move_later(&(Move){track, item_size, place + added, end, added - removed});
    else if (added < removed)
        move_earlier(&(Move){track, item_size, place + added, end, removed - added});
    track->count = end;
}

void track_free(Track *track)
{
    free(track->slots);
    free(track->turns.items);
}
