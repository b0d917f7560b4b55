/* Player two, at a terminal of their own: their hands go to the host, and its ticks come back. */
#include "play/guest_seat.h"
#include "screens/game/hints.h"
#include "screens/game/view_choices.h"
#include "screens/live/remote.h"

enum { HEARTBEAT_US = 250000 };

typedef struct {
    Remote remote;
    LocalPlayer local;
    Record hands; /* as last sent */
    int64_t sent_at;
    uint32_t wishes; /* sent; the status counts those that the host has acted on */
    bool is_choosing;
    PerkAnswer perk;
    int told_entry; /* of the perk menu */
} Guest;

static void guest_open(App *app, void *state, const void *argument)
{
    Guest *guest = state;

    remote_open(&guest->remote, app, argument, ROLE_GUEST);
    guest->remote.view.seat = GUEST + 1;
    guest->local.view = &guest->remote.view.viewport;
    guest->local.controls.auto_aim = app->settings.options[OPTION_AUTO_AIM];
    guest->hands = (Record){RECORD_HANDS, .input = sim_idle_input()};
}

static void guest_close(App *app, void *state)
{
    remote_close(&((Guest *)state)->remote, app);
}

static void send(Guest *guest, const Record *record)
{
    if (!guest->remote.follower.is_gone)
        channel_put(&guest->remote.follower.channel, record);
}

static void wish(Guest *guest, Wish what, int entry)
{
    send(guest, &(Record){RECORD_WISH, .wish = (uint8_t)what, .entry = (uint8_t)entry});
    guest->wishes++;
}

static void send_hands(Guest *guest)
{
    send(guest, &guest->hands);
    guest->sent_at = clock_now();
}

/* For each key and each frame, since auto-aim and the mouse depend on the world. */
static void read_hands(const App *app, Guest *guest)
{
    const Run *run = remote_run(&guest->remote);

    if (!run)
        return;
    guest->local.snap = app->settings.options[OPTION_SNAP];

    const Seat seat = seat_local(&guest->local);
    const SimInput input = seat.input(seat.source, run_world(run), GUEST);

    if (!timeline_same_input(&input, &guest->hands.input)) {
        guest->hands.input = input;
        send_hands(guest);
    }
}

static Presence presence_of(const App *app, const Guest *guest)
{
    if (app->link == LINK_STALLED)
        return PRESENCE_STALLED;
    return (app_on_top(app) || guest->is_choosing) && !app->is_cramped ? PRESENCE_PLAYING
                                                                       : PRESENCE_IN_MENU;
}

static void guest_await(App *app, void *state, Wait *wait)
{
    Guest *guest = state;
    const Presence presence = presence_of(app, guest);

    if (guest->is_choosing && guest->perk.entry != guest->told_entry)
        wish(guest, WISH_CONSIDER, guest->told_entry = guest->perk.entry);
    if (guest->remote.is_in && !guest->remote.follower.is_gone) {
        if (presence != guest->hands.presence || clock_now() >= guest->sent_at + HEARTBEAT_US) {
            guest->hands.presence = (uint8_t)presence;
            send_hands(guest);
        }
        wait_until(wait, guest->sent_at + HEARTBEAT_US);
    }
    follower_await(&guest->remote.follower, wait);
}

static bool has_perk_menu(const Guest *guest)
{
    const Follower *follower = &guest->remote.follower;

    return !follower->is_gone && follower->status.halt == HALT_PERKS &&
           follower->status.halted_by == GUEST;
}

static bool guest_serve(App *app, void *state, const Wait *wait)
{
    Guest *guest = state;

    if (!remote_serve(&guest->remote, app, wait))
        return false;
    if (guest->is_choosing && guest->remote.follower.is_gone)
        app_pop_above(app);
    return true;
}

static void guest_resume(App *app, void *state)
{
    Guest *guest = state;

    if (guest->is_choosing)
        wish(guest, WISH_PICK, guest->perk.is_taken ? guest->perk.entry : 0);
    guest->is_choosing = false;
    controls_let_go(&guest->local.controls, false);
    guest->local.controls.auto_aim = app->settings.options[OPTION_AUTO_AIM];
    remote_resume(&guest->remote, app);
}

