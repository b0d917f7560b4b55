/* When events are read, which of them a screen gets, and when frames are drawn. */
#include "ui/loop.h"

#include <string.h>

#include "base/signals.h"
#include "input/taps.h"
#include "store/screenshot.h"
#include "ui/kiosk_limits.h"
#include "ui/peripherals.h"
#include "ui/widgets.h"

enum { SECOND_US = 1000000, TICK_US = SECOND_US / TICKS_PER_SECOND + 1 };

/* Longer than it takes to notice a new screen, and than the gaps in a burst of taps. */
enum { REST_US = 600000 };

typedef struct {
    App *app;
    Grid grid;
    Wait wait;
    Taps taps;
    uint32_t switching_key; /* the last key, if it changed the screen */
    bool moving;            /* the run or the top screen wants frames */
    bool stale;             /* the terminal doesn't show the latest */
    bool skipped;           /* a frame was, and the link still can't take one */
    int64_t updated_at, next_frame, keyed_at;
    unsigned arrived;  /* the app's count, as last seen */
    int64_t rested_at; /* when the hands that were in the fight will have come to rest */
    KioskLimits limits;
    const char *farewell;
} Loop;

static bool is_cramped(const Grid *grid)
{
    return grid->width < MIN_COLUMNS || grid->height < MIN_ROWS;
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
                     grid->width, grid->height, MIN_COLUMNS, MIN_ROWS);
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

/* Raises the guard over a screen that has arrived in the middle of the action, and lowers it. */
static void keep_guard(Loop *loop)
{
    App *app = loop->app;
    const bool before = app->guarded;

    if (app->arrived != loop->arrived)
        loop->rested_at = clock_now() + REST_US + term_round_trip();
    loop->arrived = app->arrived;
    app->guarded = app->top && app->top->screen->stray && clock_now() < loop->rested_at;
    loop->stale |= app->guarded != before;
}

/* A stray press puts the rest off; but not a pointer that only moves, nor impatience with Enter. */
static bool is_stray(Loop *loop, const TermEvent *event)
{
    const bool moves = event->kind == TERM_EVENT_MOUSE && event->stroke == STROKE_REPEAT;

    keep_guard(loop);
    if (!loop->app->guarded || event->stroke == STROKE_RELEASE || !app_stray(loop->app, event))
        return false;
    if (!moves && event->key != TERM_KEY_ENTER && loop->rested_at < clock_now() + REST_US)
        loop->rested_at = clock_now() + REST_US;
    return true;
}

