/* Beginning runs, and saving them. */
#include "play/attempt.h"

#include <unistd.h>

#include "capture/capture.h"
#include "store/suspended.h"

enum {
    KIOSK_TICKS = 2 * 60 * 60 * TICKS_PER_SECOND, /* bounds a run's memory, and its replay's size */
    RUN_DOWN_TICKS = 64,                          /* more than one ever takes */
};

static void adopt(Attempt *attempt, Run *run)
{
    attempt->live =
        (LiveRun){.run = run, .last_tick = attempt->owner.kiosk ? KIOSK_TICKS : MAX_TICKS};
    attempt->recorded = attempt->dropped = false;
    run_set_keyframe_bytes(run, KEYFRAME_BYTES_PLAY);
}

static void start(Attempt *attempt)
{
    SimSettings *settings = &attempt->request.settings;

    if (!attempt->request.keep_seed && getentropy(&settings->seed, sizeof settings->seed) != 0)
        settings->seed++;
    if (!attempt->request.keep_unlocked) {
        settings->unlocked = attempt->owner.profile->unlocked;
        settings->unlocked_hardcore = attempt->owner.profile->unlocked_hardcore;
    }
    adopt(attempt, run_new(settings, KEYFRAME_BYTES_PLAY));
    if (attempt->request.bot)
        run_set_bot(attempt->live.run, true);
}

void attempt_begin(Attempt *attempt, Owner owner, const PlayRequest *request)
{
    *attempt =
        (Attempt){.owner = owner, .request = *request, .catching_up = request->resumed != NULL};
    if (request->resumed)
        attempt->resumed = *request->resumed;
    if (request->run)
        adopt(attempt, request->run);
    else
        start(attempt);
}

static void forget_resumed(Attempt *attempt)
{
    if (attempt->resumed.text[0])
        suspended_discard(&attempt->resumed);
    attempt->resumed.text[0] = '\0';
}

void attempt_record_ending(Attempt *attempt)
{
    if (attempt->recorded)
        return;
    ending_record(&attempt->ending, attempt->owner.store, attempt->owner.profile, attempt->live.run,
                  attempt->owner.name);
    attempt->recorded = true;
    if (attempt->ending.saved)
        forget_resumed(attempt);
}

/* A run that is already decided is played out, so that leaving at once loses no win. */
static void keep_for_later(Attempt *attempt)
{
    LiveRun *live = &attempt->live;
    const World *world = run_world(live->run);

    for (int i = 0; i < RUN_DOWN_TICKS && world->outcome != OUTCOME_RUNNING; i++)
        live_run_tick(live);
    if (live_run_is_over(live))
        attempt_record_ending(attempt);
    else if (attempt->dropped || (!run_has_bot(live->run) && world->tick > 0 &&
                                  suspended_save(attempt->owner.store, live->run)))
        forget_resumed(attempt);
}

Run *attempt_retire(Attempt *attempt)
{
    Run *run = attempt->live.run;
    SimError error;

    if (!attempt->catching_up)
        keep_for_later(attempt);
    if (attempt->request.record && !capture_write(run, attempt->request.record, 0, &error))
        store_not_saved(attempt->owner.store, "the recording", &error);
    attempt->live.run = NULL;
    return run;
}

void attempt_again(Attempt *attempt, bool next_quest)
{
    SimSettings *settings = &attempt->request.settings;
    const SimSettings last = run_world(attempt->live.run)->settings;
    const bool failed = run_world(attempt->live.run)->outcome == OUTCOME_QUEST_FAILED;

    run_free(attempt_retire(attempt));
    attempt->resumed.text[0] = '\0';
    *settings = last;
    settings->retries = failed ? last.retries + 1 : 0;
    if (next_quest) {
        settings->quest =
            last.mode == SIM_QUEST ? last.quest + 1 : attempt->owner.profile->unlocked + 1;
        settings->mode = SIM_QUEST;
    }
    if (!settings_check(settings, NULL))
        *settings = last;
    start(attempt);
}
