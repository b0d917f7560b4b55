/* Finding the hosts, and clearing away the sockets of those that were killed. */
#include "net/lobby.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

enum { PATIENCE_US = 2000000, MAX_LISTINGS = 512 };

void lobby_free(Lobby *lobby)
{
    for (size_t i = 0; i < lobby->listings.count; i++)
        follower_close(&lobby->listings.items[i].caller);
    free(lobby->listings.items);
    *lobby = (Lobby){0};
}

/* Returns false if nobody is there. */
static bool ask(Lobby *lobby, const Path *socket)
{
    Listing listing = {.socket = *socket};

    follower_open(&listing.caller, socket, ROLE_LISTER, "", 0);
    if (listing.caller.is_gone && address_is_vacant(errno)) {
        follower_close(&listing.caller);
        return false;
    }
    LIST_PUSH(&lobby->listings, listing);
    return true;
}

static void ask_folder(Lobby *lobby, const Path *folder)
{
    struct dirent **entries = NULL;
    const int count = scandir(folder->text, &entries, NULL, alphasort);
    Path socket;

    for (int i = 0; i < count; i++) {
        if (entries[i]->d_name[0] != '.' && lobby->listings.count < MAX_LISTINGS &&
            path_join(&socket, folder->text, entries[i]->d_name) && !ask(lobby, &socket))
            address_clear(&socket);
        free(entries[i]);
    }
    free(entries);
}

void lobby_ask(Lobby *lobby, const Store *store, const char *socket)
{
    Path path;

    lobby_free(lobby);
    lobby->deadline = clock_now() + PATIENCE_US;
    if (socket) {
        snprintf(path.text, sizeof path.text, "%s", socket);
        ask(lobby, &path);
    } else if (store_find(store, FOLDER_LIVE, LIVE_FOLDER, &path)) {
        ask_folder(lobby, &path);
    }
}

bool lobby_is_asking(const Lobby *lobby)
{
    for (size_t i = 0; i < lobby->listings.count; i++) {
        const Follower *caller = &lobby->listings.items[i].caller;

        if (!caller->has_status && !caller->is_gone)
            return clock_now() < lobby->deadline;
    }
    return false;
}

void lobby_await(Lobby *lobby, Wait *wait)
{
    for (size_t i = 0; i < lobby->listings.count; i++)
        follower_await(&lobby->listings.items[i].caller, wait);
    wait_until(wait, lobby->deadline);
}

void lobby_serve(Lobby *lobby, const Wait *wait)
{
    for (size_t i = 0; i < lobby->listings.count; i++)
        follower_serve(&lobby->listings.items[i].caller, wait);
}

Lobby lobby_survey(const Store *store, const char *socket)
{
    Lobby lobby = {0};
    Wait wait = {0};

    lobby_ask(&lobby, store, socket);
    while (lobby_is_asking(&lobby)) {
        wait_begin(&wait, CLOCK_NEVER);
        lobby_await(&lobby, &wait);
        wait_sleep(&wait);
        lobby_serve(&lobby, &wait);
    }
    wait_free(&wait);
    return lobby;
}

bool listing_has_id(const Listing *listing, const char *id)
{
    return strcasecmp(address_id(&listing->socket).text, id) == 0;
}

bool listing_suits(const Listing *listing, Role role)
{
    const HostStatus *status = &listing->caller.status;
    const bool seat_is_open = status->seat == SEAT_FREE || status->seat == SEAT_KEPT;

    if (!listing->caller.has_status || status->halt == HALT_BETWEEN_RUNS)
        return false;
    if (role == ROLE_DEBUGGER)
        return true;
    if (status->halt == HALT_OVER)
        return false;
    return (role != ROLE_GUEST && !status->unlisted) || (role != ROLE_WATCHER && seat_is_open);
}

const char *listing_trouble(const Listing *listing)
{
    if (listing->caller.has_status)
        return NULL;
    return listing->caller.is_gone ? listing->caller.why.text : "the host is not answering";
}
