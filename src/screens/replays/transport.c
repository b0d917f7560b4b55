/* What the keys and the mouse do to a run being watched, and how time moves it. */
#include "screens/replays/transport.h"

#include "base/clamp.h"
#include "screens/game/view_choices.h"
#include "screens/replays/seek_bar.h"
#include "sim/array.h"

enum {
    SLOWEST = -2,
    FASTEST = 4,
    FASTEST_HEARD = 2,
    SKIP_TICKS = 5 * TICKS_PER_SECOND,
    LEAP_TICKS = 60 * TICKS_PER_SECOND,
    LINGER_TICKS = TICKS_PER_SECOND, /* how far play carries on between two presses of a key */
    READING_US = 12000,              /* of each frame, until the milestones are known */
};

void transport_free(Transport *transport)
{
    chronicle_free(&transport->chronicle);
}

int32_t transport_position(const Transport *transport, const Run *run)
{
    return transport->seeking ? transport->wanted : run_world(run)->tick;
}

void transport_go_to(Transport *transport, const Run *run, int64_t tick)
{
    const int32_t length = run_timeline(run)->length;

    transport->wanted = tick < 0 ? 0 : tick < length ? (int32_t)tick : length;
    transport->seeking = true;
}

static void go_by(Transport *transport, const Run *run, int32_t ticks)
{
    transport_go_to(transport, run, (int64_t)transport_position(transport, run) + ticks);
}

void transport_arrive(Transport *transport, Run *run)
{
    run_set_interrupt(run, term_interrupt_flag());
    if (transport->seeking)
        run_seek(run, run_now(run), transport->wanted);
    run_set_interrupt(run, NULL);
    transport->seeking = false;
}

static bool has_run_out(const Transport *transport, const Run *run)
{
    const int32_t position = transport_position(transport, run);

    return transport->backwards ? position == 0
                                : position >= run_timeline(run)->length && !transport->growing;
}

static void toggle_pause(Transport *transport, const Run *run)
{
    if (transport->paused && has_run_out(transport, run)) {
        transport_go_to(transport, run, transport->backwards ? 0 : transport->loop);
        transport->backwards = false;
    }
    transport->paused = !transport->paused;
}

