/* Reading the marks and the other branches that are saved with a run, and giving them to one. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "capture/entries.h"

bool read_mark(Reading *reading, json_t *object)
{
    const char *name;
    int32_t tick;

    return take_text(reading, member(object, "name"), "name", &name) &&
           take_tick(reading, member(object, "tick"), &tick) &&
           named_ticks_set(&reading->capture->marks, name, tick, reading->error);
}

/* The branch that a member names. Sections come in any order, so this may be the first of it. */
static SavedBranch *take_branch(Reading *reading, json_t *object, const char *key)
{
    Capture *capture = reading->capture;
    SavedBranch fresh = {.place = -1};
    const char *name;

    if (!take_text(reading, member(object, key), key, &name))
        return NULL;
    for (size_t i = 0; i < capture->branches.count; i++) {
        if (strcasecmp(name, capture->branches.items[i].name) == 0)
            return &capture->branches.items[i];
    }
    if (!name_check("branch", name, reading->error) ||
        !check_room(reading, capture->branches.count, MAX_BRANCHES, "branches"))
        return NULL;
    snprintf(fresh.name, sizeof fresh.name, "%s", name);
    LIST_PUSH(&capture->branches, fresh);
    return &capture->branches.items[capture->branches.count - 1];
}

bool read_branch(Reading *reading, json_t *object)
{
    SavedBranch *branch = take_branch(reading, object, "name");

    if (!branch || !optional_flag(reading, object, "current", &branch->current))
        return false;
    if (branch->place >= 0)
        return error_set(reading->error, "branch '%s' is listed twice", branch->name);
    branch->place = reading->branches_listed++;
    if (!branch->current && !member(object, "duration_ticks"))
        return error_set(reading->error, "duration_ticks is missing");
    return optional_int(reading, object, "duration_ticks", 0, MAX_TICKS, &branch->tail.length) &&
           optional_int(reading, object, "from", 0, branch->tail.length + 1, &branch->from);
}

bool read_branch_input(Reading *reading, json_t *object)
{
    SavedBranch *branch = take_branch(reading, object, "branch");

    return branch && take_input(reading, object, &branch->tail);
}

bool read_branch_command(Reading *reading, json_t *object)
{
    SavedBranch *branch = take_branch(reading, object, "branch");

    return branch && take_command(reading, object, &branch->tail);
}

/* Whether a tail, in order, has nothing before `tick`. */
static bool starts_by(const Timeline *tail, int32_t tick)
{
    for (int player = 0; player < SIM_MAX_PLAYERS; player++) {
        if (tail->inputs[player].count > 0 && TRACK_AT(&tail->inputs[player], 0).tick < tick)
            return false;
    }
    return timeline_edits_before(tail, tick) == 0;
}

static bool settle_branch(SavedBranch *branch, SimError *error)
{
    const int32_t last = sort_timeline(&branch->tail);

    if (branch->place < 0)
        return error_set(error, "branch '%s' is not in branch_list", branch->name);
    if (branch->current && timeline_bytes(&branch->tail) > 0)
        return error_set(error, "branch '%s' is the run itself, and takes no entries",
                         branch->name);
    if (last > branch->tail.length || !starts_by(&branch->tail, branch->from))
        return error_set(error, "branch '%s' has an entry outside its ticks, %d to %d",
                         branch->name, branch->from, branch->tail.length);
    return true;
}

static int by_place(const void *a, const void *b)
{
    return ((const SavedBranch *)a)->place - ((const SavedBranch *)b)->place;
}

bool settle_branches(Reading *reading)
{
    Capture *capture = reading->capture;
    const size_t count = capture->branches.count;
    size_t bytes = 0;
    int current = 0;

    if (count == 0)
        return true;
    for (size_t i = 0; i < count; i++) {
        SavedBranch *branch = &capture->branches.items[i];

        if (!settle_branch(branch, reading->error))
            return false;
        current += branch->current;
        bytes +=
            timeline_bytes(&branch->tail) +
            timeline_bytes_before(&capture->timeline, branch->current ? INT32_MAX : branch->from);
    }
    if (current != 1)
        return error_set(reading->error, "branch_list must have one current branch, not %d",
                         current);
    if (count > 1 && bytes > MAX_BRANCH_BYTES)
        return error_set(reading->error, "its branches pass the limit of %d MiB in memory",
                         MAX_BRANCH_BYTES >> 20);
    qsort(capture->branches.items, count, sizeof(SavedBranch), by_place);
    capture->timeline.assisted |= count > 1;
    return true;
}

void capture_furnish_run(Capture *capture, Run *run)
{
    const Timeline *own = run_timeline(run);

    *run_marks(run) = capture->marks;
    capture->marks = (NamedTicks){0};
    for (size_t i = 0; i < capture->branches.count; i++) {
        SavedBranch *saved = &capture->branches.items[i];

        if (saved->current) {
            run_rename_branch(run, run_branch(run), saved->name);
            continue;
        }

        Timeline timeline = timeline_head(own, saved->from);

        timeline_splice(&timeline, saved->from, timeline.edits.count, &saved->tail);
        timeline_free(&saved->tail);
        run_add_branch(run, (int)i, saved->name, &timeline);
    }
    capture->branches.count = 0;
}

Run *capture_open_run(Capture *capture, size_t keyframe_bytes)
{
    Run *run = run_open(&capture->timeline, keyframe_bytes);

    capture_furnish_run(capture, run);
    return run;
}
