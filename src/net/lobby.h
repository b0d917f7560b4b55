/* The list of runs in progress, made by asking every host for its status at once. */
#pragma once

#include "net/follower.h"

typedef struct {
    Path socket;
    Follower caller; /* its status, or why it has none */
} Listing;

/* All zero is empty. */
typedef struct {
    LIST(Listing) listings; /* by id */
    int64_t deadline;       /* for the hosts that have not answered */
} Lobby;

/* Forgets the last answers and asks again: the store's hosts, or `socket` unless that is NULL. */
void lobby_ask(Lobby *lobby, const Store *store, const char *socket);
void lobby_free(Lobby *lobby);

/* Whether any host has yet to answer, and still has time to. */
bool lobby_is_asking(const Lobby *lobby);

void lobby_await(Lobby *lobby, Wait *wait);
void lobby_serve(Lobby *lobby, const Wait *wait);

/* Asks, and sleeps until every host has answered or had its time. For one that has no loop. */
Lobby lobby_survey(const Store *store, const char *socket);

bool listing_has_id(const Listing *listing, const char *id);

/* Whether a run is in progress there that someone in this role could ask for. */
bool listing_suits(const Listing *listing, Role role);

/* Why there is no status; or NULL. */
const char *listing_trouble(const Listing *listing);
