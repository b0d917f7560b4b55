/*
 * A growing array that also takes an item in the middle without moving all that follow: a tiered
 * vector. Its slots are cut into tiers, and each tier is a ring. To make room, every later tier is
 * turned by one and takes the last item of the tier before.
 */
#pragma once

#include <stdint.h>

#include "base/memory.h"

/* Moving the items of one tier costs about as much as turning all the tiers of the longest run. */
enum { TRACK_TIER = 8192 };

typedef struct {
    char *slots;
    size_t count, capacity;
    LIST(uint16_t) turns; /* of the first tiers; the rest have never been turned */
} Track;

/* All zero is empty. Lower `count` to drop the last items. */
#define TRACK(Type)       \
    union {               \
        Track any;        \
        struct {          \
            Type *slots;  \
            size_t count; \
        };                \
    }

#define TRACK_AT(track, index) (track)->slots[track_slot(&(track)->any, (index))]

/* Puts `added` items, for the caller to set, in the place of the `removed` ones from `place` on. */
#define TRACK_SPLICE(track, place, removed, added) \
    track_splice(&(track)->any, sizeof *(track)->slots, (place), (removed), (added))

#define TRACK_PUSH(track, ...)                                                                \
    ((track)->slots = memory_grow((track)->slots, &(track)->any.capacity, (track)->count + 1, \
                                  sizeof *(track)->slots),                                    \
     TRACK_AT((track), (track)->count) = (__VA_ARGS__), (track)->count++)

#define TRACK_FREE(track) track_free(&(track)->any)

static inline size_t track_slot(const Track *track, size_t index)
{
    const size_t tier = index / TRACK_TIER;

    return tier < track->turns.count
               ? tier * TRACK_TIER + (index + track->turns.items[tier]) % TRACK_TIER
               : index;
}

void track_splice(Track *track, size_t item_size, size_t place, size_t removed, size_t added);
void track_free(Track *track);
