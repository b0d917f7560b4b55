/* A host's status, in words. */
#include "screens/live/company.h"

#include "sim/queries.h"
#include "ui/app.h"
#include <stdlib.h>

static bool is_readers_halt(const HostStatus *status, Role reader)
{
    return reader == (status->halted_by ? ROLE_GUEST : ROLE_HOST);
}

static const char *halters_name(const HostStatus *status)
{
    return status->halted_by ? status->guest : status->player;
}

Phrase company_halt(const HostStatus *status, Role reader)
{
    static const char *const doings[HALTS] = {
        [HALT_BETWEEN_RUNS] = " is between runs",
        [HALT_PERKS] = " is choosing a perk",
        [HALT_LINK] = "'s link has stalled",
        [HALT_MENU] = " is in a menu",
        [HALT_PAUSE] = " has paused",
        [HALT_OVER] = "'s run is over",
    };

    if (status->halt == HALT_DEBUGGER)
        return phrase("A debugger has the run: tick %d", status->tick);
    if (status->halt == HALT_GET_READY)
        return phrase("Get ready");
    if (status->halt == HALT_NO_GUEST)
        return status->seat == SEAT_KEPT ? phrase("Waiting for %s to come back", status->guest)
                                         : phrase("Waiting for player two");
    if (!doings[status->halt] || is_readers_halt(status, reader))
        return phrase("%s", status->halt == HALT_PAUSE ? "PAUSED" : "");
    return phrase("%s%s", halters_name(status), doings[status->halt]);
}

static void draw_offer(Grid *grid, Rect *side, const HostStatus *status, const World *world)
{
    const int count = perk_choices_shown(world);
    const Rect list = ui_panel(grid, ui_take_bottom(side, count + 2),
                               phrase("%s's choice", halters_name(status)).text);

    for (int entry = 1; entry <= count; entry++) {
        const bool is_considered = entry == status->perk_entry;

        grid_text(grid, list.x, list.y + entry - 1, list.width,
                  look_style(grid, is_considered ? LOOK_ACCENT : LOOK_TEXT), "%c %s",
                  is_considered ? '>' : ' ', perk_spec(world->perks.choices[entry - 1])->title);
    }
}

static Phrase others_of(const HostStatus *status, Role reader)
{
    const bool has_guest = status->seat == SEAT_TAKEN;

    if (reader == ROLE_WATCHER)
        return phrase("%s%s%s", status->player, has_guest ? " & " : "",
                      has_guest ? status->guest : "");
    if (reader == ROLE_GUEST)
        return phrase("with %s", status->player);
    return has_guest ? phrase("with %s", status->guest) : (Phrase){""};
}

void company_draw(Grid *grid, Rect *side, const HostStatus *status, Role reader, const World *world)
{
    const Phrase others = others_of(status, reader);

    if (others.text[0] || status->watchers)
        ui_pair(grid, ui_take_bottom(side, 1), 0, others.text, LOOK_INFO,
                status->watchers ? phrase("%d watching", status->watchers).text : "");
    if (status->halt == HALT_PERKS && !is_readers_halt(status, reader) &&
        world->tick == status->tick)
        draw_offer(grid, side, status, world);
}

void company_draw_note(Grid *grid, Rect *side, const char *title, const char *text)
{
    const Rect box = ui_take_bottom(side, ui_rows(side->width - 4, text) + 2);

    ui_paragraph(grid, ui_panel(grid, box, title), LOOK_TEXT, "%s", text);
}

void company_draw_invitation(Grid *grid, Rect *side, const App *app)
{
    const Host *host = &app->host;
    const Path *socket = &host->server.path;

    if (host->status.halt != HALT_NO_GUEST)
        return;

    char *way =
        app->kiosk ? memory_strdup("It is in the «Lobby», on everyone's title screen.")
        : host->is_shared
            ? memory_format("In another terminal:\n«crimson join --socket %s»", socket->text)
            : memory_format("In another terminal:\n«crimson join %s»", address_id(socket).text);
    char *text =
        memory_format("%s\n«%s» to play on alone.", way, key_label(app_key(app, ACTION_MENU)).text);

    company_draw_note(grid, side,
                      host->status.seat == SEAT_KEPT ? "The seat is kept" : "A seat is free", text);
    free(text);
    free(way);
}
