/* Doing what a client has come for: a run to play, join or watch, or a ticket to come back on. */
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

#include "net/lobby.h"
#include "screens/remote/session.h"
#include "screens/screens.h"

enum { SECOND_US = 1000000, SAVING_US = 5 * SECOND_US, LONGEST_AWAY_S = 30 };

static void refuse(App *app, const char *why)
{
    app_fault(app, why);
    app_quit(app);
}

/* One who is only coming back is left at the title. */
static void turn_away(Session *session, const char *why)
{
    const Packet gone = packet_remark(PACKET_GONE, false, why);

    if (session->errand.is_ticket)
        tunnel_put(session->tunnel, &gone);
    else
        refuse(session->app, why);
}

static Lobby ask_hosts(const App *app)
{
    Lobby lobby = {0};

    lobby_ask(&lobby, &app->store, NULL);
    lobby_settle(&lobby);
    return lobby;
}

static bool has_id(const Listing *listing, const char *id)
{
    return strcasecmp(address_id(&listing->socket).text, id) == 0;
}

/* An earlier connection of this player's saves its run, and hangs up. */
static void replace_stale_hosts(const Session *session)
{
    const Errand *errand = &session->errand;
    const Owner owner = app_owner(session->app);
    const Phrase name = owner_public_name(&owner);
    Lobby lobby = ask_hosts(session->app);

    for (size_t i = 0; i < lobby.listings.count; i++) {
        const Listing *listing = &lobby.listings.items[i];
        const HostStatus *status = &listing->caller.status;
        const bool is_named = errand->kind == ERRAND_RESUME && has_id(listing, errand->live_id);
        const int64_t deadline = clock_now() + SAVING_US;
        Follower heir;

        if (strcmp(status->player, name.text) != 0 ||
            (status->reach != REACH_LOST && !(is_named && status->reach == REACH_LINKED)))
            continue;
        follower_open(&heir, &listing->socket, ROLE_HEIR, name.text, 0);
        while (!heir.is_gone && clock_now() < deadline)
            follower_listen(&heir, deadline);
        follower_close(&heir);
    }
    lobby_free(&lobby);
}

/* A login with no terminal is not in utmp, so the system's limit on logins does not count it. */
static bool take_place(Session *session)
{
    const App *app = session->app;
    Path path;

    for (int i = 0; i < app->settings.options[OPTION_KIOSK_LINKS]; i++) {
        if (!store_make_way(&app->store, FOLDER_LIVE, phrase("links/%d", i).text, &path, NULL))
            return true;
        session->place = open(path.text, O_RDONLY | O_CREAT | O_CLOEXEC, 0600);
        if (session->place < 0 || flock(session->place, LOCK_EX | LOCK_NB) == 0)
            return true;
        close(session->place);
        session->place = -1;
    }
    return false;
}

void errand_begin(Session *session)
{
    App *app = session->app;
    const Errand *errand = &session->errand;
    const bool asks_name = app->kiosk && !errand->name[0];

    if (!app->kiosk) {
        profile_load(&app->store, &app->profile);
    } else if (!asks_name && !login_as(app, errand->name, errand->code)) {
        refuse(app, "that is no longer the code for this name");
        return;
    }
    if (!asks_name)
        replace_stale_hosts(session);
    if (app->kiosk && !take_place(session))
        refuse(app, "this server has no room for another 'connect'; try later, or play with ssh");
    else
        app_push(app, asks_name ? &login_screen : &title_screen, NULL);
}

/* A visitor may ask for what the title would offer them, and no more. */
static const char *kiosk_objection(const App *app, const Errand *errand)
{
    const SimSettings *settings = &errand->settings;

    if (errand->keep_seed || errand->keep_unlocked || errand->bot || settings->retries)
        return "a kiosk chooses each run's seed and unlocks: leave out --seed, --ghost, --unlocked "
               "and --bot";
    if (settings->mode == SIM_QUEST
            ? !profile_opens(&app->profile, settings->quest, settings->hardcore)
            : (settings->mode == SIM_TYPO || settings->hardcore) &&
                  app->profile.unlocked < VETERAN_QUEST)
        return "you have not unlocked that on this server";
    return NULL;
}

