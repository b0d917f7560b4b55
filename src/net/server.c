/* Letting peers in, hearing them, and keeping them up to date, with bounded work for each. */
#include "net/server.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/compat.h"
#include "base/text.h"

enum {
    SECOND_US = 1000000,
    HEARTBEAT_US = SECOND_US / 2,
    ACCEPT_BATCH = 8,
    ACCEPT_REST_US = 20000, /* after a batch, so that a flood of callers can't keep a host busy */
    READ_BYTES = 16 << 10,
    BYTES_A_SECOND = 64 << 10, /* a guest sends a thirtieth of this; a debugger has no limit */
    STRETCH_TICKS = 2048,
};

static bool follows(const Peer *peer)
{
    return peer->role > ROLE_LISTER && peer->role != ROLE_HEIR;
}

int server_count(const Server *server, Role role)
{
    int count = 0;

    for (int i = 0; i < server->peer_count; i++)
        count += server->peers[i]->role == role;
    return count;
}

void server_describe(const Server *server, HostStatus *status)
{
    size_t used = 0;

    status->watchers = server_count(server, ROLE_WATCHER);
    for (int i = 0; i < server->peer_count; i++) {
        const Peer *peer = server->peers[i];

        if (peer->role == ROLE_WATCHER &&
            used + sizeof ", " + PLAYER_NAME_SIZE < sizeof status->watching)
            used += (size_t)snprintf(status->watching + used, sizeof status->watching - used,
                                     "%s%s", used ? ", " : "", peer->name);
    }
}

void server_dismiss(Peer *peer, const char *reason)
{
    Record goodbye = {.kind = RECORD_GOODBYE};

    snprintf(goodbye.reason, sizeof goodbye.reason, "%.*s", (int)sizeof goodbye.reason - 1, reason);
    channel_put(&peer->channel, &goodbye);
    channel_flush(&peer->channel);
    shutdown(peer->channel.fd, SHUT_RDWR);
}

void server_drop(Server *server, Peer *peer, const char *reason)
{
    int kept = 0;

    server_dismiss(peer, reason);
    channel_close(&peer->channel);
    for (int i = 0; i < server->peer_count; i++) {
        if (server->peers[i] != peer)
            server->peers[kept++] = server->peers[i];
    }
    server->peer_count = kept;
    server->hooks.part(server->hooks.context, peer);
    free(peer);
}

void server_close(Server *server, const char *reason)
{
    while (server->peer_count > 0)
        server_drop(server, server->peers[0], reason);
    if (server->listener >= 0) {
        unlink(server->path.text);
        close(server->listener);
    }
    server->listener = -1;
}

/* So that it need not play the whole run. One from before the last checksum is proved by that. */
static void lend_keyframe(Peer *peer, const Run *run, int32_t tick)
{
    const World *world = run_keyframe(run, tick - tick % TICKS_PER_SECOND - 1);

    if (world->tick > 0)
        channel_put(&peer->channel, &(Record){RECORD_KEYFRAME, .world = world});
    peer->lent = run_id(run);
}

static void tell_status(Peer *peer, const HostStatus *status)
{
    Record record = {RECORD_STATUS, .status = *status};

    record.status.heard = peer->heard;
    if (host_status_equals(&record.status, &peer->status) &&
        clock_now() < peer->told_at + HEARTBEAT_US)
        return;
    channel_put(&peer->channel, &record);
    peer->status = record.status;
    peer->told_at = clock_now();
}

static void tell_messages(Peer *peer, const Chat *chat)
{
    if (chat->count - peer->messages > CHAT_KEPT)
        peer->messages = chat->count - CHAT_KEPT;
    for (; peer->messages != chat->count; peer->messages++)
        channel_put(
            &peer->channel,
            &(Record){RECORD_MESSAGE, .message = chat->lines[peer->messages % CHAT_KEPT].message});
}

/* A status is sent only to a peer that has the whole run, so that its tick can be shown. */
static void bring_up_to_date(Peer *peer, const Run *run, const HostStatus *status, Wait *wait)
{
    if (run && run_writer_is_behind(&peer->writer, run)) {
        run_writer_write(&peer->writer, run, STRETCH_TICKS, &peer->channel.out);
        peer->told_at = 0;
    }
    if (run && run_writer_is_behind(&peer->writer, run)) {
        wait_for(wait, peer->channel.fd, POLLOUT);
        return;
    }
    if (run && peer->lent != run_id(run))
        lend_keyframe(peer, run, status->tick);
    tell_status(peer, status);
    wait_until(wait, peer->told_at + HEARTBEAT_US);
}

