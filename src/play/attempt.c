/* Beginning runs, and saving them. */
#include "play/attempt.h"

#include <unistd.h>

#include "capture/capture.h"
#include "store/suspended.h"

enum {
    KIOSK_TICKS = 2 * 60 * 60 * TICKS_PER_SECOND, /* bounds a run's memory, and its replay's size */
    RUN_DOWN_TICKS = 64,                          /* more than one ever takes */
};

static void adopt(Go *go, const App *app, Run *run)
{
    const bool auto_aim =
        app->settings.options[OPTION_AUTO_AIM] || run_world(run)->settings.players > 1;

    go->session = (Session){
        .run = run,
        .view = go->session.view,
        .last_tick = app->request->kiosk ? KIOSK_TICKS : MAX_TICKS,
        .controls = {{.auto_aim = auto_aim}, {.auto_aim = auto_aim}},
    };
    go->recorded = go->dropped = false;
    run_set_keyframe_bytes(run, KEYFRAME_BYTES_PLAY);
}

static void start(Go *go, const App *app)
{
    SimSettings *settings = &go->request.settings;

    if (!go->request.keep_seed && getentropy(&settings->seed, sizeof settings->seed) != 0)
        settings->seed++;
    if (!go->request.keep_unlocked) {
        settings->unlocked = app->profile.unlocked;
        settings->unlocked_hardcore = app->profile.unlocked_hardcore;
    }
    adopt(go, app, run_new(settings, KEYFRAME_BYTES_PLAY));
    if (go->request.bot)
        run_set_bot(go->session.run, true);
}

void go_begin(Go *go, const App *app, const PlayRequest *request, const Viewport *view)
{
    *go = (Go){.request = *request, .session.view = view, .catching_up = request->resumed != NULL};
    if (request->resumed)
        go->resumed = *request->resumed;
    if (request->run)
        adopt(go, app, request->run);
    else
        start(go, app);
}

static void forget_resumed(Go *go)
{
    if (go->resumed.text[0])
        suspended_discard(&go->resumed);
    go->resumed.text[0] = '\0';
}

void go_record_ending(Go *go, App *app)
{
    if (go->recorded)
        return;
    ending_record(&go->ending, &app->store, &app->profile, go->session.run, app->name);
    go->recorded = true;
    if (go->ending.saved)
        forget_resumed(go);
}

/* A run that is already decided is played out, so that leaving at once loses no win. */
static void keep_for_later(Go *go, App *app)
{
    Session *session = &go->session;
    const World *world = run_world(session->run);

    for (int i = 0; i < RUN_DOWN_TICKS && world->outcome != OUTCOME_RUNNING; i++)
        session_tick(session);
    if (session_is_over(session))
        go_record_ending(go, app);
    else if (go->dropped || (!run_has_bot(session->run) && world->tick > 0 &&
                             suspended_save(&app->store, session->run)))
        forget_resumed(go);
}

Run *go_retire(Go *go, App *app)
{
    Run *run = go->session.run;
    SimError error;

    if (!go->catching_up)
        keep_for_later(go, app);
    if (go->request.record && !capture_write(run, go->request.record, 0, &error))
        store_not_saved(&app->store, "the recording", &error);
    go->session.run = NULL;
    return run;
}

void go_again(Go *go, App *app, bool next_quest)
{
    SimSettings *settings = &go->request.settings;
    const SimSettings last = run_world(go->session.run)->settings;
    const bool failed = run_world(go->session.run)->outcome == OUTCOME_QUEST_FAILED;

    run_free(go_retire(go, app));
    go->resumed.text[0] = '\0';
    *settings = last;
    settings->retries = failed ? last.retries + 1 : 0;
    if (next_quest) {
        settings->quest = last.mode == SIM_QUEST ? last.quest + 1 : app->profile.unlocked + 1;
        settings->mode = SIM_QUEST;
    }
    if (!settings_check(settings, NULL))
        *settings = last;
    start(go, app);
}
