/* Sorting what the server says, and keeping the link measured. */
#include "remote/uplink.h"

#include <sys/param.h>

#include "remote/far_venue.h"

enum { US_A_MS = 1000, FORGETTING = 8 };

/* For a frame to go with. A ping between two would hold the second's inputs up for a beat. */
enum { PING_WAIT_US = TUNNEL_BEAT_US + 7000 };

void uplink_begin(Uplink *uplink)
{
    uplink->is_up = true;
    uplink->requests = 0;
    uplink->pinged_at = uplink->tunnel.now - TUNNEL_PING_US - PING_WAIT_US;
    if (!uplink->venue && uplink->ticket.is_ticket)
        uplink->ticket.kind = ERRAND_TITLE;
    tunnel_put(&uplink->tunnel, &(Packet){PACKET_ERRAND, .errand = uplink->ticket});
}

static void forget_replay(Uplink *uplink)
{
    run_reader_free(&uplink->replay);
    run_free(uplink->replay.run);
    uplink->replay = (RunReader){.keyframe_bytes = KEYFRAME_BYTES_PLAY};
    uplink->expects_replay = false;
}

void uplink_drop(Uplink *uplink)
{
    uplink->is_up = false;
    uplink->is_stale = true;
    forget_replay(uplink);
    if (uplink->venue)
        far_venue_drop(uplink->venue);
}

void uplink_give_up(Uplink *uplink, const char *why)
{
    uplink->farewell = packet_remark(PACKET_BYE, true, why).remark;
    uplink->is_over = true;
}

void uplink_free(Uplink *uplink)
{
    forget_replay(uplink);
    run_free(uplink->ghost);
    picture_free(&uplink->picture);
}

void uplink_await(Uplink *uplink, Wait *wait)
{
    Tunnel *tunnel = &uplink->tunnel;
    const int64_t due_at = uplink->pinged_at + TUNNEL_PING_US;
    const bool pings = tunnel->now >= due_at + (uplink->is_at_frame ? 0 : PING_WAIT_US);

    if (!uplink->is_up)
        return;
    if (uplink->venue)
        far_venue_tell(uplink->venue, pings, wait);
    if (pings) {
        tunnel_put(tunnel, &(Packet){PACKET_PING, .ping = {(uint32_t)(tunnel->now / US_A_MS),
                                                           uplink->is_touched}});
        uplink->is_touched = false;
        uplink->pinged_at = tunnel->now;
    }
    uplink->is_at_frame = false;
    wait_until(wait, uplink->pinged_at + TUNNEL_PING_US + PING_WAIT_US);
}

/* It follows the slower answers, since an input that is early costs nothing; but not a stall's. */
static void time_round_trip(Uplink *uplink, uint32_t sent_ms)
{
    const int64_t sample = (uint32_t)(uplink->tunnel.now / US_A_MS - sent_ms) * (int64_t)US_A_MS;
    int64_t *estimate = &uplink->round_trip_us;

    if (sample <= TUNNEL_STALL_US || *estimate == 0)
        *estimate =
            MAX(MIN(sample, TUNNEL_STALL_US), *estimate + (sample - *estimate) / FORGETTING);
    else
        *estimate += (TUNNEL_STALL_US - *estimate) / FORGETTING;
}

static void open_page(Uplink *uplink, Page page)
{
    forget_replay(uplink);
    uplink->page = page;
    uplink->expects_replay = page == PAGE_REPLAY;
    uplink->has_page = !uplink->expects_replay;
}

static bool hear_replay(Uplink *uplink, const Record *record, SimError *error)
{
    if (!run_reader_take(&uplink->replay, record, error))
        return false;
    uplink->has_page = record->kind == RECORD_PLAYED;
    uplink->expects_replay = !uplink->has_page;
    return true;
}

/* What is about a run that the player has left may still be on its way. */
static bool hear(Uplink *uplink, const Packet *packet, SimError *error)
{
    switch (packet->kind) {
    case PACKET_PING:
        time_round_trip(uplink, packet->ping.sent_ms);
        return true;
    case PACKET_BYE:
        uplink->farewell = packet->remark;
        return uplink->is_over = true;
    case PACKET_CELLS:
    case PACKET_FRAME:
        picture_take(&uplink->picture, packet);
        uplink->is_stale |= packet->kind == PACKET_FRAME;
        return true;
    case PACKET_OPEN:
        if (!uplink->venue)
            open_page(uplink, packet->page);
        return true;
    case PACKET_NOTICE:
        error_set(&uplink->notice, "%s", packet->remark.text);
        return true;
    case PACKET_TICKET:
        uplink->ticket = packet->errand;
        return uplink->ticket.is_ticket = true;
    case PACKET_RECORD:
        if (uplink->expects_replay)
            return hear_replay(uplink, &packet->record, error);
        /* fall through */
    case PACKET_TURN:
    case PACKET_DIFFERS:
    case PACKET_GHOST:
    case PACKET_EARNINGS:
    case PACKET_TROUBLE:
    case PACKET_GONE:
        return !uplink->venue || far_venue_hear(uplink->venue, packet, error);
    default:
        return error_set(error, "a record is out of place");
    }
}

void uplink_serve(Uplink *uplink)
{
    Packet packet;
    SimError error;

    while (uplink->is_up && !uplink->has_page && !uplink->is_over) {
        const RecordState state = tunnel_take(&uplink->tunnel, &packet, &error);

        if (state == RECORD_PARTIAL)
            break;
        if (state == RECORD_WHOLE && hear(uplink, &packet, &error))
            continue;
        error_locate(&error, "the server is talking nonsense");
        uplink_give_up(uplink, error.text);
    }
    if (uplink->venue)
        uplink->is_stale |= far_venue_settle(uplink->venue);
}
