/* Opening a run, and moving through it. */
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "run/branches.h"
#include "run/internal.h"
#include "sim/bot/bot.h"
#include "sim/step.h"

enum { MANY_EDITS = 256 }; /* which take about as long to apply as a Moment does to copy */

void run_consult_bot(Run *run, const World *world)
{
    Edit edit;

    FOR_EACH_PLAYER (player, world) {
        const SimInput input = bot_steer(world, player, run->bot.restraints);

        timeline_set_input(&run->timeline, player, world->tick, &input);
    }
    if (bot_choose(world, run->bot.restraints, &edit))
        timeline_add_edit(&run->timeline, world->tick, &edit);
}

static void cache(Run *run, const Moment *moment)
{
    const World *world = &moment->world;

    keyframes_offer(&run->keyframes, moment, run->now.world.tick);
    if (world->tick == (int32_t)run->checksums.count * TICKS_PER_SECOND)
        LIST_PUSH(&run->checksums, checksum_of(world));
}

/* Keeps what is worth keeping of a tick that has just been reached. */
static void arrive(Run *run, Moment *moment)
{
    const World *world = &moment->world;

    moment->edits_done = 0;
    if (!run->headless && !moment->lacks_scene)
        scene_absorb(&moment->scene, world);
    if (run->caching && !moment->lacks_scene)
        cache(run, moment);
    if (world->tick > run->timeline.length) {
        run->timeline.length = world->tick;
        if (run->bot.playing)
            run_consult_bot(run, world);
    }
}

static Run *open_run(Timeline *timeline, size_t keyframe_bytes, bool headless)
{
    static _Atomic RunId last_id;
    Run *run = memory_zeroed(sizeof *run);

    run->id = ++last_id;
    run->timeline = *timeline;
    *timeline = (Timeline){0};
    LIST_PUSH(&run->branches, (Branch){.name = FIRST_BRANCH});
    run->now.revision = run->revision = 1;
    run->headless = headless;
    run->caching = !headless;
    run->keyframes.moment_bytes = headless ? offsetof(Moment, scene) : sizeof(Moment);
    keyframes_set_budget(&run->keyframes, keyframe_bytes);
    timeline_start(&run->timeline, &run->now.world);
    if (!headless)
        scene_start(&run->now.scene, &run->now.world);
    run->timeline.settings = run->now.world.settings;
    run->timeline.rules = run->now.world.rules;
    cache(run, &run->now);
    run_apply_edits(run, &run->now);
    return run;
}

Run *run_open(Timeline *timeline, size_t keyframe_bytes)
{
    return open_run(timeline, keyframe_bytes, false);
}

Run *run_open_headless(Timeline *timeline, size_t keyframe_bytes)
{
    return open_run(timeline, keyframe_bytes, true);
}

Run *run_new(const SimSettings *settings, size_t keyframe_bytes)
{
    return run_open(&(Timeline){.settings = *settings}, keyframe_bytes);
}

RunId run_id(const Run *run)
{
    return run->id;
}

void run_free(Run *run)
{
    if (!run)
        return;
    for (size_t i = 0; i < run->branches.count; i++) {
        timeline_free(&run->branches.items[i].timeline);
        history_free(&run->branches.items[i].history);
    }
    free(run->branches.items);
    run_free(run->ghost_run);
    history_free(&run->history);
    free(run->marks.items);
    free(run->checksums.items);
    keyframes_free(&run->keyframes);
    timeline_free(&run->timeline);
    free(run);
}

void run_set_keyframe_bytes(Run *run, size_t keyframe_bytes)
{
    keyframes_set_budget(&run->keyframes, keyframe_bytes);
}

void run_set_interrupt(Run *run, const volatile sig_atomic_t *flag)
{
    run->interrupt = flag;
}

bool run_interrupted(const Run *run)
{
    return run->interrupt && *run->interrupt;
}

NamedTicks *run_marks(Run *run)
{
    return &run->marks;
}

const Timeline *run_timeline(const Run *run)
{
    return &run->timeline;
}

void run_seek_later(Run *run, int32_t tick)
{
    run->behind = true;
    run->due = tick;
}

bool run_is_behind(const Run *run)
{
    return run->behind;
}

int32_t run_tick(const Run *run)
{
    return run->behind ? run->due : run->now.world.tick;
}

bool run_catch_up(Run *run)
{
    const bool was_behind = run->behind;

    run->behind = false;
    return !was_behind || run_seek(run, &run->now, run->due);
}

Moment *run_now(Run *run)
{
    if (run->behind) {
        const volatile sig_atomic_t *interrupt = run->interrupt;

        run->interrupt = NULL; /* the caller has no way to hear of a wrong tick */
        run_catch_up(run);
        run->interrupt = interrupt;
    }
    return &run->now;
}

