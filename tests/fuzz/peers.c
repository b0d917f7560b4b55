/*
 * Fuzzes all that reads records: a host, from a caller of each role; a follower; and both ends of
 * `connect`. The input is a byte for who speaks, then pieces as kind, length and bytes. A record
 * gets its checksum here. Over a link, a piece of kind 0 is packets as they are.
 */
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>
#include <zlib.h>

#include "match/host.h"
#include "net/follower.h"
#include "tests/unit/remote/ends.h"

enum { HORIZON = 100, FRAME_US = 33334 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void put_framed(Buffer *bytes, uint8_t kind, const uint8_t *fields, uint8_t length)
{
    const size_t start = bytes->count;

    for (int i = 0; i < 4 + length; i++)
        LIST_PUSH(bytes, i == 0 ? kind : i == 1 ? length : i < 4 ? 0 : fields[i - 4]);

    const uLong crc = crc32_z(0, bytes->items + start, bytes->count - start);

    for (int i = 0; i < 4; i++)
        LIST_PUSH(bytes, (uint8_t)(crc >> 8 * i));
}

/* A far tick is left out, since playing up to it is slow and finds nothing. */
static void put_input(Buffer *bytes, const uint8_t *data, size_t size)
{
    size_t at = 0;

    for (; at + 2 <= size && at + 2 + data[at + 1] <= size; at += 2 + data[at + 1]) {
        const size_t start = bytes->count;
        Record record;

        put_framed(bytes, data[at], data + at + 2, data[at + 1]);
        if (record_read(bytes, &(size_t){start}, &record, NULL) == RECORD_WHOLE &&
            record.tick > HORIZON)
            bytes->count = start;
    }
    while (at < size)
        LIST_PUSH(bytes, data[at++]);
}

static void turn(Host *host)
{
    Wait wait = {0};

    host->server.accept_at = 0;
    host_await(host, &wait);
    wait.deadline = 0;
    wait_sleep(&wait);
    host_serve(host, &wait);
    host_advance(host, FRAME_US);
    wait_free(&wait);
}

/* Nobody but a debugger may leave a mark on the run. */
static void speak_to_host(Role role, const uint8_t *data, size_t size)
{
    static const Store store = {.guest = true};
    RunPlan request = {sim_default_settings(SIM_SURVIVAL), .keep_seed = true, .invites = true};
    const Record hello = record_hello(role, "bob");
    Profile profile = {0};
    Attempt attempt;
    Host host;

    request.settings.players = 2;
    host_open(&host);
    if (!host_listen_at(&host, phrase("/tmp/crimson-fuzz-%d", (int)getpid()).text, NULL))
        abort();
    attempt_begin(&attempt, (Owner){&store, &profile, .name = "ann"}, &request);
    host_take(&host, &attempt, (InputSource[SIM_MAX_PLAYERS]){0});

    Channel caller = {.fd = address_connect(&host.server.path)};

    if (role != ROLE_HOST)
        channel_put(&caller, &hello);
    put_input(&caller.out, data, size);
    channel_flush(&caller);
    for (int i = 0; i < 3; i++)
        turn(&host);
    if ((role == ROLE_WATCHER || role == ROLE_GUEST) &&
        run_timeline(match_run(attempt.match))->assisted)
        abort();
    channel_close(&caller);
    host_release(&host, &attempt);
    host_close(&host);
    run_free(match_close(attempt.match));
}

static void speak_to_follower(const uint8_t *data, size_t size)
{
    const Record hello = record_hello(ROLE_HOST, "");
    Follower follower;
    int pair[2];

    if (socketpair(AF_UNIX, SOCK_STREAM, 0, pair) != 0)
        abort();

    Channel host = {.fd = pair[0]};

    channel_put(&host, &hello);
    channel_put(&host,
                &(Record){RECORD_RUN, .run = {sim_default_settings(SIM_RUSH), RULES_NEWEST}});
    put_input(&host.out, data, size);
    channel_flush(&host);
    follower_begin(&follower, pair[1], ROLE_WATCHER, "cy", KEYFRAME_BYTES_PLAY);
    follower_listen(&follower, 0);
    if (follower.reader.run)
        follower_catch_up(&follower, run_timeline(follower.reader.run)->length, NULL);
    follower_close(&follower);
    channel_close(&host);
}

/* Stops before a far tick, as put_input() leaves one out. */
static void put_packets(Tunnel *tunnel, const uint8_t *data, size_t size)
{
    Buffer *out = &tunnel->out;
    size_t checked = out->count;
    Packet packet;

    for (size_t at = 0; at + 2 <= size && at + 2 + data[at + 1] <= size; at += 2 + data[at + 1]) {
        if (data[at]) {
            LIST_PUSH(out, PACKET_RECORD);
            put_framed(out, data[at], data + at + 2, data[at + 1]);
        }
        for (int i = 0; !data[at] && i < data[at + 1]; i++)
            LIST_PUSH(out, data[at + 2 + i]);
    }
    for (size_t next = checked; packet_read(out, &next, &tunnel->said, &packet) == RECORD_WHOLE;
         checked = next) {
        if (packet.kind == PACKET_RECORD && packet.record.tick > HORIZON) {
            out->count = checked;
            break;
        }
    }
}

static SimInput idle_hands(void *source, const World *world, int player)
{
    (void)source, (void)world, (void)player;
    return sim_idle_input();
}

static void step(Ends *ends, int steps)
{
    while (steps-- > 0)
        ends_step(ends);
}

enum { BY_SERVER = 1, IN_A_RUN = 2, WITH_TWO = 4, IN_A_KIOSK = 8 };

/* An honest pair gets as far as `scene` says, and then one of them says anything. */
static void speak_over_link(unsigned scene, const uint8_t *data, size_t size)
{
    static const Store store = {.guest = true};
    Ends *ends = memory_zeroed(sizeof *ends);
    Errand *errand = &ends->uplink.ticket;

    *errand = (Errand){scene & IN_A_RUN ? ERRAND_PLAY : ERRAND_TITLE, .invites = scene & WITH_TWO,
                       .settings = sim_default_settings(SIM_SURVIVAL)};
    errand->settings.players += errand->invites;
    errand->keep_seed = !(scene & IN_A_KIOSK);
    if (scene & IN_A_RUN)
        snprintf(errand->name, sizeof errand->name, ANONYMOUS);
    ends->hands[HOST] = ends->hands[GUEST] = (InputSource){idle_hands, NULL};
    ends_connect(ends, &store, "ann", scene & IN_A_KIOSK);
    step(ends, 12);
    put_packets(scene & BY_SERVER ? &ends->tunnel : &ends->uplink.tunnel, data, size);
    step(ends, 12);
    if (ends->venue && ends->venue->run && !ends->uplink.is_over) {
        ends->venue->kind->lend(ends->venue, true);
        ends->venue->kind->take_back(ends->venue);
    }
    ends_free(ends);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    enum { FOLLOWER = 15 };

    if (size > 0 && data[0] < ROLES)
        speak_to_host((Role)data[0], data + 1, size - 1);
    else if (size > 0 && data[0] <= FOLLOWER)
        speak_to_follower(data + 1, size - 1);
    else if (size > 0)
        speak_over_link(data[0], data + 1, size - 1);
    return 0;
}
