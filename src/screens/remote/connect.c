/*
 * Being the terminal of a server's menus, opening the pages that they lead to, and calling again.
 */
#include "screens/remote/connect.h"

#include <string.h>
#include <sys/param.h>

#include "run/setup.h"
#include "screens/screens.h"
#include "ui/menu.h"

enum {
    FIRST_REST_US = 250000,
    LONGEST_REST_US = 5000000,
    PARTING_US = 3000000,
    QUIET_US = 2000000
};

typedef struct {
    App *app;
    Uplink *uplink;
    Dial *dial;
    View view; /* as last sent */
    unsigned touches;
    bool is_dialling;
    bool is_cut_off; /* for long enough to be said over the menus */
    int64_t dial_at, rest_us;
} Client;

static Run *first_run_of(RunPlan *plan)
{
    Run *run = plan->run                 ? plan->run
               : setup_end(&plan->setup) ? setup_open(&plan->setup, KEYFRAME_BYTES_PLAY)
                                         : run_new(&plan->settings, KEYFRAME_BYTES_PLAY);

    timeline_free(&plan->setup);
    return run;
}

/* What this end's own screens start, such as a replay taken over, is the server's to host too. */
static bool play_on_server(void *context, const Screen *screen, const void *argument)
{
    const Client *client = context;

    if (screen != &play_screen)
        return false;

    RunPlan plan = *(const RunPlan *)argument;

    run_free(client->uplink->ghost);
    client->uplink->ghost = plan.ghost;
    app_push(client->app, &seat_screen,
             &(Venue *){uplink_take_over(client->uplink, first_run_of(&plan))});
    return true;
}

static void connect_open(App *app, void *state, const void *argument)
{
    Connection *connection = *(Connection *const *)argument;
    Client *client = state;

    *client = (Client){app, &connection->uplink, .dial = &connection->dial};
    app->profile = (Profile){0};
    app->detour = (Detour){play_on_server, client};
    client->uplink->store = &app->store;
    client->uplink->profile = &app->profile;
    client->uplink->tunnel.now = clock_now();
    uplink_begin(client->uplink);
}

static void tell(const Client *client, const Packet *packet)
{
    if (client->uplink->is_up)
        tunnel_put(&client->uplink->tunnel, packet);
}

static void tell_view(Client *client, View view)
{
    const Packet packet = {PACKET_VIEW, .view = view};

    if (view.width && !packet_equals(&packet, &(Packet){PACKET_VIEW, .view = client->view}))
        tell(client, &packet);
    client->view = view;
}

/* The server says goodbye once it has saved everything. */
static void part(Client *client)
{
    Uplink *uplink = client->uplink;
    const int64_t deadline = clock_now() + PARTING_US + uplink->round_trip_us;
    Wait wait = {0};

    tell(client, &(Packet){.kind = PACKET_BYE});
    while (uplink->is_up && !uplink->is_over && !uplink->tunnel.ended && clock_now() < deadline) {
        wait_begin(&wait, deadline);
        tunnel_await(&uplink->tunnel, &wait);
        wait_sleep(&wait);
        uplink->tunnel.now = clock_now();
        tunnel_serve(&uplink->tunnel, &wait);
        do {
            uplink->has_page = false;
            uplink_serve(uplink);
        } while (uplink->has_page);
    }
    wait_free(&wait);
}

static void connect_close(App *app, void *state)
{
    Client *client = state;
    const Uplink *uplink = client->uplink;

    part(client);
    if (!uplink->is_over && uplink->ticket.kind == ERRAND_RESUME)
        error_set(&app->farewell,
                  "the link was down, so the server may lack your last seconds of play");
    else if (uplink->farewell.is_fault)
        app_fault(app, uplink->farewell.text);
    else if (uplink->farewell.text[0])
        error_set(&app->farewell, "%s", uplink->farewell.text);
    app->detour = (Detour){0};
}

