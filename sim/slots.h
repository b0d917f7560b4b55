/* Which slots of a pool are active, as bits, so that a scan costs what is in use. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { SLOT_WORDS = 6, MAX_SLOTS = SLOT_WORDS * 64, NO_SLOT = -1 };

typedef struct {
    uint64_t words[SLOT_WORDS];
} SlotSet;

/* Visits active slots upwards. One that becomes active ahead of the scan is visited too. */
#define FOR_EACH_SLOT(slot, set) \
    for (int slot = slots_next((set), 0); (slot) != NO_SLOT; (slot) = slots_next((set), (slot) + 1))

static inline bool slots_has(const SlotSet *set, int slot)
{
    return set->words[(unsigned)slot / 64] >> (unsigned)slot % 64 & 1;
}

static inline void slots_add(SlotSet *set, int slot)
{
    set->words[(unsigned)slot / 64] |= UINT64_C(1) << (unsigned)slot % 64;
}

static inline void slots_remove(SlotSet *set, int slot)
{
    set->words[(unsigned)slot / 64] &= ~(UINT64_C(1) << (unsigned)slot % 64);
}

/* The first active slot at or after `from`, or NO_SLOT. */
static inline int slots_next(const SlotSet *set, int from)
{
    unsigned word = (unsigned)from / 64;

    if (word >= SLOT_WORDS)
        return NO_SLOT;

    const uint64_t rest = set->words[word] >> (unsigned)from % 64;

    if (rest)
        return from + __builtin_ctzll(rest);
    while (++word < SLOT_WORDS) {
        if (set->words[word])
            return (int)word * 64 + __builtin_ctzll(set->words[word]);
    }
    return NO_SLOT;
}

/* The first free slot of a pool of `capacity`, or NO_SLOT. */
static inline int slots_first_free(const SlotSet *set, int capacity)
{
    for (int word = 0; word * 64 < capacity; word++) {
        if (~set->words[word]) {
            const int slot = word * 64 + __builtin_ctzll(~set->words[word]);

            return slot < capacity ? slot : NO_SLOT;
        }
    }
    return NO_SLOT;
}

/* One past the last active slot. */
static inline int slots_end(const SlotSet *set)
{
    for (int word = SLOT_WORDS - 1; word >= 0; word--) {
        if (set->words[word])
            return word * 64 + 64 - __builtin_clzll(set->words[word]);
    }
    return 0;
}

static inline bool slots_empty(const SlotSet *set)
{
    uint64_t any = 0;

#pragma GCC unroll 6
    for (int word = 0; word < SLOT_WORDS; word++)
        any |= set->words[word];
    return !any;
}
