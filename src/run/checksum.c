/* Digests of a world. */
#include "run/checksum.h"

#include <zlib.h>

enum { MAX_DIGEST_FIELDS = 18 };

static uint8_t *put_little_endian(uint8_t *at, uint32_t word)
{
    for (int shift = 0; shift < 32; shift += 8)
        *at++ = (uint8_t)(word >> shift);
    return at;
}

uint32_t checksum_digest(const World *world, GroupId id)
{
    const Group *group = &field_groups[id];
    int fields[MAX_DIGEST_FIELDS] = {0}, field_count = 0;
    uint8_t bytes[sizeof(uint32_t) * MAX_SLOTS * MAX_DIGEST_FIELDS], *end = bytes;

    for (int field = 0; field < group->field_count; field++) {
        if (group->fields[field].digest > 0) {
            fields[group->fields[field].digest - 1] = field;
            field_count++;
        }
    }
    for (int slot = 0; slot < group->slots; slot++) {
        if (!group_slot_active(world, id, slot))
            continue;
        for (int i = 0; i < field_count; i++)
            end = put_little_endian(end, field_bits(world, field_ref(id, fields[i], slot)));
    }
    return end > bytes ? (uint32_t)crc32_z(0, bytes, (size_t)(end - bytes)) : 0;
}

Checksum checksum_of(const World *world)
{
    Checksum checksum = {world->rng_calls, world->rng_state, world->command_hash, {0}};

    for (int i = 0; i < DIGESTS; i++)
        checksum.digests[i] = checksum_digest(world, FIRST_DIGEST + i);
    return checksum;
}
