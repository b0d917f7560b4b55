/* Finding the run: in an earlier connection, among the unfinished, or among the scores. */
#include "screens/remote/comeback.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "capture/capture.h"
#include "net/lobby.h"
#include "screens/screens.h"

enum { SECOND_US = 1000000, SAVING_US = 5 * SECOND_US, LONGEST_AWAY_S = 30 };
enum { LOOKS = 10, LOOK_MS = 200 }; /* at a run that is still in play */

/* Visitors with no name all have the same one, so only a ticket can say which host was theirs. */
static bool is_stale(const App *app, const Errand *errand, const Listing *listing)
{
    const bool is_named = errand->kind == ERRAND_RESUME && listing_has_id(listing, errand->live_id);
    const Reach reach = listing->caller.status.reach;

    return is_named ? reach != REACH_HERE : reach == REACH_LOST && !app->store.guest;
}

void comeback_replace_stale_hosts(App *app, const Errand *errand)
{
    const Owner owner = app_owner(app);
    const Phrase name = owner_public_name(&owner);
    Lobby lobby = lobby_survey(&app->store, NULL);

    for (size_t i = 0; i < lobby.listings.count; i++) {
        const Listing *listing = &lobby.listings.items[i];
        const int64_t deadline = clock_now() + SAVING_US;
        Follower heir;

        if (strcmp(listing->caller.status.player, name.text) != 0 ||
            !is_stale(app, errand, listing))
            continue;
        follower_open(&heir, &listing->socket, ROLE_HEIR, name.text, 0);
        while (!heir.is_gone && clock_now() < deadline)
            follower_listen(&heir, deadline);
        follower_close(&heir);
    }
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

static bool find_unfinished(const Store *store, const char *id, Suspended *files)
{
    const SuspendedList list = suspended_list(store);
    bool is_found = false;

    for (size_t i = 0; i < list.count && !is_found; i++) {
        *files = list.items[i];
        is_found = strcmp(suspended_id(files), id) == 0;
    }
    free(list.items);
    return is_found;
}

/* A quick call can get here before the last connection has seen the drop, or has saved. */
static bool await_unfinished(App *app, const Errand *errand, Suspended *files)
{
    for (int look = 1; find_unfinished(&app->store, errand->run_id, files); look++) {
        if (!files->in_play || look == LOOKS)
            return true;
        poll(NULL, 0, LOOK_MS);
        comeback_replace_stale_hosts(app, errand);
    }
    return false;
}

static Run *open_finished(const App *app, const char *id, Result *result)
{
    Scores scores = {0};
    Capture capture;
    Path path;
    Run *run = NULL;

    scores_load(&app->store, &scores);

    const Result *found = *id ? result_with_replay(&scores, id) : NULL;

    if (found && (!app->kiosk || strcmp(found->name, app->name) == 0) &&
        scores_find_replay(&app->store, found, &path) &&
        capture_read(&capture, path.text, READ_LENIENT, NULL)) {
        *result = *found;
        run = capture_open_run(&capture, KEYFRAME_BYTES_PLAY);
        capture_free(&capture);
    }
    free(scores.items);
    return run;
}

bool comeback_resume(Session *session)
{
    App *app = session->app;
    const Errand *errand = &session->errand;
    Autosave autosave;
    RunPlan plan = {.resumed = &autosave};
    Suspended files;
    const bool is_unfinished = await_unfinished(app, errand, &files);

    if (is_unfinished && files.in_play) {
        error_set(&app->farewell, "another terminal has your run now");
        app_quit(app);
        return true;
    }
    if (is_unfinished) {
        plan.run = autosave_resume(&autosave, &app->store, &files);
    } else {
        plan.run = open_finished(app, errand->run_id, &plan.scored);
        autosave = (Autosave){.party.invited = errand->invites};
        memcpy(autosave.party.guest, plan.scored.partner, sizeof autosave.party.guest);
    }
    if (!plan.run)
        return false;
    session->head_start_us = head_start_us(errand->run_id, plan.run);
    listen_as_before(app, errand->live_id);
    app_push(app, &play_screen, &plan);
    return true;
}
