/* A socket, and the bytes that wait on either side of it. */
#include "net/channel.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

void channel_close(Channel *channel)
{
    if (channel->fd >= 0)
        close(channel->fd);
    free(channel->in.items);
    free(channel->out.items);
    *channel = (Channel){.fd = -1, .ended = true};
}

void channel_put(Channel *channel, const Record *record)
{
    record_write(&channel->out, record);
}

static void drop_front(Buffer *buffer, size_t count)
{
    buffer->count -= count;
    if (count)
        memmove(buffer->items, buffer->items + count, buffer->count);
}

static bool must_wait(void)
{
    return errno == EAGAIN || errno == EINTR || errno == ENOBUFS;
}

/* A failure is left for reading to find, since the other end's last words may say why. */
void channel_flush(Channel *channel)
{
    Buffer *out = &channel->out;
    const ssize_t sent = out->count ? send(channel->fd, out->items, out->count, MSG_NOSIGNAL) : 0;

    drop_front(out, sent >= 0 ? (size_t)sent : must_wait() ? 0 : out->count);
}

void channel_await(Channel *channel, Wait *wait)
{
    if (channel->ended)
        return;
    channel_flush(channel);
    wait_for(wait, channel->fd, channel->out.count ? POLLIN | POLLOUT : POLLIN);
}

size_t channel_fill(Channel *channel, size_t most)
{
    Buffer *in = &channel->in;

    drop_front(in, channel->taken);
    channel->taken = 0;
    LIST_RESERVE(in, in->count + most);

    const ssize_t length = read(channel->fd, in->items + in->count, most);

    if (length <= 0) {
        channel->ended |= length == 0 || !must_wait();
        return 0;
    }
    in->count += (size_t)length;
    return (size_t)length;
}

RecordState channel_take(Channel *channel, Record *record, SimError *error)
{
    return record_read(&channel->in, &channel->taken, record, error);
}
