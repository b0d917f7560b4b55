/* Beginning runs, and saving them. */
#include "play/attempt.h"

#include <sys/random.h>
#include <unistd.h>

#include "store/daily.h"
#include "store/quota.h"

enum { RUN_DOWN_TICKS = 64 }; /* more than one ever takes */

RunPlan plan_daily(void)
{
    return (RunPlan){daily_settings(daily_today()), .keep_seed = true, .keep_unlocked = true};
}

RunPlan plan_race(Run *ghost)
{
    run_set_keyframe_bytes(ghost, KEYFRAME_BYTES_PLAY / 2);
    return (RunPlan){run_timeline(ghost)->settings, .keep_seed = true, .keep_unlocked = true,
                     .ghost = ghost};
}

static void adopt(Attempt *attempt, Run *run)
{
    attempt->live =
        (LiveRun){.run = run, .last_tick = attempt->owner.kiosk ? KIOSK_TICKS : MAX_TICKS};
    attempt->recorded = attempt->dropped = false;
    attempt->retry_tick = NO_RETRY;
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

void attempt_begin(Attempt *attempt, Owner owner, const RunPlan *request)
{
    *attempt =
        (Attempt){.owner = owner, .request = *request, .catching_up = request->resumed != NULL};
    if (request->resumed)
        attempt->autosave = *request->resumed;
    else
        attempt->autosave.party.invited = request->invites;
    if (request->run)
        adopt(attempt, request->run);
    else
        start(attempt);
    if (request->run && !request->resumed)
        attempt->retry_tick = run_world(request->run)->tick;
}

bool attempt_retry(Attempt *attempt)
{
    LiveRun *live = &attempt->live;
    const int32_t length = run_timeline(live->run)->length;

    if (attempt->retry_tick == NO_RETRY)
        return false;
    run_seek(live->run, run_now(live->run),
             attempt->retry_tick < length ? attempt->retry_tick : length);
    live->holds = HOLD_TAKEN_UP;
    live->state = PLAY_GOING;
    live->typed[0] = '\0';
    attempt->recorded = false;
    return true;
}

static void record(Attempt *attempt)
{
    const Owner *owner = &attempt->owner;
    const Party *party = &attempt->autosave.party;
    const Phrase name = party->guest[0] ? public_name(owner->name) : phrase("%s", owner->name);

    ending_record(&attempt->ending, owner->store, owner->profile, attempt->live.run,
                  (Credit){name.text, party->guest, party->changed_hands});
}

void attempt_record_ending(Attempt *attempt)
{
    if (attempt->recorded)
        return;
    autosave_update(&attempt->autosave, attempt->owner.store, attempt->live.run, NULL);
    record(attempt);
    attempt->recorded = true;
    if (attempt->ending.saved)
        autosave_discard(&attempt->autosave);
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
    else if (attempt->dropped || run_timeline(live->run)->length == 0 ||
             (run_has_bot(live->run) && !attempt->request.resumed))
        autosave_discard(&attempt->autosave);
    else
        autosave_suspend(&attempt->autosave, attempt->owner.store, live->run);
}

Run *attempt_retire(Attempt *attempt)
{
    Run *run = attempt->live.run;

    if (!attempt->catching_up)
        keep_for_later(attempt);
    autosave_let_go(&attempt->autosave);
    if (attempt->request.record)
        recording_write(attempt->request.record, attempt->owner.store, run);
    attempt->live.run = NULL;
    return run;
}

void attempt_end(Attempt *attempt)
{
    if (attempt->live.run)
        run_free(attempt_retire(attempt));
    run_free(attempt->request.ghost);
}

static void ask_for_next_quest(RunPlan *request, const Profile *profile)
{
    SimSettings *settings = &request->settings;

    settings->quest = settings->mode == SIM_QUEST ? settings->quest + 1 : profile->unlocked + 1;
    settings->mode = SIM_QUEST;
    settings->retries = 0;
    if (request->ghost)
        request->keep_seed = request->keep_unlocked = false;
    run_free(request->ghost);
    request->ghost = NULL;
}

void attempt_again(Attempt *attempt, bool next_quest)
{
    RunPlan *request = &attempt->request;
    const SimSettings last = run_timeline(attempt->live.run)->settings;
    const bool failed = run_world(attempt->live.run)->outcome == OUTCOME_QUEST_FAILED;

    run_free(attempt_retire(attempt));
    attempt->autosave.party.changed_hands = false;
    request->resumed = NULL;
    request->settings = last;
    if (next_quest) {
        ask_for_next_quest(request, attempt->owner.profile);
    } else if (!request->ghost && board_of(&last).day) {
        request->settings = plan_daily().settings;
        request->keep_seed = request->keep_unlocked = true;
    } else if (!request->ghost) {
        request->settings.retries = failed ? last.retries + 1 : 0;
    }
    if (!settings_check(&request->settings, NULL))
        request->settings = last;
    start(attempt);
}
