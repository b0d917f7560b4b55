/* Doing what a client has come for: a run to play, join or watch, or a ticket to come back on. */
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/descriptor.h"
#include "net/lobby.h"
#include "screens/remote/comeback.h"
#include "screens/screens.h"

static void refuse(App *app, const char *why)
{
    app_fault(app, why);
    app_quit(app);
}

/* One who is only coming back is left at the title. */
static void turn_away(Session *session, const char *why)
{
    if (session->errand.is_ticket)
        tunnel_put_remark(session->tunnel, PACKET_GONE, false, why);
    else
        refuse(session->app, why);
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
        if (session->place < 0 || descriptor_lock(session->place, LOCK_EX | LOCK_NB))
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

    app->invites = errand->invites;
    if (!app->kiosk) {
        profile_load(&app->store, &app->profile);
    } else if (!asks_name && !login_as(app, errand->name, errand->code)) {
        refuse(app, "that is no longer the code for this name");
        return;
    }
    if (!asks_name)
        comeback_replace_stale_hosts(app, errand);
    if (app->kiosk && !take_place(session))
        refuse(app, "this server has no room for another 'connect'; try later, or play with ssh");
    else if (asks_name)
        app_push(app, &login_screen, NULL);
    else
        app_push(app, &title_screen, &errand->is_ticket);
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
    Lobby lobby = lobby_survey(&app->store, NULL);
    const Listing *found = NULL;
    Phrase ids = {""};
    int count = 0;

    for (size_t i = 0; i < lobby.listings.count; i++) {
        const Listing *listing = &lobby.listings.items[i];

        if (*id ? !listing_has_id(listing, id) : !suits(app, listing, role))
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

void errand_run(Session *session)
{
    const ErrandKind kind = session->errand.kind;

    if (session->seat.venue)
        return;
    if (kind == ERRAND_PLAY)
        play(session);
    else if (kind == ERRAND_JOIN || kind == ERRAND_WATCH)
        call(session, kind == ERRAND_JOIN ? ROLE_GUEST : ROLE_WATCHER);
    else if (kind == ERRAND_RESUME && !comeback_resume(session))
        turn_away(session, "the server no longer has this run");
}