static void press(Loop *loop, const TermEvent *event)
{
    const unsigned changes = loop->app->changes;

    if (asks_for_screenshot(loop, event))
        take_screenshot(loop);
    else if (!is_stray(loop, event))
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

/* The hints follow the keyboard, but a key that has given way to a direction deserves a word. */
static void tell_of_moved_keys(App *app, const Keymap *before)
{
    for (Action action = ACTION_AUTO_AIM; action < ACTIONS; action++) {
        if (app_key(app, action) != keymap_key(before, 0, action, 0))
            app_notify(app, "%s: on this keyboard, press %s.", action_title(action),
                       key_label(app_key(app, action)).text);
    }
}

static void read_key(App *app, TermEvent *event)
{
    Keymap *keymap = &app->settings.keymap;
    const Keymap before = *keymap;
    const bool typing = app->top->screen->takes_paste;

    if (!keymap_read(keymap, event) && !typing && event->stroke == STROKE_PRESS)
        app_notify(app,
                   "Change your keyboard layout, or name it in Options: %s is not a known key.",
                   key_label(event->key).text);
    if (memcmp(keymap->keyboard.found, before.keyboard.found, sizeof before.keyboard.found) != 0)
        tell_of_moved_keys(app, &before);
}

/* A new key is answered as soon as a tick can have played it, whatever the rate of frames. */
static void hasten_frame(Loop *loop)
{
    loop->next_frame = clock_sooner(loop->next_frame, loop->updated_at + TICK_US);
}

static void take_key(Loop *loop, const TermEvent *event)
{
    if (event->key != loop->switching_key || clock_now() - loop->taps.last_at > SECOND_US)
        loop->switching_key = 0;

    const bool toggles = event->key == loop->switching_key || app_toggles(loop->app, event) ||
                         asks_for_screenshot(loop, event);

    if (event->key != loop->taps.last.key || event->stroke == STROKE_RELEASE) {
        loop->keyed_at = clock_now();
        hasten_frame(loop);
    }
    if (taps_admit(&loop->taps, event, toggles, clock_now()))
        press(loop, event);
}

static void quit(Loop *loop)
{
    loop->farewell = kiosk_limits_farewell(&loop->limits);
    app_quit(loop->app);
    app_settle(loop->app);
}

static void take_event(Loop *loop, TermEvent *event)
{
    const bool touch = event->kind == TERM_EVENT_KEY || event->kind == TERM_EVENT_MOUSE ||
                       event->kind == TERM_EVENT_PASTE;

    if (touch)
        loop->app->on_pad = key_is_pad(event->place) && pad_control_of(event->place) < PAD_COME;
    if (event->kind == TERM_EVENT_KEY)
        read_key(loop->app, event);
    release_doubtful_tap(loop, event);
    if (!loop->app->top)
        return;
    loop->stale = true;
    loop->skipped = false;
    loop->app->touches += touch;
    if (touch)
        kiosk_limits_touch(&loop->limits);
    if (event->kind == TERM_EVENT_HANG_UP ||
        (event->kind == TERM_EVENT_INTERRUPT && !loop->app->top->screen->takes_interrupt))
        quit(loop);
    else if (touch && is_cramped(&loop->grid) && event->stroke != STROKE_RELEASE)
        return;
    else if (event->kind == TERM_EVENT_KEY)
        take_key(loop, event);
    else if (event->kind == TERM_EVENT_MOUSE)
        press(loop, event);
    else if (event->kind != TERM_EVENT_PASTE || loop->app->top->screen->takes_paste)
        app_handle(loop->app, event);
}

static int64_t next_deadline(const Loop *loop)
{
    const int64_t frame =
        loop->moving || (loop->stale && !loop->skipped) ? loop->next_frame : CLOCK_NEVER;
    const int64_t notice = loop->app->notice[0] && !is_cramped(&loop->grid) && !loop->stale
                               ? loop->app->notice_until
                               : CLOCK_NEVER;
    const int64_t keys = clock_sooner(taps_deadline(&loop->taps),
                                      loop->app->guarded ? loop->rested_at : CLOCK_NEVER);

    return clock_sooner(clock_sooner(frame, notice),
                        clock_sooner(keys, kiosk_limits_warning_due(&loop->limits)));
}

/* The program's one poll. */
static void sleep_until(Loop *loop, int64_t deadline)
{
    wait_begin(&loop->wait, deadline);
    term_await(&loop->wait);
    app_await(loop->app, &loop->wait);
    devices_await(&loop->app->devices, &loop->wait);
    signals_sleep(&loop->wait);
    term_serve(&loop->wait);
    if (app_serve(loop->app, &loop->wait)) {
        loop->stale = true;
        loop->skipped = false;
        if (clock_now() < loop->keyed_at + 3 * TICK_US) /* a guest's answer is the host's tick */
            hasten_frame(loop);
    }
    if (loop->app->host.guest.keyed_at > loop->updated_at)
        hasten_frame(loop);
}

/* Takes what has come, waiting for the first only. A flood of input can't put a frame off. */
static void collect_events(Loop *loop)
{
    TermEvent event;

    for (int64_t deadline = next_deadline(loop); loop->app->top; deadline = 0) {
        sleep_until(loop, deadline);
        if (!term_next_event(&event) && !peripherals_next_event(loop->app, &event))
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
    const bool is_running = app_advance(app, elapsed_us);

    return !app->is_cramped && (app_update(app, elapsed_us) || is_running);
}

/*
 * Frames keep their beat, unless one was missed. Those that only answer events come a little
 * sooner, so that a follower's fall into step with its host's, and show each tick as it arrives.
 */
static int64_t next_beat(const Loop *loop, int64_t now, int64_t interval)
{
    if (!loop->moving)
        return now + interval - interval / 16;
    return (now - loop->next_frame < interval ? loop->next_frame : now) + interval;
}

static void run_frame(Loop *loop)
{
    App *app = loop->app;
    const int64_t now = clock_now();
    const int64_t interval = SECOND_US / (app->settings.options[OPTION_FPS] ? 60 : 30);
    const int64_t elapsed = loop->moving ? now - loop->updated_at : 0;

    loop->next_frame = next_beat(loop, now, interval);
    loop->updated_at = now;
    app->link = term_link();
    prepare_grid(loop);
    app->is_cramped = is_cramped(&loop->grid);
    loop->moving = pass_time(app, elapsed);
    peripherals_play(app);
    keep_guard(loop);
    loop->stale = loop->skipped = app->link == LINK_BUSY || app->link == LINK_STALLED;
    if (app->top && !loop->stale) {
        compose(loop);
        term_present(&loop->grid);
        loop->stale = !term_is_settled();
    }
}

void loop_show_now(App *app)
{
    Loop loop = {.app = app};

    compose(&loop);
    term_present(&loop.grid);
    grid_free(&loop.grid);
}

const char *loop_run(App *app)
{
    Loop loop = {.app = app, .stale = true, .limits = kiosk_limits_begin(app)};

    peripherals_open(app);
    app_settle(app);
    while (app->top) {
        if ((loop.moving || loop.stale) && clock_now() >= loop.next_frame)
            run_frame(&loop);
        collect_events(&loop);
        keep_guard(&loop);
        if (app->is_entertained)
            kiosk_limits_touch(&loop.limits);
        app->is_entertained = false;
        loop.stale |= kiosk_limits_warn(&loop.limits);
    }
    devices_close(&app->devices);
    grid_free(&loop.grid);
    wait_free(&loop.wait);
    return loop.farewell;
}
