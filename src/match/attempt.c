/* Beginning runs, and saving them. */
#include "match/attempt.h"

#include <sys/random.h>
#include <unistd.h>

#include "run/branches.h"
#include "run/setup.h"
#include "store/daily.h"
#include "store/quota.h"

RunPlan plan_daily(void)
{
    return (RunPlan){daily_settings(daily_today()), .keep_seed = true, .keep_unlocked = true};
}

RunPlan plan_race(Run *ghost)
{
    run_set_keyframe_bytes(ghost, KEYFRAME_BYTES_PLAY / 2);
    return (RunPlan){run_timeline(ghost)->settings, .keep_seed = true, .keep_unlocked = true,
                     .ghost = ghost, .setup = setup_to_race(run_timeline(ghost))};
}

RunPlan plan_custom(Timeline setup)
{
    return (RunPlan){setup.settings, .setup = setup};
}

Phrase owner_public_name(const Owner *owner)
{
    return public_name(owner->kiosk || !owner->alias ? owner->name : owner->alias);
}

static void open_match(Attempt *attempt, Run *run, Opening opening)
{
    Party *party = &attempt->autosave.party;

    if (run_timeline(run)->settings.players < SIM_MAX_PLAYERS)
        *party = (Party){0};
    run_set_keyframe_bytes(run, KEYFRAME_BYTES_PLAY);
    attempt->match =
        match_open(run, &(MatchTerms){opening, attempt->owner.kiosk ? KIOSK_TICKS : MAX_TICKS,
                                      *party, attempt->plan.is_far && !party->invited});
}

static Run *new_ordinary_run(Attempt *attempt)
{
    SimSettings *settings = &attempt->plan.settings;

    if (!attempt->plan.keep_seed && getentropy(&settings->seed, sizeof settings->seed) != 0)
        settings->seed++;
    if (!attempt->plan.keep_unlocked) {
        settings->unlocked = attempt->owner.profile->unlocked;
        settings->unlocked_hardcore = attempt->owner.profile->unlocked_hardcore;
    }
    return run_new(settings, KEYFRAME_BYTES_PLAY);
}

static void start(Attempt *attempt)
{
    const Timeline *setup = &attempt->plan.setup;
    Run *run =
        setup_end(setup) ? setup_open(setup, KEYFRAME_BYTES_PLAY) : new_ordinary_run(attempt);

    if (attempt->plan.bot)
        run_set_bot(run, true);
    open_match(attempt, run, OPENING_FRESH);
}

void attempt_begin(Attempt *attempt, Owner owner, const RunPlan *plan)
{
    *attempt = (Attempt){.owner = owner, .plan = *plan};
    if (plan->resumed)
        attempt->autosave = *plan->resumed;
    else
        attempt->autosave.party.invited = plan->invites;
    if (plan->scored.replay[0])
        open_match(attempt, plan->run, OPENING_ENDED);
    else if (plan->run)
        open_match(attempt, plan->run, plan->resumed ? OPENING_RESUMED : OPENING_TAKEN_OVER);
    else
        start(attempt);
}

static Credit credit_of(const Attempt *attempt)
{
    const Party *party = match_party(attempt->match);

    return (Credit){attempt->owner.name, party->guest, party->changed_hands,
                    match_was_given_up(attempt->match), suspended_id(&attempt->autosave.files)};
}

const char *attempt_unranked(const Attempt *attempt)
{
    const Credit credit = credit_of(attempt);

    return match_is_finished(attempt->match)
               ? attempt->ending.unranked
               : ending_why_unranked(attempt->owner.profile, match_run(attempt->match), &credit);
}

/* A far player's run needs its name at once, since they may play on where no tick can come. */
static bool update_log(Attempt *attempt, SimError *error)
{
    Run *run = match_run(attempt->match);

    attempt->autosave.party = *match_party(attempt->match);
    if (!attempt->autosave.log.file && !attempt->plan.is_far && !run_timeline(run)->length)
        return true;
    return autosave_update(&attempt->autosave, attempt->owner.store, run, error);
}

const char *attempt_run_name(const Attempt *attempt)
{
    const char *name = suspended_id(&attempt->autosave.files);

    if (match_is_finished(attempt->match))
        return attempt->ending.result.replay;
    return name ? name : attempt->plan.scored.replay;
}

bool attempt_log(Attempt *attempt, SimError *error)
{
    const Halt halt = match_halt(attempt->match);

    return halt == HALT_RESUMING || halt == HALT_OVER || update_log(attempt, error);
}

/*
 * The log is whole first, and gives the result its name: so a crash neither loses nor repeats it.
 */
