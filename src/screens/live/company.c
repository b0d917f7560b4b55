/* A host's status, in words beside the arena. */
#include "screens/live/company.h"

#include <stdlib.h>

#include "screens/live/talk.h"
#include "sim/queries.h"
#include "ui/app.h"

bool company_is_present(const Venue *venue)
{
    return !venue->is_gone && (venue->status.seat == SEAT_TAKEN || venue->status.watchers > 0);
}

bool company_is_ranked(const HostStatus *status)
{
    return !status->unranked[0];
}

Phrase company_players(const HostStatus *status)
{
    return status->seat == SEAT_TAKEN ? phrase("%s & %s", status->player, status->guest)
                                      : phrase("%s", status->player);
}

static void draw_note(Grid *grid, Rect *side, const char *title, const char *text)
{
    const Rect box = ui_take_bottom(side, ui_rows(side->width - 4, text) + 2);

    ui_paragraph(grid, ui_panel(grid, box, title), LOOK_TEXT, "%s", text);
}

static void draw_offer(Grid *grid, Rect *side, const HostStatus *status, const World *world)
{
    const int count = perk_choices_shown(world);
    const Rect list =
        ui_panel(grid, ui_take_bottom(side, count + 2),
                 phrase("%s's choice", status->halted_by ? status->guest : status->player).text);

    for (int entry = 1; entry <= count; entry++) {
        const bool is_considered = entry == status->perk_entry;

        grid_text(grid, list.x, list.y + entry - 1, list.width,
                  look_style(grid, is_considered ? LOOK_ACCENT : LOOK_TEXT), "%c %s",
                  is_considered ? '>' : ' ', perk_spec(world->perks.choices[entry - 1])->title);
    }
}

static Phrase other_players(const Venue *venue)
{
    const HostStatus *status = &venue->status;

    if (venue->role == ROLE_WATCHER)
        return company_players(status);
    if (venue->role == ROLE_GUEST)
        return phrase("with %s", status->player);
    return status->seat == SEAT_TAKEN ? phrase("with %s", status->guest) : (Phrase){""};
}

static void draw_names(App *app, Grid *grid, Rect *side, const Venue *venue)
{
    const HostStatus *status = &venue->status;
    const Phrase others = other_players(venue);
    const Phrase watchers = phrase("%d watching: %s", status->watchers, status->watching);
    const uint32_t key = talk_key(app, venue);
    const Phrase invitation = key ? phrase("%s to talk", key_label(key).text) : (Phrase){""};

    if (status->watchers) {
        const Rect row = ui_take_bottom(side, 1);

        grid_text(grid, row.x, row.y, row.width, look_style(grid, LOOK_INFO), "%s", watchers.text);
    }
    if (others.text[0] || key)
        ui_pair(grid, ui_take_bottom(side, 1), 0, others.text, LOOK_DIM,
                grid_text_width(others.text) + grid_text_width(invitation.text) < side->width
                    ? invitation.text
                    : "");
}

static void draw_invitation(const App *app, Grid *grid, Rect *side, const Venue *venue)
{
    char *way = app->kiosk || !venue->address
                    ? memory_strdup("It is in the «Lobby», on everyone's title screen.")
                    : memory_format("In another terminal:\n«crimson join %s%s»",
                                    app->host.is_shared ? "--socket " : "", venue->address);
    char *text =
        memory_format("%s\n«%s» to play on alone.", way, key_label(app_key(app, ACTION_MENU)).text);

    draw_note(grid, side, venue->status.seat == SEAT_KEPT ? "The seat is kept" : "A seat is free",
              text);
    free(text);
    free(way);
}

void company_draw(App *app, Grid *grid, Rect *side, const Venue *venue)
{
    const HostStatus *status = &venue->status;
    const World *world = run_world(venue->run);

    if (venue->is_gone) {
        draw_note(grid, side, "Disconnected", venue->why.text);
        return;
    }
    draw_names(app, grid, side, venue);
    if (status->halt == HALT_PERKS && !venue_allows(venue, REQUEST_PICK) &&
        world->tick == status->tick)
        draw_offer(grid, side, status, world);
    if (status->halt == HALT_NO_GUEST && venue->role == ROLE_HOST)
        draw_invitation(app, grid, side, venue);
}
