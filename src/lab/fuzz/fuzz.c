/* A batch is made and judged on all the threads, and then its failures are shrunk on them. */
#include "lab/fuzz/fuzz.h"

#include <stdlib.h>
#include <sys/param.h>

#include "base/compat.h"
#include "base/progress.h"
#include "lab/fuzz/invent.h"
#include "lab/fuzz/probe.h"
#include "lab/keep.h"

enum { BATCH = 32 };

/* For each failure, as a Shrinking counts it: about 50 tries, and then 1,600. */
enum { FIRST_EFFORT = 56000, FULL_EFFORT = 2000000 };

typedef struct {
    const FuzzPlan *plan;
    Shrinking how; /* for any one run, on one thread */
    FuzzResult *result;
    Brief briefs[BATCH];
    size_t settled; /* the failures of the batches before */
    bool failed;
    SimError *error;
} Campaign;

typedef struct {
    Timeline timeline;
    Reach reach;
    Finding finding;
    Evidence evidence;
} Judged;

static void show_progress(const Campaign *campaign, const char *activity)
{
    progress_show("%s: %zu of %d runs, %zu failed", activity, campaign->result->runs,
                  campaign->plan->runs, campaign->result->failures.count);
}

static bool give_up(Campaign *campaign, const SimError *why)
{
    *campaign->error = *why;
    campaign->failed = true;
    return false;
}

static void judge(const void *context, Task *task)
{
    const Campaign *campaign = context;
    Judged *judged = task->result;
    Shrinking shrinking = campaign->how;

    shrinking.best = invent_run(campaign->briefs[task->index], &judged->reach);
    judged->finding = shrink_begin(&shrinking, &judged->evidence);
    judged->timeline = shrinking.best;
}

static bool take_judged(void *context, size_t index, void *outcome)
{
    Campaign *campaign = context;
    FuzzResult *result = campaign->result;
    Judged *judged = outcome;
    Evidence *evidence = &judged->evidence;

    (void)index;
    if (judged->finding == FAULT_UNTESTED || evidence->result.end == SHELL_NOT_RUN)
        return give_up(campaign, &evidence->why);
    if (result->unknown_ticks == 0)
        result->first_unknown = evidence->first_unknown;
    result->known_ticks += evidence->known_ticks;
    result->unknown_ticks += evidence->unknown_ticks;
    result->ticks += judged->timeline.length;
    reach_add(&result->reach, &judged->reach);
    if (judged->finding == FAULT_SHOWN) {
        LIST_PUSH(&result->failures,
                  (Failure){result->runs, judged->timeline, .result = evidence->result});
        judged->timeline = (Timeline){0};
    }
    result->runs++;
    show_progress(campaign, "Fuzzing");
    return true;
}

static void release_judged(void *judged)
{
    timeline_free(&((Judged *)judged)->timeline);
}

/* Most of a try goes on its checkpoints, and the last is enough for a difference that lasts. */
static void thin_checkpoints(Shrinking *shrinking)
{
    const Recipe whole = shrinking->fault.recipe;
    Evidence evidence;

    shrinking->fault.recipe.full_every = MAX_TICKS;
    if (shrinking->fault.command && shrink_begin(shrinking, &evidence) != FAULT_SHOWN)
        shrinking->fault.recipe = whole;
}

/* Each try that shows such a fault takes the whole of a limit. */
static bool is_slow(const Failure *failure)
{
    return failure->result.end == SHELL_OVERDUE || failure->result.end == SHELL_FLOODED;
}

static bool search(Shrinking *shrinking, int64_t effort, Failure *failure, SimError *error)
{
    shrinking->effort = effort;

    const bool searched = shrink_search(shrinking, error);

    failure->timeline = shrinking->best;
    free(failure->clues.items);
    failure->clues = clues_of(&failure->timeline);
    return searched;
}

/*
 * A crash stays a crash, and a timeout a timeout. One that is hard to shrink is left half way if it
 * is like one of the first `earlier` failures, since a common fault would else take hours.
 */
static bool shrink(const Campaign *campaign, Failure *failure, size_t earlier, SimError *error)
{
    const bool slow = is_slow(failure);
    Shrinking shrinking = campaign->how;

    shrinking.threads = slow ? campaign->plan->threads : 1;
    shrinking.fault.ends = 1U << failure->result.end;
    shrinking.best = failure->timeline;
    if (!slow)
        thin_checkpoints(&shrinking);
    if (!search(&shrinking, slow ? 0 : FIRST_EFFORT, failure, error))
        return false;
    if (shrinking.effort <= 0 &&
        !failure_take_after(failure, campaign->result->failures.items, earlier, slow) &&
        !search(&shrinking, FULL_EFFORT, failure, error))
        return false;
    if (campaign->plan->invariant)
        failure_blame(failure, campaign->plan->invariant);
    return true;
}

