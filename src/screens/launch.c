/* From the command line's request to the first screen, and back to the shell. */
#include "screens/launch.h"

#include "base/text.h"
#include "debug/scenario.h"
#include "run/setup.h"
#include "screens/remote/session.h"
#include "screens/screens.h"
#include "ui/loop.h"

static void on_complaint(void *context, const char *text)
{
    app_fault(context, text);
}

/* Flags overrule crimsonrc. */
static bool configure(App *app, const Launch *request, SimError *error)
{
    Settings *settings = &app->settings;

    settings_reset(settings);
    if (!settings_load(settings, &app->store, error))
        return false;
    settings->kiosk_fixed = request->kiosk;
    if (request->kiosk)
        app->store.kiosk_bytes = (int64_t)settings->options[OPTION_KIOSK_DISK] << 20;
    return (!request->colors || settings_set(settings, "colors", request->colors, error)) &&
           (!request->look || settings_set(settings, "look", request->look, error)) &&
           (!request->layout || settings_set(settings, "layout", request->layout, error)) &&
           (!request->ascii || settings_set(settings, "ascii", "on", error));
}

static Run *set_up_script(const Launch *request, SimError *error)
{
    const Scenario scenario = {request->script, .settings = request->settings, .at = request->at};
    Timeline setup;

    if (!scenario_set_up(&scenario, &setup, error))
        return NULL;
    if (!request->invite || setup.settings.players == SIM_MAX_PLAYERS)
        return run_open_headless(&setup, KEYFRAME_BYTES_PLAY);
    error_set(error, "%s: it is for one player, so nobody can be invited", request->script);
    timeline_free(&setup);
    return NULL;
}

/* Nothing says that a capture was played fairly, so going on with it earns nothing. */
static bool prepare_takeover(Run *run, const Launch *request, SimError *error)
{
    const int32_t length = run_timeline(run)->length;

    if (request->at > length)
        return error_set(error, "%s: --at %d is past its end, at tick %d", request->file,
                         request->at, length);
    run_seek(run, run_now(run), request->at);
    run_mark_assisted(run);
    if (request->bot)
        run_set_bot(run, true);
    return !world_finished(run_world(run)) ||
           error_set(error, "%s: the run is over by tick %d", request->file, request->at);
}

/* The run to watch, debug, race or play on. A bad file is refused before the screen changes. */
static bool prepare_run(const App *app, const Launch *request, Run **run, SimError *error)
{
    const bool takes_over = request->kind == LAUNCH_PLAY && request->file;

    if (request->script) {
        *run = set_up_script(request, error);
        return *run != NULL;
    }
    if (request->file || request->ghost) {
        *run = replay_load(app, request->file ? request->file : request->ghost, error);
        return *run && (!takes_over || prepare_takeover(*run, request, error));
    }
    if (request->kind == LAUNCH_DEBUG && !request->attachment) {
        *run = run_new(&request->settings, KEYFRAME_BYTES_DEBUG);
        if (request->bot)
            run_set_bot(*run, true);
    }
    return true;
}

static void start_playing(App *app, const Launch *request, Run **run, Recording *recording)
{
    RunPlan play = {request->settings, request->seed_given,
                    .keep_unlocked = request->unlocked_given};

    if (request->ghost)
        play = plan_race(*run);
    else if (request->daily)
        play = plan_daily();
    else if (request->file)
        play.run = *run;
    if (request->script) {
        play = plan_custom(setup_copy(run_timeline(*run)));
        run_free(*run);
    }
    *run = NULL;
    play.bot = request->bot;
    play.record = recording;
    app_push(app, &play_screen, &play);
}

static bool is_caller(const Launch *request)
{
    return request->kind == LAUNCH_WATCH || request->kind == LAUNCH_JOIN;
}

static void open_first_screen(App *app, const Launch *request, Run **run)
{
    if (request->kiosk) {
        app_push(app, &login_screen, NULL);
    } else if (is_caller(request)) {
        app_push(app, request->kind == LAUNCH_JOIN ? &guest_screen : &watch_screen,
                 request->socket);
    } else if (request->attachment) {
        app_push(app, &attach_screen, &request->attachment);
    } else if (request->kind == LAUNCH_DEBUG) {
        app_push(app, &debug_screen,
                 &(DebugRequest){.run = run, .file = request->file, .at = request->at});
    } else if (request->kind == LAUNCH_REPLAY) {
        app_push(app, &replay_screen, &(ReplayRequest){*run, .at = request->at});
        *run = NULL;
    } else {
        app_push(app, request->screen ? request->screen : &title_screen, request->argument);
    }
}

/* Everything is saved before the terminal is given back, which a dead link can be slow to take. */
static void inhabit(App *app, const Launch *request, Run **run, Recording *recording)
{
    if (term_notice())
        app_notify(app, "%s", term_notice());
    if (!request->kiosk && request->kind != LAUNCH_DEBUG)
        profile_load(&app->store, &app->profile);
    open_first_screen(app, request, run);
    if (request->kind == LAUNCH_PLAY && !request->kiosk)
        start_playing(app, request, run, recording);

    const char *farewell = loop_run(app);

    host_close(&app->host);
    if (*run)
        recording_write(recording, &app->store, *run);
    term_close();
    if (recording->written && recording->earlier.text[0])
        text_complain("replaced %s; what it held is kept as %s", recording->path,
                      recording->earlier.text);
    if (farewell || app->farewell.text[0])
        text_complain("%s", farewell ? farewell : app->farewell.text);
}

Status launch(const Launch *request)
{
    App app = {
        .kiosk = request->kiosk, .players = request->settings.players, .invites = request->invite};
    Recording recording = {.path = request->record};
    Run *run = NULL;
    SimError error;

    app.store = (Store){.complain = on_complaint, .context = &app};
    store_locate(&app.store);
    host_open(&app.host);

    const bool is_configured = configure(&app, request, &error);

    if (is_configured && (request->serves || (request->kiosk && serve_is_asked_for())))
        serve(&app);
    else if (is_configured && recording_check(&recording, &error) &&
             prepare_run(&app, request, &run, &error) &&
             (!request->socket || is_caller(request) ||
              host_listen_at(&app.host, request->socket, &error)) &&
             term_open(!request->kiosk, &error))
        inhabit(&app, request, &run, &recording);
    else
        app_fault(&app, error.text);
    host_close(&app.host);
    app_end(&app);
    if (run)
        run_free(run);
    return app.status;
}
