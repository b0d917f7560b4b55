/* The replay viewer: play, pause, step, change speed, seek, take over, or open the debugger. */
#include "capture/capture.h"
#include "run/pacer.h"
#include "screens/game/game_view.h"
#include "screens/screens.h"
#include "sim/array.h"

enum {
    SLOWEST = -2, /* as powers of two */
    FASTEST = 4,
    SKIP_TICKS = 5 * TICKS_PER_SECOND,
    LEAP_TICKS = 60 * TICKS_PER_SECOND,
};

typedef struct {
    Run *run;
    GameView view;
    Pacer pacer;
    int speed;
    bool paused;
    int32_t wanted; /* the tick being sought, or -1 */
    Rect bar;
    bool dragging;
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

static int32_t length_of(const Viewer *viewer)
{
    return run_timeline(viewer->run)->length;
}

static int32_t position(const Viewer *viewer)
{
    return viewer->wanted >= 0 ? viewer->wanted : run_world(viewer->run)->tick;
}

static void go_to(Viewer *viewer, int64_t tick)
{
    viewer->wanted = tick < 0 ? 0 : tick < length_of(viewer) ? (int32_t)tick : length_of(viewer);
}

/* For what can't begin until a seek is done. Ctrl-C still gets through. */
static void arrive(Viewer *viewer)
{
    run_set_interrupt(viewer->run, term_interrupt_flag());
    if (viewer->wanted >= 0)
        run_seek(viewer->run, run_now(viewer->run), viewer->wanted);
    run_set_interrupt(viewer->run, NULL);
    viewer->wanted = -1;
}

static void replay_open(App *app, void *state, const void *argument)
{
    const ReplayRequest *request = argument;
    Viewer *viewer = state;

    viewer->run = request->run;
    run_set_keyframe_bytes(viewer->run, keyframe_bytes_to_seek(app->kiosk));
    go_to(viewer, request->at);
}

static void replay_close(App *app, void *state)
{
    Viewer *viewer = state;

    (void)app;
    if (viewer->run)
        run_free(viewer->run);
}

static void take_over(App *app, Viewer *viewer)
{
    Run *run = viewer->run;

    arrive(viewer);
    if (world_finished(run_world(run))) {
        app_notify(app, "The run is over by now. Go back a little, and then take over.");
        return;
    }
    run_mark_assisted(run);
    if (run_has_bot(run))
        run_set_bot(run, false);
    viewer->run = NULL;
    app_pop(app);
    app_push(app, &play_screen, &(PlayRequest){.run = run});
}

static void toggle_pause(Viewer *viewer)
{
    if (viewer->paused && position(viewer) == length_of(viewer))
        go_to(viewer, 0);
    viewer->paused = !viewer->paused;
}

/* How far a key seeks, in ticks. */
static int32_t seek_of(uint32_t key)
{
    switch (key) {
    case TERM_KEY_LEFT:
        return -SKIP_TICKS;
    case TERM_KEY_RIGHT:
        return SKIP_TICKS;
    case TERM_KEY_PAGE_UP:
        return -LEAP_TICKS;
    case TERM_KEY_PAGE_DOWN:
        return LEAP_TICKS;
    case TERM_KEY_HOME:
        return -MAX_TICKS;
    case TERM_KEY_END:
        return MAX_TICKS;
    default:
        return 0;
    }
}

static int speed_change_of(uint32_t key)
{
    return (key == TERM_KEY_UP || key == '+' || key == '=') - (key == TERM_KEY_DOWN || key == '-');
}

static void handle_key(App *app, Viewer *viewer, uint32_t key, Action action)
{
    const int speed = viewer->speed + speed_change_of(key);

    if (action == ACTION_STEP || action == ACTION_BACK) {
        viewer->paused = true;
        go_to(viewer, position(viewer) + (action == ACTION_STEP ? 1 : -1));
    } else if (action == ACTION_PAUSE || key == ' ') {
        toggle_pause(viewer);
    } else if (action == ACTION_ZOOM) {
        viewer->view.zoomed = !viewer->view.zoomed;
    } else if (action == ACTION_HELP) {
        app_push(app, &help_screen, NULL);
    } else if (action == ACTION_CONSOLE || key == 'd') {
        arrive(viewer);
        viewer->paused = true;
        app_push(app, &debug_screen, &(DebugRequest){.run = &viewer->run, .console = true});
    } else if (key == 't') {
        take_over(app, viewer);
    } else if (key == 'q' || key == TERM_KEY_ESCAPE) {
        app_pop(app);
    } else if (seek_of(key)) {
        go_to(viewer, position(viewer) + seek_of(key));
    } else if (speed >= SLOWEST && speed <= FASTEST) {
        viewer->speed = speed;
    }
}

static void handle_mouse(Viewer *viewer, const TermEvent *event)
{
    const Rect bar = viewer->bar;

    if (event->button == BUTTON_WHEEL_UP || event->button == BUTTON_WHEEL_DOWN) {
        go_to(viewer,
              position(viewer) + (event->button == BUTTON_WHEEL_UP ? -1 : 1) * TICKS_PER_SECOND);
        return;
    }
    if (event->stroke != STROKE_REPEAT)
        viewer->dragging = event->button == BUTTON_LEFT && event->stroke == STROKE_PRESS &&
                           rect_holds(bar, event->x, event->y);
    if (viewer->dragging)
        go_to(viewer, (int64_t)length_of(viewer) * (event->x - bar.x) / (bar.width - 1));
}

static void replay_handle(App *app, void *state, const TermEvent *event)
{
    if (event->kind == TERM_EVENT_MOUSE)
        handle_mouse(state, event);
    else if (ui_key(event))
        handle_key(app, state, event->key, keymap_command(&app->settings.keymap, event));
}

static bool replay_toggles(App *app, void *state, const TermEvent *event)
{
    const Action action = keymap_command(&app->settings.keymap, event);

    (void)state;
    return action != ACTION_STEP && action != ACTION_BACK && !seek_of(event->key) &&
           !speed_change_of(event->key);
}

static bool replay_update(App *app, void *state, int64_t elapsed_us)
{
    Viewer *viewer = state;

    viewer->paused |= app->link == LINK_STALLED;
    if (!viewer->paused && !viewer->dragging && viewer->wanted < 0)
        go_to(viewer,
              position(viewer) + pacer_grant(&viewer->pacer, elapsed_us, ldexp(1, viewer->speed)));
    if (viewer->wanted >= 0 && game_view_approach(viewer->run, viewer->wanted))
        viewer->wanted = -1;
    viewer->paused |= position(viewer) == length_of(viewer);
    return !viewer->paused || viewer->wanted >= 0;
}

static Phrase clock_at(int32_t tick)
{
    return ui_clock((int64_t)tick * 1000 / TICKS_PER_SECOND, false);
}

static const char *state_of(const Viewer *viewer)
{
    if (viewer->wanted >= 0)
        return "Seeking";
    if (position(viewer) == length_of(viewer))
        return "End";
    return viewer->paused ? "Paused" : "Playing";
}

static void draw_seek_bar(Viewer *viewer, Grid *grid, Rect row)
{
    enum { LEFT = 22, RIGHT = 23 };
    const int32_t tick = run_world(viewer->run)->tick, length = length_of(viewer);
    const Rect bar = {row.x + LEFT, row.y, row.width - LEFT - RIGHT, 1};
    const int done = length > 0 ? (int)((int64_t)(bar.width - 1) * tick / length) : 0;

    ui_paragraph(grid, row, LOOK_STRONG, "%-7s «%4gx» %7s", state_of(viewer),
                 ldexp(1, viewer->speed), clock_at(tick).text);
    look_bar(grid, bar.x, bar.y, bar.width, LOOK_BAR_PROGRESS, (float)done / (float)bar.width);
    grid_put(grid, bar.x + done, bar.y, U'●', look_style(grid, LOOK_STRONG));
    grid_text(grid, bar.x + bar.width + 1, row.y, RIGHT, look_style(grid, LOOK_DIM), "%s  tick %d",
              clock_at(length).text, tick);
    viewer->bar = bar;
}

static void replay_draw(App *app, void *state, Grid *grid)
{
    Viewer *viewer = state;
    Rect room = {0, 0, grid->width, grid->height};
    const Hint hints[] = {
        {' ', viewer->paused ? "play " : "pause", NULL},
        {'-', "slower", NULL},
        {'+', "faster", NULL},
        {TERM_KEY_RIGHT, "seek", "←→"},
        {app_key(app, ACTION_BACK), "back", NULL},
        {app_key(app, ACTION_STEP), "step", NULL},
        {'t', "take over", NULL},
        {'d', "debug", NULL},
        {'q', "quit", NULL},
    };

    draw_seek_bar(viewer, grid, ui_take_bottom(&room, 1));
    game_view_arrange(&viewer->view, room);
    ui_hints(app, grid, &viewer->view.side, hints, COUNT_OF(hints));
    ui_rule(grid, ui_take_bottom(&viewer->view.side, 1), 0);
    game_view_draw(&viewer->view, app, grid, viewer->run);
}

const Screen replay_screen = {
    .state_size = sizeof(Viewer),
    .open = replay_open,
    .toggles = replay_toggles,
    .handle = replay_handle,
    .update = replay_update,
    .draw = replay_draw,
    .close = replay_close,
};
