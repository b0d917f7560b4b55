/* A copy of a run that another process hosts. It plays no tick that the host has not. */
#pragma once

#include "net/address.h"
#include "net/channel.h"
#include "net/chat.h"
#include "wire/run_reader.h"

typedef struct {
    Channel channel;
    RunReader reader; /* whose run is NULL at first, and another whenever the host begins one */
    Moment *front;    /* where follower_catch_up() has got to; NULL before that */
    int64_t heard_at; /* when anything last came */
    Chat chat;
    HostStatus status;
    bool has_status;    /* that goes with the run as it stands */
    bool is_greeted;    /* by a host of this release */
    bool was_dismissed; /* with a goodbye */
    bool is_gone;       /* nothing more will come... */
    SimError why;       /* ...for this reason */
} Follower;

/* Calls the host. If it can't be reached, the follower is gone from the start. */
void follower_open(Follower *follower, const Path *socket, Role role, const char *name,
                   size_t keyframe_bytes);

/* The same on a socket that is connected. */
void follower_begin(Follower *follower, int fd, Role role, const char *name, size_t keyframe_bytes);

/* Frees it all, the run too. */
void follower_close(Follower *follower);

void follower_await(Follower *follower, Wait *wait);

/* Takes what has come. Returns whether there was anything. */
bool follower_serve(Follower *follower, const Wait *wait);

/* Sleeps until something comes, a signal does, or `deadline`. For one that has no loop. */
void follower_listen(Follower *follower, int64_t deadline);

/* Sleeps until the host has let it in and sent the run. Fails if refused, or kept waiting. */
bool follower_settle(Follower *follower, SimError *error);

/* Brings `front` to a tick that has been played. It fails once for each checksum that differs. */
bool follower_catch_up(Follower *follower, int32_t tick, SimError *error);

/* Whether the host has missed several heartbeats. */
bool follower_is_unanswered(const Follower *follower);

/* Lends a reader's run the world of a RECORD_KEYFRAME, if that is one that the run could have. */
void follower_take_keyframe(RunReader *reader, const void *bytes);