static bool guest_update(App *app, void *state, int64_t elapsed_us)
{
    Guest *guest = state;
    Remote *remote = &guest->remote;
    const Follower *follower = &remote->follower;

    (void)elapsed_us;
    if (!remote->is_in && follower->is_gone)
        app_pop(app);
    if (remote_meets_new_run(remote))
        guest->local.controls = (Controls){.auto_aim = guest->local.controls.auto_aim};
    remote_keep_up(remote, app);
    read_hands(app, guest);
    if (app_on_top(app) && remote->is_in && has_perk_menu(guest) && follower->has_status &&
        follower->status.heard == guest->wishes) {
        guest->is_choosing = true;
        guest->told_entry = 1;
        app_push(app, &perk_screen, &(PerkRequest){run_world(remote_run(remote)), &guest->perk});
    }
    /* Frames come with the host's ticks, except that a busy link would put them off. */
    return app->link >= LINK_BUSY && !follower->is_gone && follower->status.halt == HALT_NONE;
}

static void command(App *app, Guest *guest, Action action)
{
    Remote *remote = &guest->remote;

    if (action == ACTION_PAUSE)
        wish(guest, remote->follower.status.halt == HALT_PAUSE ? WISH_GO_ON : WISH_PAUSE, 0);
    else if (action == ACTION_PERKS)
        wish(guest, WISH_PERKS, 0);
    else if (action == ACTION_MENU)
        remote_open_dialog(remote, app, &pause_screen);
    else if (action == ACTION_HELP)
        app_push(app, &help_screen, NULL);
    else if (action == ACTION_CONSOLE)
        remote_open_console(remote, app);
    else
        view_obey(app, action);
}

static Action action_of(const App *app, const TermEvent *event)
{
    return keymap_lookup(&app->settings.keymap, event, 1).action;
}

static bool guest_toggles(App *app, void *state, const TermEvent *event)
{
    (void)state;
    return controls_toggles(action_of(app, event), event) || action_of(app, event) >= ACTION_PERKS;
}

static void guest_handle(App *app, void *state, const TermEvent *event)
{
    Guest *guest = state;
    Controls *controls = &guest->local.controls;
    const bool is_key = event->kind == TERM_EVENT_KEY;

    if (!guest->remote.is_in || guest->remote.follower.is_gone) {
        if (ui_key(event) == 'q' || ui_key(event) == TERM_KEY_ESCAPE)
            app_pop(app);
        return;
    }
    if (is_key && action_of(app, event) < ACTION_PERKS)
        controls_key(controls, action_of(app, event), event);
    else if (is_key && event->stroke != STROKE_RELEASE)
        command(app, guest, action_of(app, event));
    else if (event->kind == TERM_EVENT_MOUSE)
        controls_mouse(controls, guest->local.view, event);
    else if (event->kind == TERM_EVENT_FOCUS_LOST)
        controls_let_go(controls, true);
    app->settings.options[OPTION_AUTO_AIM] = controls->auto_aim;
    read_hands(app, guest);
}

static void guest_draw(App *app, void *state, Grid *grid)
{
    Guest *guest = state;
    Remote *remote = &guest->remote;
    Run *run = remote_run(remote);
    const Situation situation = {.auto_aim = {guest->local.controls.auto_aim},
                                 .has_keyboard = true};

    if (!run) {
        remote_draw_wait(remote, app, grid);
        return;
    }
    view_arrange(&remote->view, app, (Rect){0, 0, grid->width, grid->height});
    if (!remote->follower.is_gone)
        hints_draw(app, grid, &remote->view.side, run_world(run), &situation);
    remote_draw_side(remote, grid);
    game_view_draw(&remote->view, app, grid, run);
    if (app_on_top(app))
        remote_draw_banner(remote, grid);
}

const Screen guest_screen = {
    .state_size = sizeof(Guest),
    .open = guest_open,
    .toggles = guest_toggles,
    .handle = guest_handle,
    .update = guest_update,
    .draw = guest_draw,
    .await = guest_await,
    .serve = guest_serve,
    .resume = guest_resume,
    .close = guest_close,
};
