/*
 * Fuzzes all that reads records: a host, from a caller of each role, and a follower. The input is a
 * byte for who speaks, then records as kind, length and fields, which get their checksums here.
 */
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>
#include <zlib.h>

#include "match/host.h"
#include "net/follower.h"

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

static void serve(Host *host)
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
    for (int turn = 0; turn < 3; turn++)
        serve(&host);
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

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size > 0 && data[0] < ROLES)
        speak_to_host((Role)data[0], data + 1, size - 1);
    else if (size > 0)
        speak_to_follower(data + 1, size - 1);
    return 0;
}
