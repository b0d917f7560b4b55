/* Writing what a run should look like: our own checkpoints, and those that came with it. */
#include <stdlib.h>
#include <sys/param.h>

#include "base/clock.h"
#include "capture/compare.h"
#include "capture/compose.h"
#include "capture/print.h"
#include "capture/verbatim.h"

typedef enum { OURS_NONE, OURS_BRIEF, OURS_FULL } Ours;

typedef struct {
    Composition *composition;
    const Capture *source; /* or NULL */
    Moment moment;
    int64_t deadline;
    Listener listener;
    uint32_t heard; /* a bit for each EventKind since the tick before */
} Checker;

static bool is_late(Checker *checker)
{
    Composition *composition = checker->composition;

    if (checker->deadline == CLOCK_NEVER && run_interrupted(composition->run))
        checker->deadline = clock_now() + composition->grace_us;
    return composition->late = checker->deadline != CLOCK_NEVER && clock_now() >= checker->deadline;
}

/* The world before a tick's edits, or NULL if time ran out. A seek would not wait for the grace. */
static const World *reach(Checker *checker, int32_t tick)
{
    Run *run = checker->composition->run;
    Moment *moment = &checker->moment;
    const int32_t keyframe = run_keyframe_before(run, tick);

    if (!moment->revision || (moment->world.tick < keyframe && !moment->heard.listener))
        run_seek_bare(run, moment, keyframe);
    while (moment->world.tick < tick && !is_late(checker))
        run_step_bare(run, moment);
    return checker->composition->late ? NULL : &moment->world;
}

static void hear(void *checker, const Event *event)
{
    ((Checker *)checker)->heard |= UINT32_C(1) << event->kind;
}

/* In a horde the journal drops events, so they are listened for. */
static bool had_event(Checker *checker, int32_t tick)
{
    checker->heard = 0;
    return reach(checker, tick) && checker->heard & checker->composition->recipe.full_on;
}

/* Digests are a few hundredths of the limit at most, so a sample has only the full checkpoints. */
static Ours ours_at(Checker *checker, int32_t tick, bool last)
{
    const Recipe *recipe = &checker->composition->recipe;

    if ((recipe->full_on && had_event(checker, tick)) ||
        (recipe->full_every > 0 && (tick % recipe->full_every == 0 || last)))
        return OURS_FULL;
    return (tick % TICKS_PER_SECOND == 0 || last) && checker->composition->stride == 1 ? OURS_BRIEF
                                                                                       : OURS_NONE;
}

static bool says_more_than_full(const Capture *source, const Checkpoint *checkpoint)
{
    for (size_t i = 0; i < checkpoint->count; i++) {
        if (!print_full_has(&source->expectations.items[checkpoint->first + i]))
            return true;
    }
    return false;
}

static void note_lost(Composition *composition, int32_t tick)
{
    composition->first_lost = MIN(composition->first_lost, tick);
}

/* What they said beside a brief checkpoint of ours joins it, which this then closes. */
static void keep_theirs(Checker *checker, const World *world, Ours ours)
{
    static const char *const in_any[] = {"command_hash", "tick", "tick_counter", NULL};
    static const char *const in_brief[] = {
        "command_hash", "tick", "tick_counter", "rng_calls", "rng_state", "digests", NULL};
    CaptureWriter *writer = &checker->composition->writer;
    const Capture *source = checker->source;
    const Checkpoint *theirs;
    bool open = ours == OURS_BRIEF;

    for (size_t nth = 0; (theirs = capture_checkpoint_at(source, world->tick, nth)); nth++) {
        if (!capture_checkpoint_holds(source, theirs, world)) {
            note_lost(checker->composition, world->tick);
        } else if (ours != OURS_FULL || says_more_than_full(source, theirs)) {
            /* Another writer's hash would be compared once we have signed the file. */
            const char *const *except = open ? in_brief : in_any + capture_is_ours(source);

            if (!open) {
                writer_entry(writer);
                writer_format(writer, "{\"tick\":%d", world->tick);
            }
            verbatim_copy_members(&source->verbatim, theirs->words, except, writer);
            writer_close_object(writer);
            open = false;
        }
    }
    if (open)
        writer_close_object(writer);
}