/* To the next milestone that way, or to that end of the run. */
static void jump(Transport *transport, const Run *run, bool onwards)
{
    const Chronicle *chronicle = &transport->chronicle;
    /* Play moves off a milestone at once, and the next jump must not land on it again. */
    const int32_t slack = !transport->paused && onwards == transport->backwards
                              ? (int32_t)ldexp(LINGER_TICKS, transport->speed)
                              : 0;
    const int32_t from = transport_position(transport, run);
    int32_t tick = onwards ? MAX_TICKS : 0;

    for (size_t i = 0; i < chronicle->milestones.count; i++) {
        const int32_t at = chronicle->milestones.items[i].tick;

        if (onwards ? at > from + slack && at < tick : at < from - slack)
            tick = at;
    }
    transport_go_to(transport, run, tick);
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

/* Some keyboards need Shift for these, so it is the character that counts. */
static uint32_t character_of(const TermEvent *event)
{
    return ui_key(event) && event->text ? event->text : ui_key(event);
}

static int speed_change_of(uint32_t key)
{
    return (key == TERM_KEY_UP || key == '+' || key == '=') - (key == TERM_KEY_DOWN || key == '-');
}

static int jump_of(uint32_t key)
{
    return (key == ']' || key == 'n') - (key == '[' || key == 'b');
}

bool transport_toggles(const App *app, const TermEvent *event)
{
    const Action action = keymap_command(&app->settings.keymap, event);

    return action != ACTION_STEP && action != ACTION_BACK && !seek_of(event->key) &&
           !speed_change_of(character_of(event)) && !jump_of(character_of(event));
}

static bool handle_key(Transport *transport, const App *app, const Run *run, const TermEvent *event)
{
    const Action action = keymap_command(&app->settings.keymap, event);
    const uint32_t key = ui_key(event), character = character_of(event);

    if (action == ACTION_STEP || action == ACTION_BACK) {
        transport->paused = true;
        go_by(transport, run, action == ACTION_STEP ? 1 : -1);
    } else if (action == ACTION_PAUSE || key == ' ') {
        toggle_pause(transport, run);
    } else if (key == 'r') {
        transport->backwards = !transport->backwards;
        transport->paused = false;
    } else if (jump_of(character)) {
        jump(transport, run, jump_of(character) > 0);
    } else if (seek_of(key)) {
        go_by(transport, run, seek_of(key));
    } else if (speed_change_of(character)) {
        transport->speed = clamp(transport->speed + speed_change_of(character), SLOWEST, FASTEST);
    } else {
        return false;
    }
    return true;
}

/* A click on a milestone's cell goes to its very tick. */
static int64_t tick_under(const Transport *transport, const Run *run, int x)
{
    const Chronicle *chronicle = &transport->chronicle;
    const int32_t length = run_timeline(run)->length;
    const Rect bar = transport->bar;

    for (size_t i = 0; i < chronicle->milestones.count; i++) {
        if (seek_bar_column(bar, chronicle->milestones.items[i].tick, length) == x)
            return chronicle->milestones.items[i].tick;
    }
    return (int64_t)length * (x - bar.x) / (bar.width - 1);
}

static void handle_mouse(Transport *transport, const Run *run, const TermEvent *event)
{
    if (event->button == BUTTON_WHEEL_UP || event->button == BUTTON_WHEEL_DOWN) {
        go_by(transport, run, (event->button == BUTTON_WHEEL_UP ? -1 : 1) * TICKS_PER_SECOND);
        return;
    }
    if (event->stroke != STROKE_REPEAT)
        transport->dragging = event->button == BUTTON_LEFT && event->stroke == STROKE_PRESS &&
                              rect_holds(transport->bar, event->x, event->y);
    if (transport->dragging)
        transport_go_to(transport, run, tick_under(transport, run, event->x));
}

bool transport_handle(Transport *transport, const App *app, const Run *run, const TermEvent *event)
{
    if (event->kind != TERM_EVENT_MOUSE)
        return handle_key(transport, app, run, event);
    handle_mouse(transport, run, event);
    return true;
}

static void play_on(Transport *transport, Run *run, int64_t elapsed_us)
{
    const int due = pacer_grant(&transport->pacer, elapsed_us, ldexp(1, transport->speed));

    go_by(transport, run, transport->backwards ? -due : due);
    /* Going back means playing up from a keyframe, and none of that is to be seen. */
    if (transport->backwards)
        transport_arrive(transport, run);
}

bool transport_update(Transport *transport, const App *app, Run *run, int64_t elapsed_us)
{
    transport->paused |= app->link == LINK_STALLED && !transport->is_live;
    if (transport->seeking)
        transport_go_to(transport, run, transport->wanted); /* the run may have been cut */
    else if (!transport->paused && !transport->dragging && !transport->is_live)
        play_on(transport, run, elapsed_us);
    if (transport->seeking && game_view_approach(run, transport->wanted))
        transport->seeking = false;
    transport->paused |= has_run_out(transport, run);

    const bool read =
        chronicle_read(&transport->chronicle, run, MAX_TICKS, clock_now() + READING_US);

    return (!transport->paused && !transport->is_live) || transport->seeking || !read;
}

Audible transport_audible(const Transport *transport, Run *run)
{
    if (!run || transport->backwards || transport->seeking || transport->dragging ||
        transport->speed > FASTEST_HEARD)
        return (Audible){0};
    return (Audible){run, .playing = !transport->paused};
}

static const char *state_of(const Transport *transport, const Run *run)
{
    if (transport->is_live)
        return "Live";
    if (transport->seeking)
        return "Seeking";
    if (!transport->backwards && has_run_out(transport, run))
        return "End";
    if (transport->paused)
        return "Paused";
    return transport->backwards ? "Reverse" : "Playing";
}

static void draw_hints(const Transport *transport, App *app, Grid *grid, Rect *side)
{
    const Phrase steps = phrase("%s%s", key_label(app_key(app, ACTION_BACK)).text,
                                key_label(app_key(app, ACTION_STEP)).text);
    /* Labels that alternate are of one width, so that no hint moves from under the pointer. */
    const Hint hints[] = {
        {' ', transport->paused ? "play " : "pause", NULL},
        {'r', transport->backwards ? "forwards" : "reverse ", NULL},
        {'-', "slower", NULL},
        {'+', "faster", NULL},
        {TERM_KEY_RIGHT, "seek", "←→"},
        {']', "marks", "[]"},
        {app_key(app, ACTION_STEP), "step", steps.text},
    };

    ui_hints(app, grid, side, hints, COUNT_OF(hints));
    ui_rule(grid, ui_take_bottom(side, 1), 0);
}

void transport_draw_bar(Transport *transport, Grid *grid, Rect *room, const Run *run)
{
    transport->bar = seek_bar_draw(grid, ui_take_bottom(room, 1), run, &transport->chronicle,
                                   state_of(transport, run), ldexp(1, transport->speed));
}

void transport_draw_controls(Transport *transport, App *app, Grid *grid, GameView *view, Run *run,
                             const Hint *hints, int count)
{
    Rect room = {0, 0, grid->width, grid->height};

    transport_draw_bar(transport, grid, &room, run);
    view_arrange(view, app, room);
    ui_hints(app, grid, &view->side, hints, count);
    draw_hints(transport, app, grid, &view->side);
}

void transport_draw_run(const Transport *transport, App *app, Grid *grid, GameView *view, Run *run)
{
    const Milestone *fresh = milestone_fresh(&transport->chronicle, run_world(run)->tick);

    /* On a slow link, the banner is enough. */
    if (fresh && fresh->kind == MILESTONE_PERK && app->link != LINK_SLOW)
        milestone_draw_pick(grid, &view->side, fresh);
    game_view_draw(view, app, grid, run);
    if (fresh)
        game_view_banner(view, grid, milestone_caption(fresh).text);
}
