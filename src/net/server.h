/*
 * A host's socket, and those who have come to it. It never waits for one of them: a peer that
 * doesn't read falls behind, and catches up from the timeline when it reads again.
 */
#pragma once

#include "net/address.h"
#include "net/channel.h"
#include "net/chat.h"
#include "wire/run_writer.h"

enum { MAX_PEERS = 128, MAX_WATCHERS = 64 };

typedef struct {
    Channel channel;
    Role role; /* ROLE_HOST until it has been let in */
    char name[PLAYER_NAME_SIZE];
    bool is_owner;  /* of the same Unix account */
    uint32_t heard; /* for its statuses */

    RunWriter writer;
    RunId lent;        /* the run that it has had a keyframe of */
    uint32_t messages; /* of the chat's, how many it has been sent or come too late for */
    ChatRation ration;
    HostStatus status; /* the last that it was sent */
    int64_t told_at;
    int64_t second_from; /* the start of the second in which it has sent `bytes` */
    size_t bytes;
} Peer;

/* What the server leaves to its owner. A peer that is refused is told why, and dropped. */
typedef struct {
    bool (*admit)(void *context, Peer *peer, SimError *refusal);
    bool (*hear)(void *context, Peer *peer, const Record *record, SimError *refusal);
    void (*part)(void *context, Peer *peer);
    void *context;
} ServerHooks;

/* Set `listener`, `path` and `hooks`; the rest starts as zero. */
typedef struct {
    int listener; /* or -1 */
    Path path;
    ServerHooks hooks;
    Peer *peers[MAX_PEERS]; /* oldest first */
    int peer_count;
    int64_t accept_at;
    Chat chat; /* what is added goes to every watcher, and the guest */
} Server;

/* Says `reason` to every peer, and removes the socket. */
void server_close(Server *server, const char *reason);

/* Tells each peer what it lacks of the run, which may be NULL, and then its status. */
void server_await(Server *server, const Run *run, const HostStatus *status, Wait *wait);
void server_serve(Server *server, const Wait *wait);

int server_count(const Server *server, Role role);

/* Counts and names the watchers. */
void server_describe(const Server *server, HostStatus *status);

/* Says `reason`, parts with the peer and frees it. Not for use within a hook. */
void server_drop(Server *server, Peer *peer, const char *reason);

/* The same within a hook: the peer is hung up on now, and freed in its turn. */
void server_dismiss(Peer *peer, const char *reason);
