/* From the command line's request to the first screen, and back to the shell. */
#include "screens/launch.h"

#include <sys/stat.h>

#include "base/atomic_file.h"
#include "base/text.h"
#include "capture/capture.h"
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
    return (!request->colors || settings_set(settings, "colors", request->colors, error)) &&
           (!request->look || settings_set(settings, "look", request->look, error)) &&
           (!request->layout || settings_set(settings, "layout", request->layout, error)) &&
           (!request->ascii || settings_set(settings, "ascii", "on", error));
}

/* Better to hear now than after an hour's play. A pipe isn't tried: its reader would see the end.
 */
static bool check_recording(const char *path, SimError *error)
{
    struct stat status;
    AtomicFile trial;

    if (!path || (stat(path, &status) == 0 && S_ISFIFO(status.st_mode)))
        return true;
    if (!atomic_file_open(&trial, path, error))
        return false;
    atomic_file_abandon(&trial);
    return true;
}

/* The run that a viewer or a debugger opens on. A bad file is refused before the screen changes. */
static bool prepare_run(const App *app, const Launch *request, Run **run, SimError *error)
{
    if (request->file) {
        *run = replay_load(app, request->file, error);
        return *run != NULL;
    }
    if (request->kind == LAUNCH_DEBUG) {
        *run = run_new(&request->settings, KEYFRAME_BYTES_DEBUG);
        if (request->bot)
            run_set_bot(*run, true);
    }
    return true;
}

static void open_first_screen(App *app, const Launch *request, Run **run)
{
    if (request->kiosk) {
        app_push(app, &login_screen, NULL);
    } else if (request->kind == LAUNCH_DEBUG) {
        app_push(app, &debug_screen,
                 &(DebugRequest){.run = run, .file = request->file, .at = request->at});
    } else if (request->kind == LAUNCH_REPLAY) {
        app_push(app, &replay_screen, &(ReplayRequest){*run, request->at});
        *run = NULL;
    } else {
        app_push(app, &title_screen, NULL);
    }
    if (request->kind == LAUNCH_PLAY && !request->kiosk)
        app_push(app, &play_screen,
                 &(PlayRequest){request->settings, request->seed_given, request->unlocked_given,
                                request->bot, .record = request->record});
}

/* Everything is saved before the terminal is given back, which a dead link can be slow to take. */
static void inhabit(App *app, const Launch *request, Run **run)
{
    SimError error;

    if (term_notice())
        app_notify(app, "%s", term_notice());
    if (!request->kiosk && request->kind != LAUNCH_DEBUG)
        profile_load(&app->store, &app->profile);
    open_first_screen(app, request, run);

    const char *farewell = loop_run(app);

    if (*run && request->record) {
        run_set_interrupt(*run, NULL);
        if (!capture_write(*run, request->record, 0, &error))
            store_not_saved(&app->store, "the recording", &error);
    }
    term_close();
    if (farewell)
        text_complain("%s", farewell);
}

Status launch(const Launch *request)
{
    App app = {.kiosk = request->kiosk, .players = 1};
    Run *run = NULL;
    SimError error;

    app.store = (Store){.complain = on_complaint, .context = &app};
    store_locate(&app.store);
    if (configure(&app, request, &error) && check_recording(request->record, &error) &&
        prepare_run(&app, request, &run, &error) && term_open(!request->kiosk, &error))
        inhabit(&app, request, &run);
    else
        app_fault(&app, error.text);
    app_end(&app);
    if (run)
        run_free(run);
    return app.status;
}
