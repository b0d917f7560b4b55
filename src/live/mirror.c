/* Gathering a stretch of a timeline, and making it the run's once it is whole. */
#include "live/mirror.h"

#include <string.h>

#include "capture/capture.h"

void mirror_free(Mirror *mirror)
{
    timeline_free(&mirror->stretch);
    mirror->is_open = false;
}

static bool begin_run(Mirror *mirror, const Record *record, SimError *error)
{
    if (!settings_check(&record->run.settings, error) ||
        !error_check_range("the revision of the rules", record->run.rules, RULES_1_0_0,
                           RULES_NEWEST, error))
        return false;
    run_free(mirror->run);
    mirror->run =
        run_open(&(Timeline){.settings = record->run.settings, .rules = record->run.rules},
                 mirror->keyframe_bytes);
    mirror->sealed_tick = 0;
    return true;
}

static bool open_stretch(Mirror *mirror, int32_t tick)
{
    mirror->is_open = true;
    mirror->from = mirror->stretch.length = tick;
    if (mirror->sealed_tick > tick)
        mirror->sealed_tick = 0;
    return tick <= run_timeline(mirror->run)->length;
}

/* The stretch's length is its latest entry's tick, until it is closed. */
static bool reach(Mirror *mirror, int32_t tick)
{
    if (tick > mirror->stretch.length)
        mirror->stretch.length = tick;
    return tick >= mirror->from;
}

static bool add_input(Mirror *mirror, const Record *record)
{
    InputList *inputs = &mirror->stretch.inputs[record->player];

    if (inputs->count && inputs->items[inputs->count - 1].tick >= record->tick)
        return false;
    LIST_PUSH(inputs, (TimedInput){record->tick, record->input});
    return reach(mirror, record->tick);
}

static bool add_edit(Mirror *mirror, const Record *record)
{
    EditList *edits = &mirror->stretch.edits;
    const size_t kept = timeline_edits_before(run_timeline(mirror->run), mirror->from);

    if (kept + edits->count >= CAPTURE_MAX_COMMANDS ||
        (edits->count && edits->items[edits->count - 1].tick > record->tick))
        return false;
    LIST_PUSH(edits, (TimedEdit){record->tick, record->edit});
    return reach(mirror, record->tick);
}

static bool close_stretch(Mirror *mirror, const Record *record)
{
    if (record->tick < mirror->stretch.length)
        return false;
    mirror->stretch.length = record->tick;
    mirror->stretch.assisted = record->assisted;
    run_follow(mirror->run, mirror->from, &mirror->stretch, record->bot);
    mirror_free(mirror);
    return true;
}

static bool keep_seal(Mirror *mirror, const Record *record)
{
    mirror->sealed_tick = record->tick;
    mirror->seal = record->seal;
    return record->tick <= run_timeline(mirror->run)->length;
}

static bool take_in_turn(Mirror *mirror, const Record *record)
{
    switch (record->kind) {
    case RECORD_CUT:
        return !mirror->is_open && open_stretch(mirror, record->tick);
    case RECORD_INPUT:
        return mirror->is_open && add_input(mirror, record);
    case RECORD_EDIT:
        return mirror->is_open && add_edit(mirror, record);
    case RECORD_PLAYED:
        return mirror->is_open && close_stretch(mirror, record);
    case RECORD_SEAL:
        return !mirror->is_open && keep_seal(mirror, record);
    default:
        return false;
    }
}

bool mirror_take(Mirror *mirror, const Record *record, SimError *error)
{
    if (record->kind == RECORD_RUN && !mirror->is_open && mirror->keyframe_bytes)
        return begin_run(mirror, record, error);
    return (mirror->run && take_in_turn(mirror, record)) ||
           error_set(error, "a record is out of place");
}

bool mirror_seek(Mirror *mirror, Moment *moment, int32_t tick, SimError *error)
{
    const int32_t sealed = mirror->sealed_tick;
    bool alike = true;

    if (sealed && sealed <= tick && run_seek_bare(mirror->run, moment, sealed)) {
        const Seal seal = seal_of(&moment->world);

        alike = memcmp(&seal, &mirror->seal, sizeof seal) == 0;
        mirror->sealed_tick = 0;
    }
    run_seek(mirror->run, moment, tick);
    return alike ||
           error_set(error, "the world at tick %d differs from the one that was played", sealed);
}