/* The moment is only a cache, so working it out changes nothing that can be seen. */
const World *run_world(const Run *run)
{
    return &run_now((Run *)run)->world;
}

unsigned run_revision(const Run *run)
{
    return run->revision;
}

void run_revise(Run *run, int32_t tick, size_t kept_edits)
{
    const size_t checksums = (size_t)(tick / TICKS_PER_SECOND) + 1;

    keyframes_forget_after(&run->keyframes, tick,
                           kept_edits - timeline_edits_before(&run->timeline, tick));
    run->checksums.count = MIN(run->checksums.count, checksums);
    run->revised_from[run->revision++ % REMEMBERED_REVISIONS] = tick;
}

int32_t run_unchanged_before(const Run *run, unsigned revision)
{
    int32_t tick = MAX_TICKS;

    if (revision == 0 || run->revision - revision > REMEMBERED_REVISIONS)
        return 0;
    for (; revision != run->revision; revision++)
        tick = MIN(tick, run->revised_from[revision % REMEMBERED_REVISIONS]);
    return tick;
}

const Checksum *run_checksum(const Run *run, int32_t tick)
{
    const size_t second = (size_t)(tick / TICKS_PER_SECOND);

    return tick % TICKS_PER_SECOND == 0 && second < run->checksums.count
               ? &run->checksums.items[second]
               : NULL;
}

int32_t run_keyframe_before(const Run *run, int32_t tick)
{
    return keyframes_find(&run->keyframes, tick > 0 ? tick : 0)->world.tick;
}

const Edit *run_apply_next_edit(Run *run, Moment *moment)
{
    const TimedEdit *entry = timeline_edit(&run->timeline, moment->world.tick, moment->edits_done);

    if (!entry)
        return NULL;
    moment->edits_done++;
    listener_begin(&moment->heard);
    edit_apply(&moment->world, &entry->edit);
    listener_end(&moment->heard);
    return &entry->edit;
}

static void restore(const Run *run, Moment *moment, const Moment *keyframe)
{
    const Listener *listener = moment->heard.listener;

    memcpy(moment, keyframe, run->keyframes.moment_bytes);
    moment->heard.listener = listener;
    moment->revision = run->revision;
}

void run_apply_edits(Run *run, Moment *moment)
{
    const Moment *edited = keyframes_find_edited(&run->keyframes, moment->world.tick);
    size_t applied = 0;

    if (edited && edited->edits_done > moment->edits_done && !moment->heard.listener)
        restore(run, moment, edited);
    while (run_apply_next_edit(run, moment))
        applied++;
    if (applied >= MANY_EDITS && !moment->lacks_scene)
        keyframes_keep_edited(&run->keyframes, moment);
}

static bool may_leave(const Run *run, const World *world)
{
    const bool is_new = world->tick >= run->timeline.length;

    return world->tick < MAX_TICKS &&
           (!is_new || !run->feed.ask || run->feed.ask(run->feed.context));
}

static bool advance(Run *run, Moment *moment, bool whole_tick)
{
    World *world = &moment->world;

    if (!may_leave(run, world))
        return false;

    const SimInput inputs[] = {timeline_input(&run->timeline, 0, world->tick),
                               timeline_input(&run->timeline, 1, world->tick)};

    run_apply_edits(run, moment);
    listener_begin(&moment->heard);
    if (whole_tick)
        sim_step(world, inputs);
    else
        step_one_phase(world, inputs);
    listener_end(&moment->heard);
    if (world->phase == 0)
        arrive(run, moment);
    return true;
}

bool run_step_phase(Run *run, Moment *moment)
{
    return advance(run, moment, false);
}

bool run_step_bare(Run *run, Moment *moment)
{
    return advance(run, moment, true);
}

bool run_step(Run *run, Moment *moment)
{
    const bool stepped = run_step_bare(run, moment);

    run_apply_edits(run, moment);
    return stepped;
}

bool run_seek_bare(Run *run, Moment *moment, int32_t tick)
{
    const World *world = &moment->world;
    const Moment *keyframe = keyframes_find(&run->keyframes, tick > 0 ? tick : 0);
    const bool past_it =
        world->tick > tick || (world->tick == tick && (moment->edits_done > 0 || world->phase > 0));

    if (past_it || moment->revision != run->revision || world->tick < keyframe->world.tick) {
        restore(run, moment, keyframe);
        run->caching = true;
    }
    while (world->tick < tick) {
        if (run_interrupted(run) || !run_step_bare(run, moment))
            return false;
    }
    return true;
}

bool run_seek(Run *run, Moment *moment, int32_t tick)
{
    const bool there =
        moment->revision == run->revision && moment->world.tick == tick && moment->world.phase == 0;
    const bool arrived = there || run_seek_bare(run, moment, tick);

    run_apply_edits(run, moment);
    return arrived;
}