static void connect_await(App *app, void *state, Wait *wait)
{
    Client *client = state;
    Uplink *uplink = client->uplink;
    View view = client->view;

    uplink->tunnel.now = clock_now();
    uplink->is_touched |= app->touches != client->touches;
    client->touches = app->touches;
    view.unlisted = !app->settings.options[OPTION_SPECTATORS];
    tell_view(client, view);
    uplink_await(uplink, wait);
    if (uplink->is_up || client->is_dialling) {
        tunnel_await(&uplink->tunnel, wait);
        dial_await(client->dial, wait);
    } else {
        wait_until(wait, client->dial_at);
    }
}

static void hang_up(Client *client)
{
    dial_end(client->dial, &client->uplink->tunnel);
    client->is_dialling = false;
    client->dial_at = clock_now() + client->rest_us;
    client->rest_us = MIN(MAX(2 * client->rest_us, FIRST_REST_US), LONGEST_REST_US);
}

/* Whatever asks for a password needs the terminal as it was. */
static void dial_in_person(Client *client)
{
    const Route route = client->dial->route;
    SimError error;

    hang_up(client);
    term_close();
    text_complain("the link was lost; log in again to go on");
    dial_begin(client->dial, &route, true, &client->uplink->tunnel);
    dial_settle(client->dial, &client->uplink->tunnel);
    if (!term_open(true, &error))
        uplink_give_up(client->uplink, error.text);
    term_want_releases(true);
}

static void follow_dial(Client *client)
{
    const Dial *dial = client->dial;

    if (dial->state == DIAL_DENIED)
        dial_in_person(client);
    if (dial->state == DIAL_ANSWERED) {
        client->is_dialling = false;
        uplink_begin(client->uplink);
        if (client->view.width)
            tell(client, &(Packet){PACKET_VIEW, .view = client->view});
    } else if (dial->state == DIAL_UNANSWERED) {
        hang_up(client);
    } else if (dial->state != DIAL_RINGING) {
        uplink_give_up(client->uplink, dial->why.text);
    }
    client->uplink->is_stale |= dial->state != DIAL_RINGING;
}

static void open_page(App *app, Uplink *uplink)
{
    static const Role roles[] = {
        [PAGE_PLAY] = ROLE_HOST, [PAGE_JOIN] = ROLE_GUEST, [PAGE_WATCH] = ROLE_WATCHER};
    const Page page = uplink->page;

    uplink->has_page = false;
    if (page < PAGE_REPLAY) {
        app_pop_above(app);
        app_push(app, page == PAGE_WATCH ? &stand_screen : &seat_screen,
                 &(Venue *){uplink_open_venue(uplink, roles[page])});
    } else if (app_on_top(app) && page == PAGE_REPLAY) {
        app_push(app, &replay_screen, &(ReplayRequest){.run = uplink->replay.run});
        uplink->replay.run = NULL;
    } else if (app_on_top(app)) {
        app_push(app, page == PAGE_HELP ? &help_screen : &options_screen, NULL);
    }
    uplink->is_stale = true;
}

/* A link that has carried a while has earned a quick call, and one that keeps failing has not. */
static void keep_link(Client *client, const Wait *wait)
{
    Uplink *uplink = client->uplink;
    Tunnel *tunnel = &uplink->tunnel;

    if (uplink->is_up && !uplink->is_over &&
        (tunnel->ended || tunnel_is_silent(tunnel, TUNNEL_DEAD_US))) {
        if (tunnel->now > client->dial_at + LONGEST_REST_US)
            client->rest_us = 0;
        uplink_drop(uplink);
        hang_up(client);
    } else if (uplink->is_up) {
        dial_serve(client->dial, tunnel, wait);
    } else if (client->is_dialling) {
        dial_serve(client->dial, tunnel, wait);
        follow_dial(client);
    } else if (tunnel->now >= client->dial_at) {
        const Route route = client->dial->route;

        dial_begin(client->dial, &route, false, tunnel);
        client->is_dialling = true;
    }
}

