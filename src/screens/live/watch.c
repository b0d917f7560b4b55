/* Watching a run as it is played. Nothing done here reaches it. */
#include "play/followed.h"
#include "screens/game/banner.h"
#include "screens/game/view_choices.h"
#include "screens/game/visit.h"
#include "screens/live/company.h"
#include "screens/live/roster.h"
#include "screens/live/talk.h"
#include "screens/replays/transport.h"
#include "sim/array.h"

enum { NOW_KEY = 'l' };

typedef struct {
    Visit visit;
    Transport transport;
    int32_t tick; /* the host's, as last heard */
} Watcher;

static void stand_open(App *app, void *state, const void *argument)
{
    visit_open(&((Watcher *)state)->visit, app, *(Venue *const *)argument);
}

static void watch_open(App *app, void *state, const void *argument)
{
    stand_open(app, state, &(Venue *){venue_follow(argument, ROLE_WATCHER, app_owner(app))});
}

static void watch_close(App *app, void *state)
{
    Watcher *watcher = state;

    transport_free(&watcher->transport);
    visit_close(&watcher->visit, app);
}

static void watch_resume(App *app, void *state)
{
    if (visit_resume(&((Watcher *)state)->visit) == NEXT_LEAVE)
        app_pop(app);
}

static void watch_await(App *app, void *state, Wait *wait)
{
    Venue *venue = ((Watcher *)state)->visit.venue;

    (void)app;
    venue->kind->await(venue, wait);
}

/* Nobody is idle while the run that they watch is moving. */
static bool watch_serve(App *app, void *state, const Wait *wait)
{
    Watcher *watcher = state;
    const bool changed = visit_serve(&watcher->visit, app, wait);
    const int32_t tick = watcher->visit.venue->status.tick;

    app->is_entertained |= tick != watcher->tick;
    watcher->tick = tick;
    return changed;
}

static bool may_join(const App *app, const Venue *venue)
{
    return !venue->is_gone && venue->status.halt != HALT_OVER &&
           roster_may_join(app, &venue->status);
}

static void take_seat(App *app, Venue *venue)
{
    app_pop(app);
    app_push(app, &seat_screen, &(Venue *){venue->kind->join(venue)});
}

static void return_to_now(Transport *transport)
{
    transport->paused = transport->backwards = transport->seeking = false;
    transport->speed = 0;
    transport->is_live = true;
}

/* Whatever moves the transport leaves the present, and the pointer passing over it does not. */
static bool work_transport(Transport *transport, const App *app, Run *run, const TermEvent *event)
{
    const bool handled = transport_handle(transport, app, run, event);

    if (transport->paused || transport->backwards || transport->seeking || transport->speed)
        transport->is_live = false;
    return handled;
}

static void watch_handle(App *app, void *state, const TermEvent *event)
{
    Watcher *watcher = state;
    Venue *venue = watcher->visit.venue;
    Run *run = venue->run;
    const Action action = keymap_command(&app->settings.keymap, event);
    const uint32_t key = ui_key(event);

    if (key == 'q' || key == TERM_KEY_ESCAPE) {
        app_pop(app);
    } else if (key == NOW_KEY || key == TERM_KEY_END) {
        return_to_now(&watcher->transport);
    } else if (action == ACTION_HELP) {
        app_push(app, &help_screen, &(HelpPage){HELP_REPLAYS});
    } else if (run && key && action == ACTION_CHAT) {
        talk_open(app, venue);
    } else if (key && action == ACTION_JOIN && may_join(app, venue)) {
        take_seat(app, venue);
    } else if (!run || view_obey(app, action) ||
               work_transport(&watcher->transport, app, run, event)) {
        return;
    } else if (action == ACTION_CONSOLE || key == 'd') {
        transport_arrive(&watcher->transport, run);
        visit_open_console(&watcher->visit, app);
    }
}

static bool watch_toggles(App *app, void *state, const TermEvent *event)
{
    (void)state;
    return transport_toggles(app, event);
}

static bool watch_advance(App *app, void *state, int64_t elapsed_us)
{
    Watcher *watcher = state;
    Venue *venue = watcher->visit.venue;
    Transport *transport = &watcher->transport;

    if (!venue->run || !app_in_view(app))
        return false;
    if (visit_meets_new_run(&watcher->visit)) {
        transport_free(transport);
        *transport = (Transport){.is_live = true};
    }
    transport->growing = !venue->is_gone;
    if (transport->growing && !transport->paused && !transport->backwards &&
        transport_position(transport, venue->run) >= run_timeline(venue->run)->length)
        return_to_now(transport);
    if (transport->is_live)
        venue->kind->advance(venue, elapsed_us);
    transport->is_live &= transport->growing;
    return transport_update(transport, app, venue->run, elapsed_us);
}

static bool watch_update(App *app, void *state, int64_t elapsed_us)
{
    (void)elapsed_us;
    visit_follow(&((Watcher *)state)->visit, app);
    return false;
}

static void watch_draw(App *app, void *state, Grid *grid)
{
    Watcher *watcher = state;
    const Venue *venue = watcher->visit.venue;
    GameView *view = &watcher->visit.view;
    Transport *transport = &watcher->transport;
    const bool is_behind = !transport->is_live && transport->growing;
    const Hint hints[] = {
        {app_key(app, ACTION_JOIN), may_join(app, venue) ? "take the seat" : NULL, NULL},
        {NOW_KEY, is_behind ? "live" : NULL, NULL},
        {'d', "debug", NULL},
        {'q', "quit", NULL},
    };

    if (!venue->run) {
        visit_draw_wait(&watcher->visit, app, grid);
        return;
    }
    transport_draw_controls(transport, app, grid, view, venue->run, hints, COUNT_OF(hints));
    company_draw(app, grid, &view->side, venue);
    transport_draw_run(transport, app, grid, view, venue->run);
    if (app_on_top(app))
        talk_draw(app, grid, view->viewport.area, venue->chat);
    if (!is_behind && app_in_view(app))
        banner_draw(app, grid, view, venue);
}

static Audible watch_audible(void *state)
{
    const Watcher *watcher = state;

    return transport_audible(&watcher->transport, watcher->visit.venue->run);
}

#define WATCH_SCREEN(opener)                                                                    \
    {                                                                                           \
        .state_size = sizeof(Watcher), .open = (opener), .toggles = watch_toggles,              \
        .handle = watch_handle, .advance = watch_advance, .update = watch_update,               \
        .draw = watch_draw, .await = watch_await, .serve = watch_serve, .resume = watch_resume, \
        .close = watch_close, .audible = watch_audible,                                         \
    }

const Screen stand_screen = WATCH_SCREEN(stand_open);
const Screen watch_screen = WATCH_SCREEN(watch_open);
