/* Telling a reader what has changed: from this tick on, the timeline is this. */
#include "live/scribe.h"

Scribe scribe_abreast(const Run *run)
{
    const Timeline *timeline = run_timeline(run);

    return (Scribe){run_id(run),           run_revision(run),  timeline->length,
                    timeline->edits.count, timeline->assisted, run_bot_code(run)};
}

bool scribe_is_behind(const Scribe *scribe, const Run *run)
{
    const Scribe whole = scribe_abreast(run);

    return scribe->run != whole.run || scribe->revision != whole.revision ||
           scribe->length != whole.length || scribe->edits != whole.edits ||
           scribe->assisted != whole.assisted || scribe->bot != whole.bot;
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
void scribe_write(Scribe *scribe, const Run *run, int32_t most_ticks, Buffer *buffer)
{
    const Timeline *timeline = run_timeline(run);
    const bool begins = scribe->run != run_id(run);
    const int32_t changed = begins ? 0 : run_unchanged_before(run, scribe->revision);
    const int32_t from = changed < scribe->length ? changed : scribe->length;
    const int32_t to = timeline->length - from > most_ticks ? from + most_ticks : timeline->length;
    const int32_t second = to - to % TICKS_PER_SECOND;
    const Seal *seal = second > from ? run_seal(run, second) : NULL;

    if (begins)
        record_write(buffer, &(Record){RECORD_RUN, .run = {timeline->settings, timeline->rules}});
    record_write(buffer, &(Record){RECORD_CUT, .tick = from});
    write_entries(timeline, from, to, buffer);
    *scribe = scribe_abreast(run);
    scribe->length = to;
    record_write(buffer,
                 &(Record){RECORD_PLAYED, to, .assisted = scribe->assisted, .bot = scribe->bot});
    if (seal)
        record_write(buffer, &(Record){RECORD_SEAL, second, .seal = *seal});
}
