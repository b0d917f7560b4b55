/* Asking the hosts again and again, without ever showing half a list. */
#include "screens/live/roster.h"

#include <stdlib.h>
#include <string.h>

#include "screens/game/game_view.h"
#include "screens/live/company.h"

void roster_free(Roster *roster)
{
    lobby_free(&roster->asking);
    free(roster->runs.items);
    *roster = (Roster){0};
}

static bool is_in_round(const Roster *roster)
{
    return roster->asking.deadline != 0;
}

void roster_await(Roster *roster, const App *app, Wait *wait)
{
    if (!is_in_round(roster) && app_on_top(app) && clock_now() >= roster->ask_at)
        lobby_ask(&roster->asking, &app->store, NULL);
    if (lobby_is_asking(&roster->asking))
        lobby_await(&roster->asking, wait);
    else if (is_in_round(roster) || app_on_top(app))
        wait_until(wait, is_in_round(roster) ? 0 : roster->ask_at);
}

bool roster_serve(Roster *roster, const Wait *wait, int seconds)
{
    const bool had_runs = roster->runs.count > 0 || !roster->is_known;

    lobby_serve(&roster->asking, wait);
    if (!is_in_round(roster) || lobby_is_asking(&roster->asking))
        return false;
    roster->runs.count = 0;
    for (size_t i = 0; i < roster->asking.listings.count; i++) {
        const Listing *listing = &roster->asking.listings.items[i];

        if (listing_suits(listing, ROLE_LISTER))
            LIST_PUSH(&roster->runs,
                      (Listing){listing->socket, .caller.status = listing->caller.status});
    }
    lobby_free(&roster->asking);
    roster->is_known = true;
    roster->ask_at = clock_now() + seconds * 1000000LL;
    return had_runs || roster->runs.count > 0;
}

Phrase roster_mode(const HostStatus *status)
{
    return *status->title ? phrase("%s", status->title) : mode_title(status->mode, status->quest);
}

bool roster_may_join(const App *app, const HostStatus *status)
{
    const bool is_theirs =
        strcmp(status->guest, public_name(app->kiosk ? app->name : app->settings.name).text) == 0;
    const bool has_proved_name = app->kiosk && !app->store.guest;

    return status->seat == SEAT_FREE ||
           (is_theirs &&
            (status->seat == SEAT_KEPT || (status->seat == SEAT_TAKEN && has_proved_name)));
}

void roster_draw(const Roster *roster, const App *app, Grid *grid, Rect room)
{
    enum { WIDTH = 42, MOST_ROWS = 5 };
    const int count = (int)roster->runs.count, rows = count < MOST_ROWS ? count : MOST_ROWS;

    if (count == 0)
        return;

    const Rect list = ui_panel(grid, (Rect){room.x + room.width - WIDTH, room.y, WIDTH, rows + 2},
                               phrase("In the lobby: %d", count).text);

    for (int row = 0; row < rows; row++) {
        const HostStatus *status = &roster->runs.items[row].caller.status;
        const bool has_seat = roster_may_join(app, status);

        ui_pair(grid, list, row, phrase("%.18s", company_players(status).text).text,
                has_seat ? LOOK_GOOD : LOOK_TEXT,
                has_seat ? "a seat is free" : phrase("%.19s", roster_mode(status).text).text);
    }
}