void attempt_record(Attempt *attempt)
{
    const Owner *owner = &attempt->owner;
    const Phrase name = owner_public_name(owner);

    if (!match_take_result(attempt->match))
        return;
    if (attempt->plan.scored.replay[0]) {
        ending_recall(&attempt->ending, owner->store, owner->profile, match_run(attempt->match),
                      &attempt->plan.scored, credit_of(attempt));
        attempt->plan.scored = (Result){0};
        return;
    }
    update_log(attempt, NULL);

    Credit credit = credit_of(attempt);

    credit.name = *credit.partner ? name.text : credit.name;
    ending_record(&attempt->ending, owner->store, owner->profile, match_run(attempt->match),
                  credit);
    if (attempt->ending.saved)
        autosave_discard(&attempt->autosave);
}

static bool is_worth_keeping(const Attempt *attempt, const Run *run)
{
    const bool is_empty = run_timeline(run)->length == 0 && run_branch_count(run) == 1;

    if (run_has_bot(run) && attempt->plan.bot)
        return false;
    return attempt->is_cut_off || !(is_empty || attempt->owner.store->guest);
}

/*
 * A run is resumed at its last tick, and one whose link drops in the past is to go on from there.
 */
static void keep_for_later(Attempt *attempt, bool is_dropped)
{
    Run *run = match_run(attempt->match);

    match_wind_up(attempt->match);
    attempt_record(attempt);
    attempt->autosave.party = *match_party(attempt->match);
    if (match_is_finished(attempt->match))
        return;
    if (attempt->is_cut_off && run_timeline(run)->assisted)
        run_truncate(run);
    if (is_dropped || !is_worth_keeping(attempt, run))
        autosave_discard(&attempt->autosave);
    else
        attempt->was_kept = autosave_suspend(&attempt->autosave, attempt->owner.store, run);
}

static Run *retire(Attempt *attempt, bool is_dropped)
{
    const bool is_resuming = match_halt(attempt->match) == HALT_RESUMING;

    attempt->was_kept = is_resuming && !attempt->plan.scored.replay[0];
    if (!is_resuming)
        keep_for_later(attempt, is_dropped);
    autosave_let_go(&attempt->autosave);

    Run *run = match_close(attempt->match);

    attempt->match = NULL;
    attempt->autosave.party.changed_hands = false;
    if (attempt->plan.record)
        recording_write(attempt->plan.record, attempt->owner.store, run);
    return run;
}

Run *attempt_retire(Attempt *attempt)
{
    return retire(attempt, false);
}

void attempt_end(Attempt *attempt)
{
    if (attempt->match)
        run_free(attempt_retire(attempt));
    run_free(attempt->plan.ghost);
    timeline_free(&attempt->plan.setup);
}

/* A run of one's own choosing earns nothing. */
void attempt_replace(Attempt *attempt, Run *run)
{
    run_free(retire(attempt, attempt->is_scratch));
    run_mark_assisted(run);
    open_match(attempt, run, OPENING_FRESH);
    match_lend(attempt->match, LOAN_CONSOLE, NULL);
    attempt->is_scratch = true;
}

static void drop_ghost(RunPlan *plan)
{
    if (plan->ghost)
        plan->keep_seed = plan->keep_unlocked = false;
    run_free(plan->ghost);
    plan->ghost = NULL;
}

static void plan_next_quest(RunPlan *plan, const Profile *profile)
{
    SimSettings *settings = &plan->settings;

    settings->quest = settings->mode == SIM_QUEST ? settings->quest + 1 : profile->unlocked + 1;
    settings->mode = SIM_QUEST;
    settings->retries = 0;
    drop_ghost(plan);
}

/* A daily run is for one, so with two it is plain Survival. */
static void plan_for_two(RunPlan *plan)
{
    if (board_of(&plan->settings).day)
        plan->keep_seed = plan->keep_unlocked = false;
    plan->settings.players = plan->setup.settings.players = SIM_MAX_PLAYERS;
    drop_ghost(plan);
}

void attempt_again(Attempt *attempt, RequestKind request)
{
    RunPlan *plan = &attempt->plan;
    Run *run = retire(attempt, true);
    const SimSettings last = run_timeline(run)->settings;
    const bool failed = run_world(run)->outcome == OUTCOME_QUEST_FAILED;

    timeline_free(&plan->setup);
    plan->setup = request == REQUEST_NEXT_QUEST ? (Timeline){0} : setup_copy(run_timeline(run));
    run_free(run);
    plan->settings = last;
    if (request == REQUEST_NEXT_QUEST) {
        plan_next_quest(plan, attempt->owner.profile);
    } else if (request == REQUEST_AGAIN_INVITING) {
        plan_for_two(plan);
        attempt->autosave.party.invited = true;
    } else if (!plan->ghost && board_of(&last).day) {
        plan->settings = plan_daily().settings;
        plan->keep_seed = plan->keep_unlocked = true;
    } else if (!plan->ghost) {
        plan->settings.retries = failed ? last.retries + 1 : 0;
    }
    if (!settings_check(&plan->settings, NULL))
        plan->settings = last;
    start(attempt);
}
