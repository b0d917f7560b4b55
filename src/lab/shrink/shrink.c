/*
 * Delta debugging: take out large pieces, then halves of those, and so on. Threads try the places
 * ahead, but the first in order that keeps the fault always wins.
 */
#include "lab/shrink/shrink.h"

#include <sys/param.h>

#include "base/progress.h"
#include "lab/shrink/reduction.h"
#include "sim/array.h"

enum { LEAST_COST = 1000 /* ticks that a try is charged, however short */ };

/* One reduction at one size, tried at each place from `first`. */
typedef struct {
    Shrinking *shrinking;
    const Reduction *reduction; /* NULL to try the run as it is */
    size_t size, first;

    Finding finding; /* of the last that was tried */
    size_t place;
    Timeline found;
    Evidence evidence;
} Pass;

typedef struct {
    bool tried;
    Timeline candidate;
    Finding finding;
    Evidence evidence;
} Try;

Phrase shrink_describe(const Timeline *timeline)
{
    return phrase("%s, %s, %s", text_counted((size_t)timeline->length, "tick").text,
                  text_counted(reduction_inputs(timeline), "input").text,
                  text_counted(timeline->edits.count, "edit").text);
}

static bool may_go_on(const Shrinking *shrinking)
{
    return shrinking->effort > 0 && !*shrinking->interrupt;
}

static void try_place(const void *context, Task *task)
{
    const Pass *pass = context;
    const Shrinking *shrinking = pass->shrinking;
    Try *try = task->result;

    try->candidate = timeline_copy(&shrinking->best);
    try->tried = !pass->reduction ||
                 pass->reduction->apply(&try->candidate, pass->size, pass->first + task->index);
    if (!try->tried)
        return;
    try->candidate.assisted |= pass->reduction != NULL;

    /* An expression finds its own last tick, so any that comes sooner than before will do. */
    if (shrinking->fault.until && try->candidate.length < shrinking->best.length)
        try->candidate.length = shrinking->best.length - 1;
    try->finding = fault_judge(&shrinking->fault, &try->candidate, task, &try->evidence);
    if (try->finding != FAULT_SHOWN)
        timeline_free(&try->candidate);
}

static bool take_try(void *context, size_t index, void *result)
{
    Pass *pass = context;
    Shrinking *shrinking = pass->shrinking;
    Try *try = result;

    if (!try->tried)
        return true;
    shrinking->tries++;
    shrinking->effort -= LEAST_COST + shrinking->best.length;
    if (!shrinking->quiet)
        progress_show("Shrinking: %s; try %zu", shrink_describe(&shrinking->best).text,
                      shrinking->tries);
    pass->finding = try->finding;
    pass->place = pass->first + index;
    pass->evidence = try->evidence;
    pass->found = try->candidate;
    try->candidate = (Timeline){0};
    return pass->finding == FAULT_ABSENT && may_go_on(shrinking);
}

static void release_try(void *result)
{
    timeline_free(&((Try *)result)->candidate);
}

/* Tries places until one shows the fault, and makes that the best. */
static Finding try_places(Pass *pass, size_t count)
{
    Shrinking *shrinking = pass->shrinking;

    pass->finding = FAULT_ABSENT;
    pool_run(&(Pool){.count = count,
                     .result_size = sizeof(Try),
                     .threads = shrinking->threads,
                     .seconds = shrinking->fault.command ? shrinking->seconds : 0,
                     .interrupt = shrinking->interrupt,
                     .work = try_place,
                     .take = take_try,
                     .release = release_try,
                     .context = pass});
    if (pass->finding == FAULT_SHOWN) {
        timeline_free(&shrinking->best);
        shrinking->best = pass->found;
    }
    return pass->finding;
}

Finding shrink_begin(Shrinking *shrinking, Evidence *evidence)
{
    Pass pass = {.shrinking = shrinking};

    try_places(&pass, 1);
    *evidence = pass.evidence;
    return pass.finding;
}

/* These two return FAULT_SHOWN if they made the best any smaller. */

static Finding reduce(Shrinking *shrinking, const Reduction *reduction, size_t size, SimError *why)
{
    Pass pass = {shrinking, reduction, .size = size};
    Finding result = FAULT_ABSENT;

    while (may_go_on(shrinking)) {
        const size_t places = reduction->places(&shrinking->best, size);

        if (pass.first >= places || try_places(&pass, places - pass.first) == FAULT_ABSENT)
            break;
        result = pass.finding;
        if (result == FAULT_UNTESTED) {
            *why = pass.evidence.why;
            break;
        }
        pass.first = pass.place; /* what came after has moved up */
    }
    return result;
}

/* All the ways go from coarse to fine together, since each makes the others' tries cheaper. */
static Finding reduce_all(Shrinking *shrinking, ReductionKind first, ReductionKind last,
                          SimError *why)
{
    size_t sizes[REDUCTIONS];
    Finding result = FAULT_ABSENT;

    for (ReductionKind kind = first; kind <= last; kind++)
        sizes[kind] = SIZE_MAX;
    for (bool finer = true; finer;) {
        finer = false;
        for (ReductionKind kind = first; kind <= last; kind++) {
            const size_t size = MIN(sizes[kind], reductions[kind].extent(&shrinking->best));
            const Finding finding =
                size > 0 ? reduce(shrinking, &reductions[kind], size, why) : FAULT_ABSENT;

            if (finding == FAULT_UNTESTED)
                return finding;
            result = MAX(result, finding);
            sizes[kind] = size > 1 ? (size + 1) / 2 : 0;
            finer |= size > 1;
        }
    }
    return result;
}

bool shrink_search(Shrinking *shrinking, SimError *error)
{
    /* Each stage is gone back to whenever a later one gains. */
    static const ReductionKind stages[][2] = {
        {REDUCE_END, REDUCE_END},
        {REDUCE_TIME, REDUCE_EDITS},
        {REDUCE_KEYS, REDUCE_KEYS},
        {REDUCE_SETTINGS, REDUCE_IDS},
    };
    const int first = shrinking->fault.until ? 1 : 0;
    const int end = shrinking->fault.recipe.cut ? 1 : COUNT_OF(stages) - !shrinking->simplifies;
    Finding finding = FAULT_ABSENT;

    for (int stage = first; stage < end && finding != FAULT_UNTESTED;) {
        finding = reduce_all(shrinking, stages[stage][0], stages[stage][1], error);
        stage = finding == FAULT_SHOWN ? first : stage + 1;
    }
    return finding != FAULT_UNTESTED;
}
