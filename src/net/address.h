/* Where hosts listen: Unix sockets, each named for its run's id, in the account's state folder. */
#pragma once

#include "store/store.h"

#define LIVE_FOLDER "live"

typedef struct {
    char text[64];
} LiveId;

/* The last part of the socket's path. */
LiveId address_id(const Path *socket);

/* Each of these returns a socket that never blocks, or -1. */

/* At `*path`, for anyone whom its folder lets in. It takes the place of a dead socket only. */
int address_listen_at(const Path *path, SimError *error);

/* Under a new id in the store, for this account alone. */
int address_listen(const Store *store, Path *path, SimError *error);

int address_accept(int listener);

/* On failure, errno says why: EAGAIN is a host that is there, but takes no call now. */
int address_connect(const Path *path);

/* Whether an errno of address_connect() means that no host is there, rather than a busy one. */
bool address_is_vacant(int cause);

/* Removes a socket that a killed host has left behind. */
void address_clear(const Path *path);
