/* Asking every host whether it has this player. */
#include "screens/live/homecoming.h"

#include <string.h>

#include "screens/screens.h"

void homecoming_begin(Homecoming *homecoming, const App *app)
{
    if (app->kiosk && !app->store.guest)
        lobby_ask(&homecoming->lobby, &app->store, NULL);
}

void homecoming_free(Homecoming *homecoming)
{
    lobby_free(&homecoming->lobby);
    if (homecoming->is_calling)
        follower_close(&homecoming->heir);
    homecoming->is_calling = false;
}

void homecoming_await(Homecoming *homecoming, Wait *wait)
{
    if (lobby_is_asking(&homecoming->lobby))
        lobby_await(&homecoming->lobby, wait);
    if (homecoming->is_calling)
        follower_await(&homecoming->heir, wait);
}

/* Returns whether the run had anything of theirs. */
static bool claim(Homecoming *homecoming, App *app, const Listing *listing)
{
    const HostStatus *status = &listing->caller.status;

    if (!listing->caller.has_status || status->halt == HALT_BETWEEN_RUNS)
        return false;
    if (!strcmp(status->player, app->name)) {
        follower_open(&homecoming->heir, &listing->socket, ROLE_HEIR, app->name, 0);
        homecoming->is_calling = true;
        return true;
    }
    if (status->seat != SEAT_TAKEN || strcmp(status->guest, app->name) != 0 || !app_on_top(app))
        return false;
    app_push(app, &guest_screen, listing->socket.text);
    return true;
}

bool homecoming_serve(Homecoming *homecoming, App *app, const Wait *wait)
{
    Lobby *lobby = &homecoming->lobby;
    bool is_found = false;

    if (homecoming->is_calling) {
        follower_serve(&homecoming->heir, wait);
        if (!homecoming->heir.is_gone)
            return false;
        homecoming_free(homecoming);
        return true;
    }
    lobby_serve(lobby, wait);
    for (size_t i = 0; !is_found && i < lobby->listings.count; i++)
        is_found = claim(homecoming, app, &lobby->listings.items[i]);
    if (is_found || !lobby_is_asking(lobby))
        lobby_free(lobby);
    return false;
}
