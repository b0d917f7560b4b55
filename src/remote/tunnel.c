/* The bytes that wait on either side of a link, and the pace at which they go. */
#include "remote/tunnel.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <unistd.h>

enum {
    READ_BYTES = 64 << 10,
    US_A_BYTE = 4,            /* 250 kB a second, a hundred times what play takes... */
    MOST_AHEAD_US = 48000000, /* ...and 12 MB at once, which is hours of a run */
    US_A_WISH = 500,          /* what is not part of a run may set the other end to work */
    MOST_UNSENT = 32 << 20,
};

Tunnel tunnel_open(int from, int to, int64_t now)
{
    return (Tunnel){from, to, .now = now, .heard_at = now, .sent_at = now - TUNNEL_BEAT_US};
}

void tunnel_close(Tunnel *tunnel)
{
    if (tunnel->from >= 0)
        close(tunnel->from);
    if (tunnel->to >= 0)
        close(tunnel->to);
    free(tunnel->in.items);
    free(tunnel->out.items);
    *tunnel = (Tunnel){-1, -1, .ended = true, .now = tunnel->now};
}

/* One who reads nothing, and goes on asking, is taken to have gone. */
void tunnel_put(Tunnel *tunnel, const Packet *packet)
{
    tunnel->ended |= tunnel->out.count > MOST_UNSENT;
    if (!tunnel->ended)
        packet_write(&tunnel->out, &tunnel->said, packet);
}

void tunnel_put_remark(Tunnel *tunnel, PacketKind kind, bool is_fault, const char *text)
{
    const Packet packet = packet_remark(kind, is_fault, text);

    tunnel_put(tunnel, &packet);
}

void tunnel_put_record(Tunnel *tunnel, const Record *record)
{
    tunnel_put(tunnel, &(Packet){PACKET_RECORD, .record = *record});
}

void tunnel_put_run(Tunnel *tunnel, RunWriter *writer, const Run *run)
{
    Buffer records = {0};
    Record record;

    run_writer_write(writer, run, MAX_TICKS, &records);
    for (size_t at = 0; record_read(&records, &at, &record, NULL) == RECORD_WHOLE;) {
        if (record.kind != RECORD_CHECKSUM)
            tunnel_put_record(tunnel, &record);
    }
    free(records.items);
}

bool tunnel_is_ready(const Tunnel *tunnel)
{
    return !tunnel->is_full && tunnel->now >= tunnel->sent_at + TUNNEL_BEAT_US;
}

static void drop_front(Buffer *buffer, size_t count)
{
    buffer->count -= count;
    if (count)
        memmove(buffer->items, buffer->items + count, buffer->count);
}

static bool must_wait(void)
{
    return errno == EAGAIN || errno == EINTR;
}

/* A failure is left for reading to find, since the other end's last words may say why. */
void tunnel_flush(Tunnel *tunnel)
{
    Buffer *out = &tunnel->out;

    if (out->count == 0)
        return;

    const ssize_t sent = write(tunnel->to, out->items, out->count);

    drop_front(out, sent >= 0 ? (size_t)sent : must_wait() ? 0 : out->count);
    tunnel->is_full = out->count > 0;
    tunnel->sent_at = tunnel->now;
}

void tunnel_await(Tunnel *tunnel, Wait *wait)
{
    if (tunnel->ended)
        return;
    if (tunnel->is_full || tunnel_is_ready(tunnel))
        tunnel_flush(tunnel);
    wait_for(wait, tunnel->from, POLLIN);
    if (tunnel->is_full)
        wait_for(wait, tunnel->to, POLLOUT);
    else if (tunnel->out.count)
        wait_until(wait, tunnel->sent_at + TUNNEL_BEAT_US);
}

void tunnel_serve(Tunnel *tunnel, const Wait *wait)
{
    Buffer *in = &tunnel->in;

    if (tunnel->ended || !wait_result(wait, tunnel->from))
        return;
    drop_front(in, tunnel->taken);
    tunnel->taken = 0;
    LIST_RESERVE(in, in->count + READ_BYTES);

    const ssize_t length = read(tunnel->from, in->items + in->count, READ_BYTES);

    if (length > 0)
        in->count += (size_t)length;
    else
        tunnel->ended = length == 0 || !must_wait();
}

static bool is_bulk(const Packet *packet)
{
    return packet->kind == PACKET_CELLS ||
           (packet->kind == PACKET_RECORD &&
            (packet->record.kind == RECORD_INPUT || packet->record.kind == RECORD_EDIT));
}

RecordState tunnel_take(Tunnel *tunnel, Packet *packet, SimError *error)
{
    const size_t before = tunnel->taken;
    const RecordState state = packet_read(&tunnel->in, &tunnel->taken, &tunnel->heard, packet);

    if (state == RECORD_BAD)
        error_set(error, "a record is malformed, or holds a value that is out of range");
    if (state != RECORD_WHOLE)
        return state;
    tunnel->heard_at = tunnel->now;
    tunnel->busy_until = MAX(tunnel->busy_until, tunnel->now) +
                         (int64_t)(tunnel->taken - before) * US_A_BYTE +
                         (is_bulk(packet) ? 0 : US_A_WISH);
    if (tunnel->busy_until <= tunnel->now + MOST_AHEAD_US)
        return RECORD_WHOLE;
    error_set(error, "far more is coming than any game needs");
    return RECORD_BAD;
}

bool tunnel_is_silent(const Tunnel *tunnel, int64_t span_us)
{
    return tunnel->now >= tunnel->heard_at + span_us;
}
