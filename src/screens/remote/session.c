/* The link as the menus' terminal, and the screens that are the client's to show. */
#include "screens/remote/session.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "play/followed.h"
#include "play/hosted.h"
#include "remote/picture.h"
#include "screens/screens.h"
#include "store/account.h"

static void open_page(const Session *session, Page page)
{
    tunnel_put(session->tunnel, &(Packet){PACKET_OPEN, .page = page});
}

/* Covers the menus for as long as the seat has a venue. */
static void away_open(App *app, void *state, const void *argument)
{
    (void)app;
    *(const FarSeat **)state = argument;
}

static bool away_serve(App *app, void *state, const Wait *wait)
{
    (void)wait;
    if (!(*(const FarSeat **)state)->venue)
        app_pop(app);
    return false;
}

static void away_draw(App *app, void *state, Grid *grid)
{
    (void)app, (void)state, (void)grid;
}

static const Screen away_screen = {
    .state_size = sizeof(FarSeat *), .open = away_open, .serve = away_serve, .draw = away_draw};

static void seat_at(Session *session, Page page, Venue *venue)
{
    open_page(session, page);
    far_seat_take(&session->seat, venue, session->head_start_us);
    session->head_start_us = 0;
    app_push(session->app, &away_screen, &session->seat);
}

static void host_run(Session *session, RunPlan plan)
{
    App *app = session->app;

    plan.invites = app->invites && plan.settings.players > 1 && !plan.ghost;
    plan.is_far = true;
    seat_at(session, PAGE_PLAY, venue_host(&app->host, app_owner(app), &plan));
}

static void send_replay(const Session *session, Run *run)
{
    open_page(session, PAGE_REPLAY);
    tunnel_put_run(session->tunnel, &(RunWriter){0}, run);
    run_free(run);
}

static bool hand_over(void *context, const Screen *screen, const void *argument)
{
    Session *session = context;
    const Owner owner = app_owner(session->app);

    if (screen == &play_screen)
        host_run(session, *(const RunPlan *)argument);
    else if (screen == &guest_screen)
        seat_at(session, PAGE_JOIN, venue_follow(argument, ROLE_GUEST, owner));
    else if (screen == &watch_screen)
        seat_at(session, PAGE_WATCH, venue_follow(argument, ROLE_WATCHER, owner));
    else if (screen == &replay_screen)
        send_replay(session, ((const ReplayRequest *)argument)->run);
    else if (screen == &options_screen || screen == &help_screen)
        open_page(session, screen == &help_screen ? PAGE_HELP : PAGE_OPTIONS);
    else
        return false;
    return true;
}

void session_open(Session *session, App *app, Tunnel *tunnel)
{
    *session = (Session){app, tunnel, .seat = {tunnel, &app->host, .owner = app_owner(app)},
                         .place = -1, .ticket.kind = PACKET_TICKET};
    app->detour = (Detour){hand_over, session};
    app->link = LINK_SLOW; /* which keeps the title still */
}

/*
 * The menus have one key that can be bound. It is the client's, though a login loads the account's.
 */
static void adopt_view(Session *session)
{
    Settings *settings = &session->app->settings;
    int *spectators = &settings->options[OPTION_SPECTATORS];
    const bool allows = *spectators || session->has_unlisted;

    settings->keymap.count = 0;
    if (session->view.help_key)
        keymap_bind(&settings->keymap, (Binding){session->view.help_key, 0, ACTION_HELP});
    session->has_unlisted = allows && session->view.unlisted;
    *spectators = allows && !session->view.unlisted;
}

static void draw(Session *session)
{
    const View *view = &session->view;
    Grid *grid = &session->grid;

    grid->ascii = view->ascii;
    grid->colors = view->colors;
    grid->theme = view->theme;
    grid->look = (ArenaLook)view->look;
    grid->blocks = (Blocks)view->blocks;
    grid_resize(grid, view->width, view->height);
    app_draw(session->app, grid);
    picture_put(session->tunnel, grid, &session->sent);
    session->is_stale = false;
}

static Errand ticket_for(const Session *session)
{
    static const ErrandKind kinds[ROLES] = {
        [ROLE_HOST] = ERRAND_RESUME, [ROLE_GUEST] = ERRAND_JOIN, [ROLE_WATCHER] = ERRAND_WATCH};
    const App *app = session->app;
    const Venue *venue = session->seat.venue;
    const Attempt *attempt = app->host.attempt;
    Errand ticket = {.kind = venue ? kinds[venue->role] : ERRAND_TITLE,
                     .invites = attempt ? match_party(attempt->match)->invited : app->invites};

    memcpy(ticket.name, app->name, sizeof ticket.name);
    memcpy(ticket.code, app->code, sizeof ticket.code);
    snprintf(ticket.live_id, sizeof ticket.live_id, "%s",
             venue && venue->address ? venue->address : "");
    snprintf(ticket.run_id, sizeof ticket.run_id, "%s", attempt ? attempt_run_name(attempt) : "");
    return ticket;
}

