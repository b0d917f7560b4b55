/* When events are read, when frames are drawn, and when a kiosk has had enough. */
#include "ui/loop.h"

#include "input/taps.h"
#include "store/screenshot.h"
#include "term/signals.h"
#include "ui/widgets.h"

enum { SECOND_US = 1000000, MIN_WIDTH = 80, MIN_HEIGHT = 24, KIOSK_WARNING_S = 30 };

typedef struct {
    App *app;
    Grid grid;
    Wait wait;
    Taps taps;
    uint32_t switching_key; /* the last key, if it changed the screen */
    bool moving;            /* the run or the top screen wants frames */
    bool stale;             /* the terminal doesn't show the latest */
    bool skipped;           /* a frame was, and the link still can't take one */
    int64_t started_at, touched_at, updated_at, next_frame;
    int64_t warned_of; /* the end of the visit that the kiosk's player has been told of */
    const char *farewell;
} Loop;

static bool is_cramped(const Grid *grid)
{
    return grid->width < MIN_WIDTH || grid->height < MIN_HEIGHT;
}

static void prepare_grid(Loop *loop)
{
    term_prepare(&loop->grid);
    settings_dress(&loop->app->settings, &loop->grid);
    grid_clear(&loop->grid);
}

static void compose(Loop *loop)
{
    Grid *grid = &loop->grid;

    prepare_grid(loop);
    if (is_cramped(grid))
        ui_paragraph(grid, (Rect){0, grid->height / 3, grid->width, grid->height}, LOOK_TEXT,
                     "The terminal is too small: %dx%d. Make it at least «%dx%d». The game is held "
                     "until then; Ctrl-C quits.",
                     grid->width, grid->height, MIN_WIDTH, MIN_HEIGHT);
    else
        app_draw(loop->app, grid);
}

/* A character that is bound to it still types, wherever there is typing. */
static bool asks_for_screenshot(const Loop *loop, const TermEvent *event)
{
    return keymap_command(&loop->app->settings.keymap, event) == ACTION_SCREENSHOT &&
           (!event->text || app_toggles(loop->app, event));
}

static void take_screenshot(Loop *loop)
{
    App *app = loop->app;
    Path path;

    app->notice[0] = '\0';
    compose(loop);
    if (app->kiosk)
        app_notify(app, "Screens cannot be saved on this server.");
    else if (screenshot_save(&app->store, &loop->grid, &path))
        app_notify(app, "Saved the screen as %s", path.text);
}

static void press(Loop *loop, const TermEvent *event)
{
    const unsigned changes = loop->app->changes;

    if (asks_for_screenshot(loop, event))
        take_screenshot(loop);
    else
        app_handle(loop->app, event);
    if (changes != loop->app->changes)
        loop->switching_key = event->key;
    loop->stale = true;
}

static void release_doubtful_tap(Loop *loop, const TermEvent *next)
{
    TermEvent tap;

    if (loop->app->top && taps_release(&loop->taps, next, clock_now(), &tap))
        press(loop, &tap);
}

static void take_key(Loop *loop, const TermEvent *event)
{
    if (event->key != loop->switching_key || clock_now() - loop->taps.last_at > SECOND_US)
        loop->switching_key = 0;

    const bool toggles = event->key == loop->switching_key || app_toggles(loop->app, event) ||
                         asks_for_screenshot(loop, event);

    if (taps_admit(&loop->taps, event, toggles, clock_now()))
        press(loop, event);
}

static void quit(Loop *loop)
{
    app_quit(loop->app);
    app_settle(loop->app);
}

static void take_event(Loop *loop, const TermEvent *event)
{
    const bool touch = event->kind == TERM_EVENT_KEY || event->kind == TERM_EVENT_MOUSE ||
                       event->kind == TERM_EVENT_PASTE;

    release_doubtful_tap(loop, event);
    if (!loop->app->top)
        return;
    loop->stale = true;
    loop->skipped = false;
    if (touch)
        loop->touched_at = clock_now();
    if (event->kind == TERM_EVENT_HANG_UP ||
        (event->kind == TERM_EVENT_INTERRUPT && !loop->app->top->screen->takes_interrupt))
        quit(loop);
    else if (touch && is_cramped(&loop->grid) && event->stroke != STROKE_RELEASE)
        return;
    else if (event->kind == TERM_EVENT_KEY)
        take_key(loop, event);
    else if (event->kind != TERM_EVENT_PASTE || loop->app->top->screen->takes_paste)
        app_handle(loop->app, event);
}

static int64_t idle_end(const Loop *loop)
{
    return loop->touched_at + (int64_t)loop->app->settings.options[OPTION_KIOSK_IDLE] * SECOND_US;
}