static void shrink_quick(const void *context, Task *task)
{
    const Campaign *campaign = context;
    Failure *failure = &campaign->result->failures.items[campaign->settled + task->index];
    SimError *why = task->result, error;

    if (!is_slow(failure) && !shrink(campaign, failure, campaign->settled, &error))
        *why = error;
}

static bool take_shrunk(void *context, size_t index, void *outcome)
{
    const SimError *why = outcome;

    (void)index;
    show_progress(context, "Shrinking");
    return !*why->text || give_up(context, why);
}

static bool keep(const Campaign *campaign, Failure *failure)
{
    const FuzzPlan *plan = campaign->plan;

    failure->path = keep_path(
        plan->folder, phrase("seed-%u-run-%zu", plan->steering.seed, failure->index + 1).text);
    return keep_prepare(plan->folder, campaign->error) &&
           fault_write(&campaign->how.fault, &failure->timeline, failure->path, campaign->error);
}

/* After an interrupt, each is kept as far as it had been shrunk. */
static bool settle_failures(Campaign *campaign)
{
    FuzzResult *result = campaign->result;

    pool_run(&(Pool){.count = result->failures.count - campaign->settled,
                     .result_size = sizeof(SimError),
                     .threads = campaign->plan->threads,
                     .work = shrink_quick,
                     .take = take_shrunk,
                     .context = campaign});
    for (; !campaign->failed && campaign->settled < result->failures.count; campaign->settled++) {
        Failure *failure = &result->failures.items[campaign->settled];

        campaign->failed =
            (is_slow(failure) && !shrink(campaign, failure, campaign->settled, campaign->error)) ||
            !keep(campaign, failure);
    }
    return !campaign->failed;
}

static bool run_batch(Campaign *campaign)
{
    const FuzzPlan *plan = campaign->plan;
    const size_t first = campaign->result->runs, count = MIN((size_t)plan->runs - first, BATCH);
    Reach expected = campaign->result->reach;

    for (size_t i = 0; i < count; i++)
        campaign->briefs[i] = brief_next(&plan->steering, first + i, &expected);
    pool_run(&(Pool){.count = count,
                     .result_size = sizeof(Judged),
                     .threads = plan->threads,
                     .interrupt = plan->interrupt,
                     .work = judge,
                     .take = take_judged,
                     .release = release_judged,
                     .context = campaign});
    return !campaign->failed && settle_failures(campaign);
}

static bool check_fault(const Campaign *campaign)
{
    const FuzzPlan *plan = campaign->plan;
    SimMode mode = SIM_SURVIVAL;

    while (!(plan->steering.modes >> mode & 1))
        mode++;
    return !plan->command || probe_command(&campaign->how, mode, campaign->error) ||
           error_locate(campaign->error, "--against");
}

bool fuzz_run(const FuzzPlan *plan, FuzzResult *result, SimError *error)
{
    const int crowding = (MIN(plan->threads, BATCH) - 1) / compat_processors() + 1;
    char *broken = plan->invariant ? memory_format("!(%s)", plan->invariant) : NULL;
    Campaign campaign = {
        plan,
        .how = {.fault = {broken, plan->command, .ends = ~(1U << SHELL_SUCCEEDED),
                          .recipe.full_every = plan->full_every},
                .threads = 1,
                .seconds = plan->seconds * crowding,
                .interrupt = plan->interrupt,
                .quiet = true,
                .simplifies = true},
        .result = result,
        .error = error,
    };
    bool ok = check_fault(&campaign);

    while (ok && result->runs < (size_t)plan->runs && !*plan->interrupt)
        ok = run_batch(&campaign);
    progress_clear();
    free(broken);
    if (ok && result->unknown_ticks > 0 && result->known_ticks == 0)
        return error_set(error, "--assert has a value at no tick: %s", result->first_unknown.text);
    return ok;
}

void fuzz_result_free(FuzzResult *result)
{
    for (size_t i = 0; i < result->failures.count; i++) {
        timeline_free(&result->failures.items[i].timeline);
        free(result->failures.items[i].clues.items);
        free(result->failures.items[i].path);
    }
    free(result->failures.items);
}
