/* The lobby: who is playing what, to watch them or take a free seat. */
#include <stdlib.h>
#include <string.h>

#include "screens/live/company.h"
#include "screens/live/roster.h"
#include "screens/screens.h"
#include "sim/array.h"
#include "ui/menu.h"

enum { ROSTER_SECONDS = 1 };

#define ROW "%-20.20s %-24.24s"
#define FIGURES "%6s %8s %8s  %-5s"

typedef struct {
    Roster roster;
    Menu menu;
    Path selected; /* the socket of the run, which may move in the list */
} LobbyScreen;

static const Listing *selected_run(const LobbyScreen *lobby)
{
    return lobby->menu.count ? &lobby->roster.runs.items[menu_current(&lobby->menu)->id] : NULL;
}

static const char *seat_word(const App *app, const HostStatus *status)
{
    return roster_may_join(app, status) ? "free" : status->seat == SEAT_KEPT ? "kept" : "";
}

static void fill_menu(const App *app, LobbyScreen *lobby)
{
    Menu *menu = &lobby->menu;

    menu->count = menu->selected = 0;
    for (int i = 0; i < (int)lobby->roster.runs.count && i < MENU_ITEMS; i++) {
        const Listing *run = &lobby->roster.runs.items[i];
        const HostStatus *status = &run->caller.status;

        menu_add(menu, i, ROW, company_players(status).text, roster_mode(status).text)->value =
            phrase(FIGURES, ui_clock(status->tick * 1000LL / TICKS_PER_SECOND, false).text,
                   phrase("%d", status->score).text, phrase("%d", status->watchers).text,
                   seat_word(app, status));
        if (strcmp(run->socket.text, lobby->selected.text) == 0)
            menu_select(menu, i);
    }
}

static void lobby_screen_await(App *app, void *state, Wait *wait)
{
    roster_await(&((LobbyScreen *)state)->roster, app, wait);
}

static bool lobby_screen_serve(App *app, void *state, const Wait *wait)
{
    LobbyScreen *lobby = state;

    if (selected_run(lobby))
        lobby->selected = selected_run(lobby)->socket;
    if (!roster_serve(&lobby->roster, wait, ROSTER_SECONDS))
        return false;
    fill_menu(app, lobby);
    return true;
}

static void lobby_close(App *app, void *state)
{
    (void)app;
    roster_free(&((LobbyScreen *)state)->roster);
}

static void lobby_handle(App *app, void *state, const TermEvent *event)
{
    LobbyScreen *lobby = state;
    const bool only_watches = ui_key(event) == 'v';
    const MenuReply reply = only_watches ? MENU_CHOSEN : menu_handle(&lobby->menu, event);
    const Listing *run = selected_run(lobby);

    if (reply == MENU_CANCELLED)
        app_pop(app);
    else if (reply == MENU_CHOSEN && run)
        app_push(app,
                 !only_watches && roster_may_join(app, &run->caller.status) ? &guest_screen
                                                                            : &watch_screen,
                 run->socket.text);
}

static void lobby_draw(App *app, void *state, Grid *grid)
{
    LobbyScreen *lobby = state;
    const Listing *run = selected_run(lobby);
    const bool joins = run && roster_may_join(app, &run->caller.status);
    const Hint hints[] = {
        {TERM_KEY_ENTER,
         joins ? "take the seat"
         : run ? "watch"
               : NULL,
         NULL},
        {'v', joins ? "only watch" : NULL, NULL},
        {TERM_KEY_ESCAPE, "back", NULL},
    };
    Rect room = ui_dialog(grid, 84, lobby->menu.count > 8 ? lobby->menu.count + 6 : 14, "Lobby");

    ui_take_top(&room, 1);
    ui_hints(app, grid, &room, hints, COUNT_OF(hints));
    ui_take_bottom(&room, 1);
    if (run) {
        ui_pair(grid, ui_take_top(&room, 1), 0, phrase("  " ROW, "Player", "Playing").text,
                LOOK_DIM, phrase(FIGURES " ", "Time", "Score", "Watching", "Seat").text);
        menu_draw(&lobby->menu, grid, room);
    } else if (lobby->roster.is_known) {
        ui_paragraph(grid, room, LOOK_TEXT,
                     "Nobody else is playing just now. A run appears here as soon as it begins.\n\n"
                     "To play with someone at another terminal, set «Players» to «invite» on the "
                     "title, and start a run. They will find your seat here.");
    }
}

const Screen lobby_screen = {
    .state_size = sizeof(LobbyScreen),
    .overlay = true,
    .toggles = menu_toggles,
    .handle = lobby_handle,
    .draw = lobby_draw,
    .await = lobby_screen_await,
    .serve = lobby_screen_serve,
    .close = lobby_close,
};
