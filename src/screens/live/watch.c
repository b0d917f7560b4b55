/* Watching a run as it is played. Nothing done here reaches it. */
#include "screens/game/view_choices.h"
#include "screens/live/remote.h"
#include "screens/replays/transport.h"
#include "sim/array.h"

enum { NOW_KEY = 'l' };

typedef struct {
    Remote remote;
    Transport transport;
} Watcher;

static void watch_open(App *app, void *state, const void *argument)
{
    Watcher *watcher = state;

    remote_open(&watcher->remote, app, argument, ROLE_WATCHER);
}

static void watch_close(App *app, void *state)
{
    Watcher *watcher = state;

    transport_free(&watcher->transport);
    remote_close(&watcher->remote, app);
}

static void watch_resume(App *app, void *state)
{
    remote_resume(&((Watcher *)state)->remote, app);
}

static void watch_await(App *app, void *state, Wait *wait)
{
    (void)app;
    follower_await(&((Watcher *)state)->remote.follower, wait);
}

static bool watch_serve(App *app, void *state, const Wait *wait)
{
    return remote_serve(&((Watcher *)state)->remote, app, wait);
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
    Run *run = remote_run(&watcher->remote);
    const Action action = keymap_command(&app->settings.keymap, event);
    const uint32_t key = ui_key(event);

    if (key == 'q' || key == TERM_KEY_ESCAPE) {
        app_pop(app);
    } else if (key == NOW_KEY || key == TERM_KEY_END) {
        return_to_now(&watcher->transport);
    } else if (action == ACTION_HELP) {
        app_push(app, &help_screen, &(HelpPage){HELP_REPLAYS});
    } else if (!run || view_obey(app, action) ||
               work_transport(&watcher->transport, app, run, event)) {
        return;
    } else if (action == ACTION_CONSOLE || key == 'd') {
        transport_arrive(&watcher->transport, run);
        remote_open_console(&watcher->remote, app);
    }
}

static bool watch_toggles(App *app, void *state, const TermEvent *event)
{
    (void)state;
    return transport_toggles(app, event);
}

static bool watch_update(App *app, void *state, int64_t elapsed_us)
{
    Watcher *watcher = state;
    Remote *remote = &watcher->remote;
    Transport *transport = &watcher->transport;
    Run *run = remote_run(remote);

    if (!run) {
        if (remote->follower.is_gone)
            app_pop(app);
        return false;
    }
    if (remote_meets_new_run(remote)) {
        transport_free(transport);
        *transport = (Transport){.is_live = true};
    }
    transport->growing = !remote->follower.is_gone;
    if (transport->growing && !transport->paused && !transport->backwards &&
        transport_position(transport, run) >= run_timeline(run)->length)
        return_to_now(transport);
    if (transport->is_live)
        remote_keep_up(remote, app);
    transport->is_live &= transport->growing;
    return transport_update(transport, app, run, elapsed_us);
}

static void watch_draw(App *app, void *state, Grid *grid)
{
    Watcher *watcher = state;
    Remote *remote = &watcher->remote;
    Transport *transport = &watcher->transport;
    Run *run = remote_run(remote);
    const bool is_behind = !transport->is_live && transport->growing;
    const Hint hints[] = {
        {NOW_KEY, is_behind ? "live" : NULL, NULL},
        {'d', "debug", NULL},
        {'q', "quit", NULL},
    };

    if (!run) {
        remote_draw_wait(remote, app, grid);
        return;
    }
    transport_draw_controls(transport, app, grid, &remote->view, run, hints, COUNT_OF(hints));
    remote_draw_side(remote, grid);
    transport_draw_run(transport, app, grid, &remote->view, run);
    if (!is_behind && app_on_top(app))
        remote_draw_banner(remote, grid);
}

const Screen watch_screen = {
    .state_size = sizeof(Watcher),
    .open = watch_open,
    .toggles = watch_toggles,
    .handle = watch_handle,
    .update = watch_update,
    .draw = watch_draw,
    .await = watch_await,
    .serve = watch_serve,
    .resume = watch_resume,
    .close = watch_close,
};
