/* A client and its server in one process, with a link between them whose time is the test's. */
#pragma once

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "remote/uplink.h"
#include "screens/remote/session.h"
#include "screens/screens.h"
#include "tests/unit/dice.h"

enum { MS = 1000, SECOND = 1000 * MS, STEP_US = 11111, STEPS_A_FRAME = 3 };

typedef struct {
    int64_t due_at;
    size_t end; /* in the lane's bytes */
} Parcel;

/* One way of the link. */
typedef struct {
    Buffer bytes;
    LIST(Parcel) parcels;
    size_t delivered;
} Lane;

typedef struct {
    App app;
    Tunnel tunnel; /* the server's */
    Session session;
    bool is_served;

    Uplink uplink;
    Profile profile;
    Venue *venue;
    InputSource hands[SIM_MAX_PLAYERS];

    Lane up, down;
    int64_t now, delay_us, jitter_us, stalled_until;
    uint64_t seed;
} Ends;

static inline void ends_forget_lane(Lane *lane)
{
    free(lane->bytes.items);
    free(lane->parcels.items);
    *lane = (Lane){0};
}

/* The errand is the uplink's ticket. */
static inline void ends_connect(Ends *ends, const Store *disk, const char *name, bool kiosk)
{
    App *app = &ends->app;

    *app = (App){.kiosk = kiosk, .store = *disk, .players = 1};
    settings_reset(&app->settings);
    snprintf(app->settings.name, sizeof app->settings.name, "%s", name);
    host_open(&app->host);
    ends->tunnel = ends->uplink.tunnel = tunnel_open(-1, -1, ends->now);
    session_open(&ends->session, app, &ends->tunnel);
    ends->is_served = true;
    ends->uplink.store = disk;
    ends->uplink.profile = &ends->profile;
    uplink_begin(&ends->uplink);
}

static inline void ends_stop_server(Ends *ends, bool may_return)
{
    if (!ends->is_served)
        return;
    session_close(&ends->session, may_return, NULL);
    host_close(&ends->app.host);
    while (ends->app.faults.count > 0)
        free(ends->app.faults.items[--ends->app.faults.count]);
    app_end(&ends->app);
    ends->is_served = false;
}

/* Whatever is on its way is lost. */
static inline void ends_cut(Ends *ends)
{
    ends_stop_server(ends, true);
    uplink_drop(&ends->uplink);
    tunnel_close(&ends->tunnel);
    tunnel_close(&ends->uplink.tunnel);
    ends_forget_lane(&ends->up);
    ends_forget_lane(&ends->down);
}

static inline void ends_free(Ends *ends)
{
    if (ends->venue)
        ends->venue->kind->close(ends->venue);
    ends_cut(ends);
    uplink_free(&ends->uplink);
    free(ends);
}

static inline void ends_carry(Ends *ends, Lane *lane, Tunnel *from, Tunnel *to)
{
    if (from->out.count && tunnel_is_ready(from)) {
        const int64_t jitter = ends->jitter_us ? dice(&ends->seed, (uint32_t)ends->jitter_us) : 0;

        for (size_t i = 0; i < from->out.count; i++)
            LIST_PUSH(&lane->bytes, from->out.items[i]);
        LIST_PUSH(&lane->parcels, (Parcel){ends->now + ends->delay_us + jitter, lane->bytes.count});
        from->out.count = 0;
        from->sent_at = ends->now;
    }
    for (; lane->delivered < lane->parcels.count && ends->now >= ends->stalled_until &&
           ends->now >= lane->parcels.items[lane->delivered].due_at;
         lane->delivered++) {
        const Parcel *parcel = &lane->parcels.items[lane->delivered];

        for (size_t i = lane->delivered ? parcel[-1].end : 0; i < parcel->end; i++)
            LIST_PUSH(&to->in, lane->bytes.items[i]);
    }
}

/* Its host's sockets are real, and are only ever looked at. */
static inline void ends_turn_server(Ends *ends)
{
    Wait wait = {0};

    ends->app.host.server.accept_at = 0;
    session_await(&ends->session, &wait);
    wait.deadline = 0;
    wait_sleep(&wait);
    if (!session_serve(&ends->session, &wait))
        ends_stop_server(ends, false);
    wait_free(&wait);
}

static inline void ends_turn_client(Ends *ends)
{
    static const Role roles[PAGES] = {[PAGE_JOIN] = ROLE_GUEST, [PAGE_WATCH] = ROLE_WATCHER};
    Uplink *uplink = &ends->uplink;
    Wait wait = {0};

    for (uplink_serve(uplink); uplink->has_page; uplink_serve(uplink)) {
        uplink->has_page = false;
        if (uplink->page >= PAGE_REPLAY)
            continue;
        ends->venue = uplink_open_venue(uplink, roles[uplink->page]);
        if (uplink->page != PAGE_WATCH)
            ends->venue->kind->sit(ends->venue, ends->hands);
        ends->venue->kind->request(ends->venue, (Request){REQUEST_PRESENCE, PRESENCE_PLAYING});
    }
    if (ends->venue && ends->now / STEP_US % STEPS_A_FRAME == 0)
        ends->venue->kind->advance(ends->venue, STEPS_A_FRAME * STEP_US + 1);
    uplink_await(uplink, &wait);
    wait_free(&wait);
}

static inline void ends_step(Ends *ends)
{
    ends->tunnel.now = ends->uplink.tunnel.now = ends->now += STEP_US;
    ends_turn_client(ends);
    ends_carry(ends, &ends->up, &ends->uplink.tunnel, &ends->tunnel);
    if (ends->is_served)
        ends_turn_server(ends);
    ends_carry(ends, &ends->down, &ends->tunnel, &ends->uplink.tunnel);
}

static inline Run *ends_servers_run(const Ends *ends)
{
    return ends->session.seat.venue->run;
}

static inline void ends_ask(const Ends *ends, RequestKind kind, int value)
{
    ends->venue->kind->request(ends->venue, (Request){(uint8_t)kind, (uint8_t)value});
}
