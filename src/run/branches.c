/* Keeping several timelines in one run. */
#include "run/branches.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/param.h>

#include "run/internal.h"

int run_branch_count(const Run *run)
{
    return (int)run->branches.count;
}

int run_branch(const Run *run)
{
    return run->branch;
}

unsigned run_branch_changes(const Run *run)
{
    return run->branch_changes;
}

const char *run_branch_name(const Run *run, int index)
{
    return index < run_branch_count(run) ? run->branches.items[index].name : NULL;
}

int run_find_branch(const Run *run, const char *name)
{
    for (int i = 0; i < run_branch_count(run); i++) {
        if (strcasecmp(name, run->branches.items[i].name) == 0)
            return i;
    }
    return -1;
}

const Timeline *run_branch_timeline(const Run *run, int index)
{
    return index == run->branch ? &run->timeline : &run->branches.items[index].timeline;
}

size_t run_branch_bytes(const Run *run)
{
    size_t bytes = 0;

    for (int i = 0; i < run_branch_count(run); i++)
        bytes += timeline_bytes(run_branch_timeline(run, i));
    return bytes;
}

void run_rename_branch(Run *run, int index, const char *name)
{
    snprintf(run->branches.items[index].name, RUN_NAME_SIZE, "%s", name);
    run->branch_changes++;
}

void run_add_branch(Run *run, int index, const char *name, Timeline *timeline)
{
    LIST_RESERVE(&run->branches, run->branches.count + 1);

    Branch *branch = &run->branches.items[index];

    memmove(branch + 1, branch, (run->branches.count++ - (size_t)index) * sizeof *branch);
    *branch = (Branch){.timeline = *timeline};
    *timeline = (Timeline){0};
    run_rename_branch(run, index, name);
    run->branch += index <= run->branch;
    run->timeline.assisted = branch->timeline.assisted = true; /* a branch shows the future */
}

/* Exchanges what the run holds for what a branch does. */
static void exchange(Run *run, Branch *branch)
{
    const Branch was = *branch;

    branch->timeline = run->timeline;
    branch->history = run->history;
    branch->bot = run->bot;
    run->timeline = was.timeline;
    run->history = was.history;
    run->bot = was.bot;
}

static void make_current(Run *run, int index)
{
    exchange(run, &run->branches.items[run->branch]);
    run->branch = index;
    run->branch_changes++;
    exchange(run, &run->branches.items[index]);
}

void run_fork(Run *run, const char *name)
{
    const int index = run_branch_count(run);
    Timeline copy = timeline_copy(&run->timeline);

    run_add_branch(run, index, name, &copy);
    run->branches.items[index].bot = run->bot;
    make_current(run, index);
}

/* The last tick that a branch begins just as the run does. */
static int32_t last_shared(const Run *run, int index)
{
    const Timeline *other = run_branch_timeline(run, index);
    const int32_t parting = timeline_parting(&run->timeline, other);

    return MIN(parting, MIN(run->timeline.length, other->length));
}

bool run_switch(Run *run, int index)
{
    const int32_t shared = last_shared(run, index), tick = run_tick(run);

    run->timeline.assisted = true;
    if (index == run->branch)
        return true;
    if (run->branches.items[index].is_ghost)
        run_set_ghost(run, run->branch);
    make_current(run, index);
    run_revise(run, shared, timeline_edits_before(&run->timeline, shared));
    run_seek_later(run, MIN(tick, run->timeline.length));
    return run_catch_up(run);
}

void run_delete_branch(Run *run, int index)
{
    Branch *branch = &run->branches.items[index];

    if (branch->is_ghost)
        run_set_ghost(run, -1);
    timeline_free(&branch->timeline);
    history_free(&branch->history);
    memmove(branch, branch + 1, (--run->branches.count - (size_t)index) * sizeof *branch);
    run->branch -= index < run->branch;
    run->branch_changes++;
}

Run *run_open_branch(const Run *run, int index, size_t keyframe_bytes)
{
    Timeline timeline = timeline_copy(run_branch_timeline(run, index));
    Run *copy = (run->headless ? run_open_headless : run_open)(&timeline, keyframe_bytes);

    keyframes_share(&copy->keyframes, &run->keyframes, last_shared(run, index));
    return copy;
}

void run_set_ghost(Run *run, int index)
{
    for (int i = 0; i < run_branch_count(run); i++)
        run->branches.items[i].is_ghost = i == index;
    run_free(run->ghost_run);
    run->ghost_run = NULL;
}

int run_ghost_branch(const Run *run)
{
    for (int i = 0; i < run_branch_count(run); i++) {
        if (run->branches.items[i].is_ghost)
            return i;
    }
    return -1;
}

Run *run_ghost(Run *run)
{
    const int index = run_ghost_branch(run);

    if (index >= 0 && !run->ghost_run)
        run->ghost_run = run_open_branch(run, index, KEYFRAME_BYTES_PLAY);
    return run->ghost_run;
}