static int64_t visit_end(const Loop *loop)
{
    const int64_t allowed = (int64_t)loop->app->settings.options[OPTION_KIOSK_SESSION] * SECOND_US;

    return clock_sooner(idle_end(loop), loop->started_at + allowed);
}

/* When a kiosk next warns its player, or drops them. A short limit comes with no warning. */
static int64_t kiosk_deadline(const Loop *loop)
{
    const int64_t end = visit_end(loop), warning = end - (int64_t)KIOSK_WARNING_S * SECOND_US;

    if (!loop->app->kiosk)
        return CLOCK_NEVER;
    return loop->warned_of == end ||
                   loop->app->settings.options[OPTION_KIOSK_IDLE] <= KIOSK_WARNING_S
               ? end
               : warning;
}

static void watch_kiosk(Loop *loop)
{
    const int64_t deadline = kiosk_deadline(loop);
    const bool idle = visit_end(loop) == idle_end(loop);

    if (deadline == CLOCK_NEVER || clock_now() < deadline)
        return;
    if (deadline == visit_end(loop)) {
        loop->farewell = idle ? "you were idle for too long" : "your time on this server is up";
        quit(loop);
        return;
    }
    app_notify(loop->app, "%s be disconnected in %d seconds.",
               idle ? "Press a key, or you will" : "Your time is nearly up. You will",
               KIOSK_WARNING_S);
    loop->warned_of = visit_end(loop);
    loop->stale = true;
}

static int64_t next_deadline(const Loop *loop)
{
    const int64_t frame =
        loop->moving || (loop->stale && !loop->skipped) ? loop->next_frame : CLOCK_NEVER;
    const int64_t notice = loop->app->notice[0] && !is_cramped(&loop->grid) && !loop->stale
                               ? loop->app->notice_until
                               : CLOCK_NEVER;

    return clock_sooner(clock_sooner(frame, notice),
                        clock_sooner(taps_deadline(&loop->taps), kiosk_deadline(loop)));
}

/* The program's one poll. */
static void sleep_until(Loop *loop, int64_t deadline)
{
    wait_begin(&loop->wait, deadline);
    term_await(&loop->wait);
    app_await(loop->app, &loop->wait);
    signals_sleep(&loop->wait);
    term_serve(&loop->wait);
    if (app_serve(loop->app, &loop->wait)) {
        loop->stale = true;
        loop->skipped = false;
    }
}

/* Takes what has come, waiting for the first only. A flood of input can't put a frame off. */
static void collect_events(Loop *loop)
{
    TermEvent event;

    for (int64_t deadline = next_deadline(loop); loop->app->top; deadline = 0) {
        sleep_until(loop, deadline);
        if (!term_next_event(&event))
            break;
        take_event(loop, &event);
        if (clock_now() > loop->next_frame + SECOND_US / 60 && loop->moving)
            break;
    }
    release_doubtful_tap(loop, NULL);
    loop->skipped = loop->skipped && term_link() >= LINK_BUSY;
    loop->stale |= loop->app->notice[0] && clock_now() >= loop->app->notice_until;
}

/* Gives the time to the run being played, whatever screen is on top, and then to that screen. */
static bool pass_time(App *app, int64_t elapsed_us)
{
    const Hold trouble = app->is_cramped             ? HOLD_CRAMPED
                         : app->link == LINK_STALLED ? HOLD_LINK
                                                     : HOLD_NONE;

    host_advance(&app->host, elapsed_us, trouble);
    return !app->is_cramped && (app_update(app, elapsed_us) || host_is_running(&app->host));
}

static void run_frame(Loop *loop)
{
    App *app = loop->app;
    const int64_t now = clock_now();
    const int64_t interval = SECOND_US / (app->settings.options[OPTION_FPS] ? 60 : 30);
    const int64_t elapsed = loop->moving ? now - loop->updated_at : 0;

    /* Frames keep their beat, unless one was missed. */
    loop->next_frame = (now - loop->next_frame < interval ? loop->next_frame : now) + interval;
    loop->updated_at = now;
    app->link = term_link();
    prepare_grid(loop);
    app->is_cramped = is_cramped(&loop->grid);
    loop->moving = pass_time(app, elapsed);
    loop->stale = loop->skipped = app->link == LINK_BUSY || app->link == LINK_STALLED;
    if (app->top && !loop->stale) {
        compose(loop);
        term_present(&loop->grid);
        loop->stale = !term_is_settled();
    }
}

const char *loop_run(App *app)
{
    Loop loop = {.app = app, .stale = true, .started_at = clock_now(), .touched_at = clock_now()};

    app_settle(app);
    while (app->top) {
        if ((loop.moving || loop.stale) && clock_now() >= loop.next_frame)
            run_frame(&loop);
        collect_events(&loop);
        watch_kiosk(&loop);
    }
    grid_free(&loop.grid);
    wait_free(&loop.wait);
    return loop.farewell;
}
