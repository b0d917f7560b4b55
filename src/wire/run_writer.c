/* Telling a reader what has changed: from this tick on, the timeline is this. */
#include "wire/run_writer.h"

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
             i < inputs->count && inputs->items[i].tick <= to; i++)
            record_write(buffer,
                         &(Record){RECORD_INPUT, inputs->items[i].tick,
                                   .input = inputs->items[i].input, .player = (uint8_t)player});
    }
    for (size_t i = timeline_edits_before(timeline, from);
         i < edits->count && edits->items[i].tick <= to; i++)
        record_write(buffer,
                     &(Record){RECORD_EDIT, edits->items[i].tick, .edit = edits->items[i].edit});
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
        record_write(buffer, &(Record){RECORD_RUN, .run = {timeline->settings, timeline->rules}});
    record_write(buffer, &(Record){RECORD_CUT, .tick = from});
    write_entries(timeline, from, to, buffer);
    *writer = run_writer_abreast(run);
    writer->length = to;
    record_write(buffer,
                 &(Record){RECORD_PLAYED, to, .assisted = writer->assisted, .bot = writer->bot});
    if (checksum)
        record_write(buffer, &(Record){RECORD_CHECKSUM, second, .checksum = *checksum});
}