static void write_tick(Checker *checker, int32_t tick, bool last)
{
    Composition *composition = checker->composition;
    const Capture *source = checker->source;
    const Ours ours = ours_at(checker, tick, last);
    const bool theirs =
        source && (tick == source->duration || capture_checkpoint_at(source, tick, 0));

    if (ours == OURS_NONE && !theirs)
        return;

    /* `final` needs the last tick's world. */
    const Checksum *known =
        ours == OURS_FULL || theirs || last ? NULL : run_checksum(composition->run, tick);
    const World *world = known ? NULL : reach(checker, tick);

    if ((!known && !world) || (ours != OURS_NONE && !compose_entry(composition)))
        return;
    if (ours == OURS_FULL)
        print_full(&composition->writer, world);
    if (ours == OURS_BRIEF)
        print_open_brief(&composition->writer, tick, known ? *known : checksum_of(world));
    if (theirs)
        keep_theirs(checker, world, ours);
    else if (ours == OURS_BRIEF)
        writer_close_object(&composition->writer);
    if (theirs && tick == source->duration && !capture_final_holds(source, world))
        note_lost(composition, tick);
}

static void write_ours(Composition *composition, const Capture *source, int32_t length)
{
    Checker *checker = memory_zeroed(sizeof *checker);
    const Checkpoint *beyond = source ? capture_next_checkpoint(source, length + 1) : NULL;

    checker->composition = composition;
    checker->source = source;
    checker->deadline = CLOCK_NEVER;
    checker->listener = (Listener){hear, .context = checker};
    if (composition->recipe.full_on)
        checker->moment.heard.listener = &checker->listener;
    for (int32_t tick = 0; tick <= length && !composition->late && !ferror(composition->out);
         tick++)
        write_tick(checker, tick, tick == length);
    writer_close_list(&composition->writer);
    if (!composition->late && !ferror(composition->out) && composition->stride == 1)
        writer_final(&composition->writer, &checker->moment.world);
    if (beyond)
        note_lost(composition, beyond->tick);
    if (source && source->duration > length && source->verbatim.final.size > 0)
        note_lost(composition, source->duration);
    free(checker);
}

static int by_place(const void *a, const void *b)
{
    return ((const Passage *)a)->start < ((const Passage *)b)->start ? -1 : 1;
}

/* In the file's own order, which may be what another reader trips on. */
static void write_cut(Composition *composition, const Capture *source, int32_t length)
{
    const Checkpoint *checkpoints = source->checkpoints.items;
    CaptureWriter *writer = &composition->writer;
    LIST(Passage) kept = {0};

    for (size_t i = 0; i < source->checkpoints.count && checkpoints[i].tick <= length; i++)
        LIST_PUSH(&kept, checkpoints[i].words);
    if (kept.count > 1)
        qsort(kept.items, kept.count, sizeof *kept.items, by_place);
    for (size_t i = 0; i < kept.count && compose_entry(composition); i++)
        verbatim_copy(&source->verbatim, kept.items[i], writer);
    free(kept.items);
    writer_close_list(writer);
    if (length == source->duration && source->verbatim.final.size > 0) {
        writer_put(writer, ",\n\"final\":");
        verbatim_copy(&source->verbatim, source->verbatim.final, writer);
    }
}

void compose_checkpoints(Composition *composition)
{
    const Recipe *recipe = &composition->recipe;

    composition->first_lost = NONE_LOST;
    compose_open_list(composition, "checkpoints");
    (recipe->cut ? write_cut : write_ours)(composition, recipe->source,
                                           run_timeline(composition->run)->length);
}
