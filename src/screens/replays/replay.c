/* The replay viewer: a transport, with ways into the game and the debugger. */
#include "capture/capture.h"
#include "screens/game/view_choices.h"
#include "screens/replays/transport.h"
#include "screens/screens.h"
#include "sim/array.h"

typedef struct {
    Run *run;
    GameView view;
    Transport transport;
    bool lent;
    int32_t lent_at;
} Viewer;

Run *replay_load(const App *app, const char *path, SimError *error)
{
    Capture capture;

    if (!capture_read(&capture, path, READ_LENIENT, error))
        return NULL;

    Run *run = capture_open_run(&capture, keyframe_bytes_to_seek(app->kiosk));

    capture_free(&capture);
    return run;
}

static void replay_open(App *app, void *state, const void *argument)
{
    const ReplayRequest *request = argument;
    Viewer *viewer = state;

    viewer->run = request->run;
    viewer->lent = request->lent;
    viewer->lent_at = run_world(request->run)->tick;
    viewer->transport.speed = request->speed;
    if (request->lent)
        viewer->transport.loop = request->at;
    else
        run_set_keyframe_bytes(viewer->run, keyframe_bytes_to_seek(app->kiosk));
    transport_go_to(&viewer->transport, viewer->run, request->at);
}

static void replay_close(App *app, void *state)
{
    Viewer *viewer = state;

    (void)app;
    transport_free(&viewer->transport);
    if (viewer->lent)
        run_seek(viewer->run, run_now(viewer->run), viewer->lent_at);
    else
        run_free(viewer->run);
}

static void take_over(App *app, Viewer *viewer)
{
    Run *run = viewer->run;

    transport_arrive(&viewer->transport, run);
    if (world_finished(run_world(run))) {
        app_notify(app, "The run is over by now. Go back a little, and then take over.");
        return;
    }
    run_mark_assisted(run);
    if (run_has_bot(run))
        run_set_bot(run, false);
    viewer->run = NULL;
    app_pop(app);
    app_push(app, &play_screen, &(RunPlan){.run = run});
}

static void open_debugger(App *app, Viewer *viewer)
{
    transport_arrive(&viewer->transport, viewer->run);
    viewer->transport.paused = true;
    app_push(app, &debug_screen, &(DebugRequest){.run = &viewer->run, .console = true});
}

static void replay_handle(App *app, void *state, const TermEvent *event)
{
    Viewer *viewer = state;
    const Action action = keymap_command(&app->settings.keymap, event);
    const uint32_t key = ui_key(event);

    if (view_obey(app, action) || transport_handle(&viewer->transport, app, viewer->run, event))
        return;
    if (action == ACTION_HELP)
        app_push(app, &help_screen, &(HelpPage){HELP_REPLAYS});
    else if (key == 'q' || key == TERM_KEY_ESCAPE || (viewer->lent && key == TERM_KEY_ENTER))
        app_pop(app);
    else if (!viewer->lent && (action == ACTION_CONSOLE || key == 'd'))
        open_debugger(app, viewer);
    else if (!viewer->lent && key == 't')
        take_over(app, viewer);
}

static bool replay_toggles(App *app, void *state, const TermEvent *event)
{
    (void)state;
    return transport_toggles(app, event);
}

static bool replay_update(App *app, void *state, int64_t elapsed_us)
{
    Viewer *viewer = state;

    return transport_update(&viewer->transport, app, viewer->run, elapsed_us);
}

static void replay_draw(App *app, void *state, Grid *grid)
{
    Viewer *viewer = state;
    const Hint hints[] = {
        {'t', viewer->lent ? NULL : "take over", NULL},
        {'d', viewer->lent ? NULL : "debug", NULL},
        {viewer->lent ? TERM_KEY_ESCAPE : 'q', viewer->lent ? "back to the result" : "quit", NULL},
    };

    transport_draw_controls(&viewer->transport, app, grid, &viewer->view, viewer->run, hints,
                            COUNT_OF(hints));
    transport_draw_run(&viewer->transport, app, grid, &viewer->view, viewer->run);
}

static Audible replay_audible(void *state)
{
    const Viewer *viewer = state;

    return transport_audible(&viewer->transport, viewer->run);
}

const Screen replay_screen = {
    .state_size = sizeof(Viewer),
    .open = replay_open,
    .toggles = replay_toggles,
    .handle = replay_handle,
    .update = replay_update,
    .draw = replay_draw,
    .audible = replay_audible,
    .close = replay_close,
};
