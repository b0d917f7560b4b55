/* Packets over a pair of descriptors, without ever blocking, and no more of them than is fair. */
#pragma once

#include "base/wait.h"
#include "remote/packet.h"
#include "wire/run_writer.h"

enum {
    /* SSH adds some forty bytes to every write, so the packets of a frame share one. */
    TUNNEL_BEAT_US = 33000,
    TUNNEL_PING_US = 180000,
    TUNNEL_STALL_US = 500000, /* of silence, which holds a run for two */
    TUNNEL_DEAD_US = 20000000,
};

typedef struct {
    int from, to; /* or -1, for an owner that moves the bytes of `in` and `out` itself */
    Buffer in, out;
    size_t taken; /* of `in` */
    PacketContext heard, said;
    bool ended;   /* the other end has closed, though packets may be left to take */
    bool is_full; /* it has not taken all that was last sent */

    int64_t now; /* the time, for whoever speaks through the tunnel */
    int64_t heard_at, sent_at;
    int64_t busy_until; /* when all that has come would have, at the fastest rate that is fair */
} Tunnel;

Tunnel tunnel_open(int from, int to, int64_t now);
void tunnel_close(Tunnel *tunnel);

void tunnel_put(Tunnel *tunnel, const Packet *packet);
void tunnel_put_record(Tunnel *tunnel, const Record *record);
void tunnel_put_remark(Tunnel *tunnel, PacketKind kind, bool is_fault, const char *text);

/* Puts all that the writer's reader lacks of the run, as one stretch. Checksums are an Audit's. */
void tunnel_put_run(Tunnel *tunnel, RunWriter *writer, const Run *run);

/* Whether what is put now will go at once. */
bool tunnel_is_ready(const Tunnel *tunnel);

/* Sends as much as is taken, whatever the beat. */
void tunnel_flush(Tunnel *tunnel);

/* Before a poll, sends what is due; and after it, reads what has come. */
void tunnel_await(Tunnel *tunnel, Wait *wait);
void tunnel_serve(Tunnel *tunnel, const Wait *wait);

/* The next packet, good until more is read. A flood is as bad as nonsense. */
RecordState tunnel_take(Tunnel *tunnel, Packet *packet, SimError *error);

/* Whether nothing has come for this long. */
bool tunnel_is_silent(const Tunnel *tunnel, int64_t span_us);