static void tell_news(Session *session)
{
    App *app = session->app;
    const Packet ticket = {PACKET_TICKET, .errand = ticket_for(session)};

    if (!session->has_errand && !packet_equals(&ticket, &session->ticket)) {
        tunnel_put(session->tunnel, &ticket);
        session->ticket = ticket;
    }
    if (app->notice[0])
        tunnel_put_remark(session->tunnel, PACKET_NOTICE, false, app->notice);
    app->notice[0] = '\0';
}

void session_await(Session *session, Wait *wait)
{
    App *app = session->app;
    const bool shows_menu = app->top && !session->seat.venue && session->view.width;

    far_seat_await(&session->seat, wait);
    if (session->has_begun) {
        app_await(app, wait);
        tell_news(session);
    }
    if (session->is_stale && shows_menu && tunnel_is_ready(session->tunnel))
        draw(session);
    else if (session->is_stale && shows_menu && !session->tunnel->is_full)
        wait_until(wait, session->tunnel->sent_at + TUNNEL_BEAT_US);
}

static bool hear(Session *session, const Packet *packet, SimError *error)
{
    App *app = session->app;

    if (session->has_begun == (packet->kind == PACKET_ERRAND))
        return error_set(error, "a client must first say what it has come for, and only once");
    switch (packet->kind) {
    case PACKET_ERRAND:
        session->errand = packet->errand;
        session->has_begun = session->has_errand = true;
        errand_begin(session);
        break;
    case PACKET_VIEW:
        session->view = packet->view;
        break;
    case PACKET_EVENT:
        app->on_pad = key_is_pad(packet->event.place);
        if (!session->seat.venue && app->top)
            app_handle(app, &packet->event);
        session->seat.was_kept &= packet->event.stroke != STROKE_PRESS;
        break;
    case PACKET_BYE:
        session->is_dismissed = true;
        return true;
    default:
        session->is_touched |= packet->kind == PACKET_PING && packet->ping.is_touched;
        return far_seat_hear(&session->seat, packet, error);
    }
    adopt_view(session);
    session->is_stale = true;
    return true;
}

/* A visitor who has not logged in has nowhere to play. */
static bool is_let_in(const App *app)
{
    return app->top && (!app->kiosk || app->name[0]);
}

static void follow_up(Session *session, const Wait *wait)
{
    App *app = session->app;
    FarSeat *seat = &session->seat;
    const unsigned changes = app->changes;

    if (app->store.guest)
        account_shelter_guest(&app->store);
    if (!seat->venue && app->top && app->top->screen == &away_screen)
        app_serve(app, wait);
    if (session->has_errand && is_let_in(app)) {
        session->has_errand = false;
        errand_run(session);
    }
    if (seat->upload && is_let_in(app) && !seat->venue) {
        Run *run = seat->upload;

        seat->upload = NULL;
        host_run(session, (RunPlan){.run = run});
    }
    session->is_stale |= app->changes != changes;
}

/* A run that the command line named, and that won't have the player, is an error. */
static void watch_the_call(Session *session)
{
    const Venue *venue = session->seat.venue;

    session->is_calling &= venue && !venue->run;
    if (!session->is_calling || !venue->is_gone)
        return;
    app_fault(session->app,
              phrase("cannot %s: %s", venue->role == ROLE_GUEST ? "join" : "watch", venue->why.text)
                  .text);
    app_quit(session->app);
}

bool session_serve(Session *session, const Wait *wait)
{
    App *app = session->app;
    const Venue *venue = session->seat.venue;
    const int32_t tick = venue ? venue->status.tick : 0;
    RecordState state = RECORD_WHOLE;
    Packet packet;
    SimError error;

    far_seat_serve(&session->seat, wait);
    session->is_touched |= venue && venue->role == ROLE_WATCHER && venue->status.tick != tick;
    watch_the_call(session);
    session->is_stale |= session->has_begun && app_serve(app, wait);
    while (!app->quitting && !session->is_dismissed &&
           (state = tunnel_take(session->tunnel, &packet, &error)) == RECORD_WHOLE) {
        if (!hear(session, &packet, &error)) {
            state = RECORD_BAD;
            break;
        }
        follow_up(session, &(Wait){0});
    }
    if (state == RECORD_BAD) {
        error_locate(&error, "the server has refused this client");
        app_fault(app, error.text);
        app_quit(app);
    }
    return !app->quitting && !session->is_dismissed && (app->top || !session->has_begun);
}

void session_close(Session *session, bool may_return, const char *farewell)
{
    App *app = session->app;

    app->host.reach = may_return || app->host.is_superseded ? REACH_LOST : REACH_HERE;

    far_seat_leave(&session->seat);
    if (app->quitting && app->status != STATUS_OK)
        farewell = app->faults.items[app->faults.count - 1];
    else if (!farewell)
        farewell = app->farewell.text[0] || !session->seat.was_kept
                       ? app->farewell.text
                       : "your run is kept on the server, to be resumed from its title";
    if (!may_return)
        tunnel_put_remark(session->tunnel, PACKET_BYE, app->quitting && app->status != STATUS_OK,
                          farewell);
    app_quit(app);
    app_settle(app);
    app->detour = (Detour){0};
    if (session->place >= 0)
        close(session->place);
    grid_free(&session->grid);
    grid_free(&session->sent);
}
