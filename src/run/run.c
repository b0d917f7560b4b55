/* Opening a run, and moving through it. */
#include <stdlib.h>

#include "run/internal.h"
#include "sim/bot/bot.h"
#include "sim/step.h"

void run_consult_bot(Run *run, const World *world)
{
    Edit edit;

    FOR_EACH_PLAYER (player, world) {
        const SimInput input = bot_input(world, player);

        timeline_set_input(&run->timeline, player, world->tick, &input);
    }
    if (bot_edit(world, &edit))
        timeline_add_edit(&run->timeline, world->tick, &edit);
}

/* Keeps what is worth keeping of a tick that has just been reached. */
static void arrive(Run *run, Moment *moment)
{
    const World *world = &moment->world;

    moment->edits_done = 0;
    keyframes_offer(&run->keyframes, moment);
    if (world->tick == (int32_t)run->seals.count * TICKS_PER_SECOND)
        LIST_PUSH(&run->seals, seal_of(world));
    if (world->tick > run->timeline.length) {
        run->timeline.length = world->tick;
        if (run->bot)
            run_consult_bot(run, world);
    }
}

Run *run_open(Timeline *timeline, size_t keyframe_bytes)
{
    static _Atomic RunId last_id;
    Run *run = memory_zeroed(sizeof *run);

    run->id = ++last_id;
    run->timeline = *timeline;
    *timeline = (Timeline){0};
    run->now.revision = run->revision = 1;
    keyframes_set_budget(&run->keyframes, keyframe_bytes);
    world_start(&run->now.world, &run->timeline.settings);
    scene_start(&run->now.scene, &run->now.world);
    run->timeline.settings = run->now.world.settings;
    arrive(run, &run->now);
    run_apply_edits(run, &run->now);
    return run;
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
    for (size_t i = 0; i < run->changes.count; i++)
        timeline_free(&run->changes.items[i].future);
    free(run->changes.items);
    free(run->seals.items);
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

const Timeline *run_timeline(const Run *run)
{
    return &run->timeline;
}

Moment *run_now(Run *run)
{
    return &run->now;
}

const World *run_world(const Run *run)
{
    return &run->now.world;
}

unsigned run_revision(const Run *run)
{
    return run->revision;
}

const Seal *run_seal(const Run *run, int32_t tick)
{
    const size_t second = (size_t)(tick / TICKS_PER_SECOND);

    return tick % TICKS_PER_SECOND == 0 && second < run->seals.count ? &run->seals.items[second]
                                                                     : NULL;
}

int32_t run_keyframe_before(const Run *run, int32_t tick)
{
    return keyframes_find(&run->keyframes, tick > 0 ? tick : 0)->world.tick;
}

const Edit *run_apply_next_edit(Run *run, Moment *moment)
{
    size_t count;
    const TimedEdit *edits = timeline_edits(&run->timeline, moment->world.tick, &count);

    if (moment->edits_done >= count)
        return NULL;

    const Edit *edit = &edits[moment->edits_done++].edit;

    edit_apply(&moment->world, edit);
    return edit;
}

void run_apply_edits(Run *run, Moment *moment)
{
    while (run_apply_next_edit(run, moment))
        continue;
}

static bool advance(Run *run, Moment *moment, bool whole_tick)
{
    World *world = &moment->world;
    const SimInput inputs[] = {timeline_input(&run->timeline, 0, world->tick),
                               timeline_input(&run->timeline, 1, world->tick)};

    if (world->tick >= MAX_TICKS)
        return false;
    run_apply_edits(run, moment);
    if (whole_tick)
        sim_step(world, inputs);
    else if (!step_one_phase(world, inputs))
        return true;
    scene_absorb(&moment->scene, world);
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
        *moment = *keyframe;
        moment->revision = run->revision;
    }
    while (world->tick < tick) {
        if ((run->interrupt && *run->interrupt) || !run_step_bare(run, moment))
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
