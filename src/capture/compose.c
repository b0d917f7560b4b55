/* Writing a run's sections. */
#include "capture/compose.h"

#include "capture/entries.h"
#include "capture/print.h"
#include "capture/verbatim.h"

void compose_open_list(Composition *composition, const char *name)
{
    writer_open_list(&composition->writer, name);
    composition->offered = 0;
}

bool compose_entry(Composition *composition)
{
    if (composition->offered++ % composition->stride != 0 || ferror(composition->out))
        return false;
    writer_entry(&composition->writer);
    return true;
}

static void write_metadata(Composition *composition, const Timeline *timeline)
{
    const Recipe *recipe = &composition->recipe;
    const Verbatim *verbatim = recipe->source ? &recipe->source->verbatim : NULL;

    writer_open_metadata(&composition->writer,
                         &(CaptureHead){&timeline->settings, timeline->rules, timeline->length,
                                        timeline->assisted, .anonymous = recipe->cut});
    if (verbatim) /* a cut keeps its `writer`, the first of the names */
        verbatim_copy_members(verbatim, verbatim->metadata, metadata_names + recipe->cut,
                              &composition->writer);
    writer_close_object(&composition->writer);
}

/* `branch` is NULL for the run's own. */
typedef void ListWriter(Composition *composition, const char *branch, const Timeline *timeline);

static void write_inputs(Composition *composition, const char *branch, const Timeline *timeline)
{
    const InputList *inputs = timeline->inputs;
    size_t done[SIM_MAX_PLAYERS] = {0};

    while (done[0] + done[1] < inputs[0].count + inputs[1].count) {
        const int player =
            TIMELINE_TICK_AT(&inputs[1], done[1]) < TIMELINE_TICK_AT(&inputs[0], done[0]);
        const TimedInput *entry = &TRACK_AT(&inputs[player], done[player]++);

        if (compose_entry(composition))
            writer_input(&composition->writer, branch, entry->tick, player, &entry->input);
    }
}

static void write_commands(Composition *composition, const char *branch, const Timeline *timeline)
{
    for (size_t i = 0; i < timeline->edits.count; i++) {
        const TimedEdit *entry = &TRACK_AT(&timeline->edits, i);

        if (compose_entry(composition))
            writer_command(&composition->writer, branch, entry->tick, &entry->edit);
    }
}

static void write_own(Composition *composition, const char *name, ListWriter *write)
{
    compose_open_list(composition, name);
    write(composition, NULL, run_timeline(composition->run));
    writer_close_list(&composition->writer);
}

static void write_marks(Composition *composition, const NamedTicks *marks)
{
    compose_open_list(composition, "tick_marks");
    for (size_t i = 0; i < marks->count; i++) {
        if (compose_entry(composition))
            writer_format(&composition->writer, "{\"name\":\"%s\",\"tick\":%d}",
                          marks->items[i].name, marks->items[i].tick);
    }
    writer_close_list(&composition->writer);
}

/* One list for all the other branches, each from where it parts from the run. */
static void write_tails(Composition *composition, const char *name, ListWriter *write,
                        const int32_t *from)
{
    const Run *run = composition->run;

    compose_open_list(composition, name);
    for (int i = 0; i < run_branch_count(run); i++) {
        const Timeline *timeline = run_branch_timeline(run, i);
        Timeline tail = timeline_tail(timeline, from[i], timeline_edits_before(timeline, from[i]));

        write(composition, run_branch_name(run, i), &tail);
        timeline_free(&tail);
    }
    writer_close_list(&composition->writer);
}

static void write_branches(Composition *composition, const Run *run)
{
    CaptureWriter *writer = &composition->writer;
    int32_t from[MAX_BRANCHES] = {0};

    compose_open_list(composition, "branch_list");
    for (int i = 0; i < run_branch_count(run); i++) {
        const Timeline *timeline = run_branch_timeline(run, i);

        from[i] = timeline_parting(run_timeline(run), timeline);
        if (!compose_entry(composition))
            continue;
        writer_format(writer, "{\"name\":\"%s\",", run_branch_name(run, i));
        if (i == run_branch(run))
            writer_put(writer, "\"current\":true}");
        else
            writer_format(writer, "\"from\":%d,\"duration_ticks\":%d}", from[i], timeline->length);
    }
    writer_close_list(writer);
    write_tails(composition, "branch_inputs", write_inputs, from);
    write_tails(composition, "branch_commands", write_commands, from);
}

static void write_unknown_sections(CaptureWriter *writer, const Verbatim *verbatim)
{
    for (size_t i = 0; i < verbatim->sections.count; i++) {
        writer_put(writer, ",\n");
        verbatim_copy(verbatim, verbatim->sections.items[i], writer);
    }
}

void compose_capture(Composition *composition, FILE *out)
{
    Run *run = composition->run;

    composition->out = out;
    composition->writer = print_writer(out);
    write_metadata(composition, run_timeline(run));
    write_own(composition, "inputs", write_inputs);
    write_own(composition, "commands", write_commands);
    if (run_marks(run)->count > 0)
        write_marks(composition, run_marks(run));
    if (run_branch_count(run) > 1 || run_find_branch(run, FIRST_BRANCH) < 0)
        write_branches(composition, run);
    compose_checkpoints(composition);
    if (composition->recipe.source)
        write_unknown_sections(&composition->writer, &composition->recipe.source->verbatim);
    writer_close(&composition->writer);
}
