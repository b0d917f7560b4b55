/* A few words that all but prove two worlds alike. A recording carries them for every second. */
#pragma once

#include "sim/fields/fields.h"

enum { FIRST_DIGEST = GROUP_PLAYER, DIGESTS = GROUP_BONUSES - GROUP_PLAYER + 1 };

typedef struct {
    uint32_t rng_calls, rng_state, command_hash;
    uint32_t digests[DIGESTS];
} Checksum;

Checksum checksum_of(const World *world);

/* The CRC-32 of a group's active slots, as crimson-capture(5) defines it. */
uint32_t checksum_digest(const World *world, GroupId id);
