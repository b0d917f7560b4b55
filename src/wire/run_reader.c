/* Gathering a stretch of a timeline, and making it the run's once it is whole. */
#include "wire/run_reader.h"

#include <string.h>

#include "capture/capture.h"

void run_reader_free(RunReader *reader)
{
    timeline_free(&reader->stretch);
    reader->is_open = false;
}

static bool begin_run(RunReader *reader, const Record *record, SimError *error)
{
    if (!settings_check(&record->run.settings, error) ||
        !error_check_range("the revision of the rules", record->run.rules, RULES_1_0_0,
                           RULES_NEWEST, error))
        return false;
    run_free(reader->run);
    reader->run =
        run_open(&(Timeline){.settings = record->run.settings, .rules = record->run.rules},
                 reader->keyframe_bytes);
    reader->checksum_tick = 0;
    return true;
}

static bool open_stretch(RunReader *reader, int32_t tick)
{
    reader->is_open = true;
    reader->from = reader->stretch.length = tick;
    if (reader->checksum_tick > tick)
        reader->checksum_tick = 0;
    return tick <= run_timeline(reader->run)->length;
}

/* The stretch's length is its latest entry's tick, until it is closed. */
static bool reach(RunReader *reader, int32_t tick)
{
    if (tick > reader->stretch.length)
        reader->stretch.length = tick;
    return tick >= reader->from;
}

static bool add_input(RunReader *reader, const Record *record)
{
    InputList *inputs = &reader->stretch.inputs[record->player];

    if (inputs->count && TRACK_AT(inputs, inputs->count - 1).tick >= record->tick)
        return false;
    TRACK_PUSH(inputs, (TimedInput){record->tick, record->input});
    return reach(reader, record->tick);
}

static bool add_edit(RunReader *reader, const Record *record)
{
    EditList *edits = &reader->stretch.edits;
    const size_t kept = timeline_edits_before(run_timeline(reader->run), reader->from);

    if (kept + edits->count >= CAPTURE_MAX_COMMANDS ||
        (edits->count && TRACK_AT(edits, edits->count - 1).tick > record->tick))
        return false;
    TRACK_PUSH(edits, (TimedEdit){record->tick, record->edit});
    return reach(reader, record->tick);
}

static bool close_stretch(RunReader *reader, const Record *record)
{
    if (record->tick < reader->stretch.length)
        return false;
    reader->stretch.length = record->tick;
    reader->stretch.assisted = record->assisted;
    run_follow(reader->run, reader->from, &reader->stretch, record->bot);
    run_reader_free(reader);
    return true;
}

static bool keep_checksum(RunReader *reader, const Record *record)
{
    reader->checksum_tick = record->tick;
    reader->checksum = record->checksum;
    return record->tick <= run_timeline(reader->run)->length;
}

static bool take_in_turn(RunReader *reader, const Record *record)
{
    switch (record->kind) {
    case RECORD_CUT:
        return !reader->is_open && open_stretch(reader, record->tick);
    case RECORD_INPUT:
        return reader->is_open && add_input(reader, record);
    case RECORD_EDIT:
        return reader->is_open && add_edit(reader, record);
    case RECORD_PLAYED:
        return reader->is_open && close_stretch(reader, record);
    case RECORD_CHECKSUM:
        return !reader->is_open && keep_checksum(reader, record);
    default:
        return false;
    }
}

bool run_reader_take(RunReader *reader, const Record *record, SimError *error)
{
    if (record->kind == RECORD_RUN && !reader->is_open && reader->keyframe_bytes)
        return begin_run(reader, record, error);
    return (reader->run && take_in_turn(reader, record)) ||
           error_set(error, "a record is out of place");
}

bool run_reader_seek(RunReader *reader, Moment *moment, int32_t tick, SimError *error)
{
    const int32_t checked = reader->checksum_tick;
    bool alike = true;

    if (checked && checked <= tick && run_seek_bare(reader->run, moment, checked)) {
        const Checksum checksum = checksum_of(&moment->world);

        alike = memcmp(&checksum, &reader->checksum, sizeof checksum) == 0;
        reader->checksum_tick = 0;
    }
    run_seek(reader->run, moment, tick);
    return alike ||
           error_set(error, "the world at tick %d differs from the one that was played", checked);
}
