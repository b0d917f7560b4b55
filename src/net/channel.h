/* Records over a socket, in both directions, without ever blocking. */
#pragma once

#include "base/wait.h"
#include "wire/record.h"

/* Set `fd`; the rest starts as zero. */
typedef struct {
    int fd;
    Buffer in, out;
    size_t taken; /* of `in` */
    bool ended;   /* the other end has closed, though records may be left to take */
} Channel;

void channel_close(Channel *channel);

void channel_put(Channel *channel, const Record *record);

/* Sends as much as the socket takes. */
void channel_flush(Channel *channel);

/* Flushes, and asks to be woken when there is more to read or room to send. */
void channel_await(Channel *channel, Wait *wait);

/* Reads up to `most` bytes, and returns how many came. It ends the life of any record taken. */
size_t channel_fill(Channel *channel, size_t most);

RecordState channel_take(Channel *channel, Record *record, SimError *error);
