/* Writing a run's sections. */
#include "capture/compose.h"

#include <stdlib.h>

#include "base/clock.h"
#include "capture/print.h"

typedef struct {
    const Composition *job;
    FILE *out;
    size_t entries; /* so far in this list */
    Moment *moment;
    int64_t deadline;
    bool late;
} Writer;

static void open_list(Writer *writer, const char *name)
{
    fprintf(writer->out, ",\n\"%s\":[", name);
    writer->entries = 0;
}

/* Returns whether the entry is to be written. */
static bool open_entry(Writer *writer)
{
    const size_t index = writer->entries++;

    if (index % writer->job->stride != 0 || ferror(writer->out))
        return false;
    fputs(index > 0 ? ",\n" : "\n", writer->out);
    return true;
}

static void close_list(const Writer *writer)
{
    fputs("\n]", writer->out);
}

/* The start of an input or a command. `branch` is NULL for the run's own. */
static void write_place(FILE *out, const char *branch, int32_t tick)
{
    if (branch)
        fprintf(out, "{\"branch\":\"%s\",\"tick\":%d", branch, tick);
    else
        fprintf(out, "{\"tick\":%d", tick);
}

static void write_inputs(Writer *writer, const char *branch, const Timeline *timeline)
{
    const InputList *inputs = timeline->inputs;
    size_t done[SIM_MAX_PLAYERS] = {0};

    while (done[0] + done[1] < inputs[0].count + inputs[1].count) {
        const int player = done[0] == inputs[0].count ||
                           (done[1] < inputs[1].count &&
                            inputs[1].items[done[1]].tick < inputs[0].items[done[0]].tick);
        const TimedInput *entry = &inputs[player].items[done[player]++];

        if (open_entry(writer)) {
            write_place(writer->out, branch, entry->tick);
            fputs(piece_input(&entry->input, player).text, writer->out);
        }
    }
}

static void write_commands(Writer *writer, const char *branch, const Timeline *timeline)
{
    for (size_t i = 0; i < timeline->edits.count; i++) {
        const TimedEdit *entry = &timeline->edits.items[i];

        if (open_entry(writer)) {
            write_place(writer->out, branch, entry->tick);
            fputs(piece_command(&entry->edit).text, writer->out);
        }
    }
}

static void write_marks(Writer *writer, const NamedTicks *marks)
{
    open_list(writer, "tick_marks");
    for (size_t i = 0; i < marks->count; i++) {
        if (open_entry(writer))
            fprintf(writer->out, "{\"name\":\"%s\",\"tick\":%d}", marks->items[i].name,
                    marks->items[i].tick);
    }
    close_list(writer);
}

typedef void ListWriter(Writer *writer, const char *branch, const Timeline *timeline);

/* One list for all the other branches, each from where it parts from the run. */
static void write_tails(Writer *writer, const char *name, ListWriter *write, const int32_t *from)
{
    const Run *run = writer->job->run;

    open_list(writer, name);
    for (int i = 0; i < run_branch_count(run); i++) {
        const Timeline *timeline = run_branch_timeline(run, i);
        Timeline tail = timeline_tail(timeline, from[i], timeline_edits_before(timeline, from[i]));

        write(writer, run_branch_name(run, i), &tail);
        timeline_free(&tail);
    }
    close_list(writer);
}

static void write_branches(Writer *writer, const Run *run)
{
    int32_t from[MAX_BRANCHES] = {0};

    open_list(writer, "branch_list");
    for (int i = 0; i < run_branch_count(run); i++) {
        const Timeline *timeline = run_branch_timeline(run, i);

        from[i] = timeline_parting(run_timeline(run), timeline);
        if (!open_entry(writer))
            continue;
        fprintf(writer->out, "{\"name\":\"%s\",", run_branch_name(run, i));
        if (i == run_branch(run))
            fputs("\"current\":true}", writer->out);
        else
            fprintf(writer->out, "\"from\":%d,\"duration_ticks\":%d}", from[i], timeline->length);
    }
    close_list(writer);
    write_tails(writer, "branch_inputs", write_inputs, from);
    write_tails(writer, "branch_commands", write_commands, from);
}

static bool is_late(Writer *writer)
{
    if (writer->deadline == CLOCK_NEVER && run_interrupted(writer->job->run))
        writer->deadline = clock_now() + writer->job->grace_us;
    writer->late = writer->deadline != CLOCK_NEVER && clock_now() >= writer->deadline;
    return writer->late;
}

/* The world before a tick's edits, or NULL if time ran out. A seek would not wait for the grace. */
static const World *reach(Writer *writer, int32_t tick)
{
    Run *run = writer->job->run;
    Moment *moment = writer->moment;
    const int32_t keyframe = run_keyframe_before(run, tick);

    if (!moment->revision || moment->world.tick < keyframe)
        run_seek_bare(run, moment, keyframe);
    while (moment->world.tick < tick && !is_late(writer))
        run_step_bare(run, moment);
    return writer->late ? NULL : &moment->world;
}

static void write_checkpoint(Writer *writer, int32_t tick, bool full)
{
    Run *run = writer->job->run;
    const bool last = tick == run_timeline(run)->length; /* whose world `final` needs */
    const Checksum *known = full || last ? NULL : run_checksum(run, tick);
    const World *world = known ? NULL : reach(writer, tick);

    if ((!known && !world) || !open_entry(writer))
        return;
    if (full) {
        capture_print_world(writer->out, world);
    } else {
        const Checksum checksum = known ? *known : checksum_of(world);

        print_checksum(writer->out, tick, &checksum);
    }
}

/* Digests are a few hundredths of the limit at most, so a sample has only the full checkpoints. */
static void write_checkpoints(Writer *writer, int32_t length)
{
    const int32_t every = writer->job->full_every;

    open_list(writer, "checkpoints");
    for (int32_t tick = 0; tick <= length && !writer->late && !ferror(writer->out); tick++) {
        const bool full = every > 0 && (tick % every == 0 || tick == length);
        const bool summed = tick % TICKS_PER_SECOND == 0 || tick == length;

        if (full || (summed && writer->job->stride == 1))
            write_checkpoint(writer, tick, full);
    }
    close_list(writer);
}

bool compose_capture(const Composition *composition)
{
    Run *run = composition->run;
    const Timeline *timeline = run_timeline(run);
    Writer writer = {composition, composition->out, .moment = memory_zeroed(sizeof(Moment)),
                     .deadline = CLOCK_NEVER};

    fputs(piece_metadata(&timeline->settings, timeline->rules, timeline->length, timeline->assisted)
              .text,
          writer.out);
    open_list(&writer, "inputs");
    write_inputs(&writer, NULL, timeline);
    close_list(&writer);
    open_list(&writer, "commands");
    write_commands(&writer, NULL, timeline);
    close_list(&writer);
    if (run_marks(run)->count > 0)
        write_marks(&writer, run_marks(run));
    if (run_branch_count(run) > 1 || run_find_branch(run, FIRST_BRANCH) < 0)
        write_branches(&writer, run);
    write_checkpoints(&writer, timeline->length);
    if (!writer.late && !ferror(writer.out) && composition->stride == 1)
        fputs(piece_final(&writer.moment->world).text, writer.out);
    fputs("\n}\n", writer.out);
    free(writer.moment);
    return !writer.late;
}