void server_await(Server *server, const Run *run, const HostStatus *status, Wait *wait)
{
    for (int i = server->peer_count - 1; i >= 0; i--) {
        Peer *peer = server->peers[i];

        if (peer->role == ROLE_LISTER) {
            tell_status(peer, status);
            server_drop(server, peer, "");
            continue;
        }
        channel_flush(&peer->channel);
        if (follows(peer) && peer->channel.out.count == 0) {
            tell_messages(peer, &server->chat);
            bring_up_to_date(peer, run, status, wait);
        }
        channel_await(&peer->channel, wait);
    }
    if (clock_now() < server->accept_at)
        wait_until(wait, server->accept_at);
    else if (server->listener >= 0)
        wait_for(wait, server->listener, POLLIN);
}

/* Another account's name is the system's to say. */
static void identify(Peer *peer, const Hello *hello)
{
    uid_t uid = (uid_t)-1;

    peer->is_owner = compat_peer_uid(peer->channel.fd, &uid) && uid == geteuid();
    snprintf(peer->name, sizeof peer->name, "%.*s", (int)sizeof peer->name - 1,
             peer->is_owner ? hello->name : public_account_name(uid).text);
}

static bool greet(Server *server, Peer *peer, const Record *record, SimError *refusal)
{
    if (record->kind != RECORD_HELLO || record->hello.role == ROLE_HOST)
        return error_set(refusal, "a caller must first say who it is");
    if (strcmp(record->hello.release, PACKAGE_STRING) != 0)
        return error_set(refusal, "the host has " PACKAGE_STRING ", and you have %s",
                         record->hello.release);
    identify(peer, &record->hello);
    if (record->hello.role == ROLE_WATCHER && server_count(server, ROLE_WATCHER) >= MAX_WATCHERS)
        return error_set(refusal, "%d people are watching already", MAX_WATCHERS);
    peer->role = record->hello.role;
    peer->messages = server->chat.count;
    return peer->role == ROLE_LISTER || server->hooks.admit(server->hooks.context, peer, refusal);
}

static bool is_flooding(Peer *peer, size_t bytes)
{
    if (clock_now() >= peer->second_from + SECOND_US) {
        peer->second_from = clock_now();
        peer->bytes = 0;
    }
    peer->bytes += bytes;
    return peer->bytes > BYTES_A_SECOND && peer->role != ROLE_DEBUGGER;
}

static bool listen_to(Server *server, Peer *peer, SimError *refusal)
{
    Record record;
    RecordState reading;

    if (is_flooding(peer, channel_fill(&peer->channel, READ_BYTES)))
        return error_set(refusal, "you sent too much");
    while ((reading = channel_take(&peer->channel, &record, refusal)) == RECORD_WHOLE) {
        if (peer->role == ROLE_HOST
                ? !greet(server, peer, &record, refusal)
                : !server->hooks.hear(server->hooks.context, peer, &record, refusal))
            return false;
    }
    return reading == RECORD_PARTIAL && !peer->channel.ended;
}

/* With every place taken, the one who has been silent longest gives theirs up. */
static void make_room(Server *server)
{
    for (int i = 0; server->peer_count == MAX_PEERS && i < MAX_PEERS; i++) {
        if (!follows(server->peers[i]))
            server_drop(server, server->peers[i], "the host is too busy");
    }
}

static void accept_callers(Server *server)
{
    const Record hello = record_hello(ROLE_HOST, "");

    for (int i = 0, fd; i < ACCEPT_BATCH && (fd = address_accept(server->listener)) >= 0; i++) {
        Peer *peer = memory_zeroed(sizeof *peer);

        make_room(server);
        peer->channel.fd = fd;
        channel_put(&peer->channel, &hello);
        server->peers[server->peer_count++] = peer;
    }
    server->accept_at = clock_now() + ACCEPT_REST_US;
}

void server_serve(Server *server, const Wait *wait)
{
    for (int i = 0; i < server->peer_count; i++) {
        Peer *peer = server->peers[i];
        SimError refusal = {""};

        if (wait_result(wait, peer->channel.fd) & ~POLLOUT && !listen_to(server, peer, &refusal)) {
            server_drop(server, peer, refusal.text);
            i--;
        }
    }
    if (server->listener >= 0 && wait_result(wait, server->listener))
        accept_callers(server);
}
