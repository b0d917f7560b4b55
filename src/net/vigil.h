/*
 * Waiting for a host whose player's link has dropped: it comes back as a new process, at its
 * address.
 */
#pragma once

#include "base/text.h"
#include "net/follower.h"

/* Set the first three, as for follower_open(); the rest starts as zero. */
typedef struct {
    const Path *socket;
    Role role;
    Phrase name;

    int64_t until, call_at; /* the first is 0 while the host is there */
    bool is_calling, is_given_up;
    Follower caller;
} Vigil;

bool vigil_is_kept(const Vigil *vigil);
void vigil_free(Vigil *vigil);

void vigil_await(Vigil *vigil, Wait *wait);

/* After follower_serve(). Returns true when it has put a new follower in the place of the old. */
bool vigil_serve(Vigil *vigil, Follower *follower, const Wait *wait);