static void play(Session *session)
{
    App *app = session->app;
    const Errand *errand = &session->errand;
    const char *objection = app->kiosk ? kiosk_objection(app, errand) : NULL;
    RunPlan plan = {errand->settings, errand->keep_seed, .keep_unlocked = errand->keep_unlocked};

    if (objection) {
        refuse(app, objection);
        return;
    }
    if (errand->is_daily)
        plan = plan_daily();
    plan.bot = errand->bot;
    app->players = plan.settings.players;
    app->invites = errand->invites;
    app_push(app, &play_screen, &plan);
}

static bool suits(const App *app, const Listing *listing, Role role)
{
    const HostStatus *status = &listing->caller.status;
    const Phrase name = public_name(app->kiosk ? app->name : app->settings.name);

    return listing_suits(listing, role) ||
           (role == ROLE_GUEST && status->halt == HALT_LINK && status->halted_by == GUEST &&
            strcmp(status->guest, name.text) == 0);
}

/* One that is named need not suit, since its host's refusal says why not. */
static void call(Session *session, Role role)
{
    App *app = session->app;
    const char *id = session->errand.live_id, *verb = role == ROLE_GUEST ? "join" : "watch";
    Lobby lobby = ask_hosts(app);
    const Listing *found = NULL;
    Phrase ids = {""};
    int count = 0;

    for (size_t i = 0; i < lobby.listings.count; i++) {
        const Listing *listing = &lobby.listings.items[i];

        if (*id ? !has_id(listing, id) : !suits(app, listing, role))
            continue;
        found = listing;
        ids = phrase("%s%s%s (%s)", ids.text, count++ ? ", " : "", address_id(&found->socket).text,
                     found->caller.status.player);
    }
    session->is_calling = count == 1 && !session->errand.is_ticket;
    if (count == 1)
        app_push(app, role == ROLE_GUEST ? &guest_screen : &watch_screen, found->socket.text);
    else if (count > 1)
        turn_away(session,
                  phrase("there are several runs to %s; give an id: %s", verb, ids.text).text);
    else
        turn_away(session, *id ? phrase("there is no run '%s' on the server", id).text
                               : phrase("there is no run to %s on the server", verb).text);
    lobby_free(&lobby);
}

/*
 * The client may have played on since the server last heard. That time is granted only as far as
 * the run, which is named for when it began, is older than its ticks: calling again gains nothing.
 */
static int64_t head_start_us(const char *id, const Run *run)
{
    struct tm began = {0};
    const int64_t age = strptime(id, "%Y%m%d-%H%M%S", &began) ? time(NULL) - timegm(&began) : 0;
    const int64_t spare = age + 1 - run_timeline(run)->length / TICKS_PER_SECOND;

    return (spare < 0 ? 0 : spare > LONGEST_AWAY_S ? LONGEST_AWAY_S : spare) * SECOND_US;
}

/* Its guest and its watchers are waiting for it at the address that it had. */
static void listen_as_before(App *app, const char *id)
{
    Server *server = &app->host.server;

    if (*id && !id[strspn(id, "0123456789abcdef")] &&
        store_make_way(&app->store, FOLDER_LIVE, phrase(LIVE_FOLDER "/%s", id).text, &server->path,
                       NULL))
        server->listener = address_listen_at(&server->path, NULL);
}

static void resume(Session *session)
{
    App *app = session->app;
    const Errand *errand = &session->errand;
    SuspendedList list = suspended_list(&app->store);
    Autosave autosave;
    Run *run = NULL;

    for (size_t i = 0; i < list.count && !run; i++) {
        if (strcmp(suspended_id(&list.items[i]), errand->run_id) == 0)
            run = autosave_resume(&autosave, &app->store, &list.items[i]);
    }
    free(list.items);
    if (!run) {
        turn_away(session, "the run is over, or was not kept. Any result is among the scores");
        return;
    }
    session->head_start_us = head_start_us(errand->run_id, run);
    listen_as_before(app, errand->live_id);
    app_push(app, &play_screen, &(RunPlan){.run = run, .resumed = &autosave});
}

void errand_run(Session *session)
{
    const ErrandKind kind = session->errand.kind;

    if (session->seat.venue)
        return;
    if (kind == ERRAND_PLAY)
        play(session);
    else if (kind == ERRAND_JOIN || kind == ERRAND_WATCH)
        call(session, kind == ERRAND_JOIN ? ROLE_GUEST : ROLE_WATCHER);
    else if (kind == ERRAND_RESUME)
        resume(session);
}