static bool connect_serve(App *app, void *state, const Wait *wait)
{
    Client *client = state;
    Uplink *uplink = client->uplink;

    uplink->tunnel.now = clock_now();
    tunnel_serve(&uplink->tunnel, wait);
    for (uplink_serve(uplink); uplink->has_page; uplink_serve(uplink))
        open_page(app, uplink);
    keep_link(client, wait);
    app->store.guest = uplink->ticket.name[0] && !uplink->ticket.code[0];
    if (uplink->notice.text[0])
        app_notify(app, "%s", uplink->notice.text);
    if (uplink->is_over)
        app_quit(app);

    const bool is_cut_off = !uplink->is_up || tunnel_is_silent(&uplink->tunnel, QUIET_US);
    const bool is_stale =
        uplink->is_stale || uplink->notice.text[0] || is_cut_off != client->is_cut_off;

    client->is_cut_off = is_cut_off;
    uplink->notice.text[0] = '\0';
    uplink->is_stale = false;
    return is_stale;
}

static bool connect_toggles(App *app, void *state, const TermEvent *event)
{
    (void)app, (void)state;
    return event->key == TERM_KEY_ENTER || event->key == TERM_KEY_ESCAPE;
}

static bool is_typing(const Client *client)
{
    const Grid *shown = &client->uplink->picture.whole;

    return shown->cells && shown->cursor_x >= 0;
}

/* A name or a code may be pasted. It is typed, but for its line ends. */
static void type_paste(const Client *client, const TermEvent *paste)
{
    for (size_t i = 0; i < MIN(paste->paste_length, SPAN_CELLS) && is_typing(client); i++) {
        const uint8_t byte = (uint8_t)paste->paste[i];

        if (byte > ' ' && byte <= '~')
            tell(client, &(Packet){PACKET_EVENT, .event = {.key = byte, .text = byte}});
    }
}

static void connect_handle(App *app, void *state, const TermEvent *event)
{
    const Client *client = state;
    const bool is_on_screen = rect_holds((Rect){0, 0, MAX_COLUMNS, MAX_ROWS}, event->x, event->y);

    if (client->is_cut_off && ui_key(event) == 'q')
        app_quit(app);
    else if (event->kind == TERM_EVENT_PASTE)
        type_paste(client, event);
    else if (event->kind <= TERM_EVENT_MOUSE && event->key <= TERM_KEY_F12 && is_on_screen)
        tell(client, &(Packet){PACKET_EVENT, .event = *event});
}

static void describe_view(Client *client, const Grid *grid)
{
    const App *app = client->app;

    tell_view(client, (View){grid->width, grid->height, grid->ascii, grid->colors, grid->theme,
                             (int)grid->look, (int)grid->blocks, app_key(app, ACTION_HELP),
                             !app->settings.options[OPTION_SPECTATORS]});
}

static void draw_trouble(App *app, const Client *client, Grid *grid)
{
    const bool is_up = client->uplink->is_up;
    Rect room = ui_dialog(grid, 62, 9, is_up ? "Link stalled" : "Link lost");

    ui_hints(app, grid, &room, &(Hint){'q', "quit", NULL}, 1);
    ui_take_top(&room, 1);
    ui_take_top(&room, ui_paragraph(grid, room, LOOK_TEXT,
                                    is_up ? "Waiting for the server." : "Trying again.") +
                           1);
    ui_paragraph(grid, room, LOOK_DIM, "%s", is_up ? "" : client->dial->last_line.text);
}

static void connect_draw(App *app, void *state, Grid *grid)
{
    Client *client = state;

    describe_view(client, grid);
    picture_draw(&client->uplink->picture, grid);
    if (!app_on_top(app))
        return;
    term_want_releases(!is_typing(client));
    if (client->is_cut_off)
        draw_trouble(app, client, grid);
}

const Screen connect_screen = {
    .state_size = sizeof(Client),
    .takes_paste = true,
    .open = connect_open,
    .toggles = connect_toggles,
    .handle = connect_handle,
    .draw = connect_draw,
    .await = connect_await,
    .serve = connect_serve,
    .close = connect_close,
};
