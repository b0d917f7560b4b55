/* Telling a reader what has changed: from this tick on, the timeline is this. */
#include "wire/run_writer.h"

#include <stdio.h>
#include <sys/param.h>

#include "run/branches.h"

RunWriter run_writer_abreast(const Run *run)
{
    const Timeline *timeline = run_timeline(run);

    return (RunWriter){run_id(run),           run_revision(run),  timeline->length,
                       timeline->edits.count, timeline->assisted, run_bot_code(run)};
}

bool run_writer_is_behind(const RunWriter *writer, const Run *run)
{
    const RunWriter whole = run_writer_abreast(run);

    return writer->run != whole.run || writer->revision != whole.revision ||
           writer->length != whole.length || writer->edits != whole.edits ||
           writer->assisted != whole.assisted || writer->bot != whole.bot;
}

static void write_entries(const Timeline *timeline, int32_t from, int32_t to, Buffer *buffer)
{
    const EditList *edits = &timeline->edits;

    for (int player = 0; player < SIM_MAX_PLAYERS; player++) {
        const InputList *inputs = &timeline->inputs[player];

        for (size_t i = timeline_inputs_before(inputs, from);
             i < inputs->count && TRACK_AT(inputs, i).tick <= to; i++)
            record_write(buffer,
                         &(Record){RECORD_INPUT, TRACK_AT(inputs, i).tick,
                                   .input = TRACK_AT(inputs, i).input, .player = (uint8_t)player});
    }
    for (size_t i = timeline_edits_before(timeline, from);
         i < edits->count && TRACK_AT(edits, i).tick <= to; i++)
        record_write(buffer, &(Record){RECORD_EDIT, TRACK_AT(edits, i).tick,
                                       .edit = TRACK_AT(edits, i).edit});
}

static void write_stretch(const Timeline *timeline, int32_t from, int32_t to, uint8_t bot,
                          Buffer *buffer)
{
    record_write(buffer, &(Record){RECORD_CUT, .tick = from});
    write_entries(timeline, from, to, buffer);
    record_write(buffer, &(Record){RECORD_PLAYED, to, .assisted = timeline->assisted, .bot = bot});
}

static void write_beginning(const Timeline *timeline, Buffer *buffer)
{
    record_write(buffer, &(Record){RECORD_RUN, .run = {timeline->settings, timeline->rules}});
}

/* The reader's last tick is always told again, since its inputs and edits were still open. */
void run_writer_write(RunWriter *writer, const Run *run, int32_t most_ticks, Buffer *buffer)
{
    const Timeline *timeline = run_timeline(run);
    const bool begins = writer->run != run_id(run);
    const int32_t changed = begins ? 0 : run_unchanged_before(run, writer->revision);
    const int32_t from = changed < writer->length ? changed : writer->length;
    const int32_t to = timeline->length - from > most_ticks ? from + most_ticks : timeline->length;
    const int32_t second = to - to % TICKS_PER_SECOND;
    const Checksum *checksum = second > from ? run_checksum(run, second) : NULL;

    if (begins)
        write_beginning(timeline, buffer);
    write_stretch(timeline, from, to, run_bot_code(run), buffer);
    *writer = run_writer_abreast(run);
    writer->length = to;
    if (checksum)
        record_write(buffer, &(Record){RECORD_CHECKSUM, second, .checksum = *checksum});
}

/* Only what differs from `before` is written. Returns the branch's timeline. */
static const Timeline *write_branch(const Run *run, int index, const Timeline *before,
                                    Buffer *buffer)
{
    const Timeline *timeline = run_branch_timeline(run, index);
    const int32_t shared = MIN(before->length, timeline->length);
    Record record = {RECORD_BRANCH, .place = (uint8_t)index};

    write_stretch(timeline, MIN(timeline_parting(before, timeline), shared), timeline->length,
                  index == run_branch(run) ? run_bot_code(run) : 0, buffer);
    snprintf(record.name, sizeof record.name, "%s", run_branch_name(run, index));
    record_write(buffer, &record);
    return timeline;
}

RunWriter run_writer_write_branches(const Run *run, Buffer *buffer)
{
    const Timeline *before = &(Timeline){0};

    write_beginning(run_timeline(run), buffer);
    for (int i = 0; i < run_branch_count(run); i++) {
        if (i != run_branch(run))
            before = write_branch(run, i, before, buffer);
    }
    write_branch(run, run_branch(run), before, buffer);

    RunWriter writer = run_writer_abreast(run);

    /* Its last second is told again, with the checksum. */
    writer.length = MAX(writer.length - TICKS_PER_SECOND, 0);
    return writer;
}
