/* Comparing a world with what a capture expects of it. */
#include "capture/compare.h"

#include <string.h>

#define TOLERANCE 1e-5
#define ONE_MILLISECOND 1.000001e-3 /* with room for the rounding of seconds */

const Checkpoint *capture_next_checkpoint(const Capture *capture, int32_t tick)
{
    size_t low = 0, high = capture->checkpoints.count;

    while (low < high) {
        const size_t middle = (low + high) / 2;

        if (capture->checkpoints.items[middle].tick < tick)
            low = middle + 1;
        else
            high = middle;
    }
    return low < capture->checkpoints.count ? &capture->checkpoints.items[low] : NULL;
}

const Checkpoint *capture_checkpoint_at(const Capture *capture, int32_t tick, size_t nth)
{
    const Checkpoint *first = capture_next_checkpoint(capture, tick);
    const size_t left =
        first ? capture->checkpoints.count - (size_t)(first - capture->checkpoints.items) : 0;

    return nth < left && first[nth].tick == tick ? &first[nth] : NULL;
}

/* Looks may change between releases, so only our own hash of them counts. */
bool capture_compares(const Capture *capture, const Expectation *expectation)
{
    const FieldRef ref = expectation->ref;
    const bool is_hash =
        ref.group == GROUP_ROOT && field_of(ref)->offset == offsetof(World, command_hash);

    return expectation->kind != EXPECT_DRAWS &&
           (!is_hash || strcmp(capture->writer, CAPTURE_WRITER) == 0);
}

bool capture_is_checkable(const Capture *capture)
{
    for (size_t i = 0; i < capture->expectations.count; i++) {
        if (capture_compares(capture, &capture->expectations.items[i]))
            return true;
    }
    for (int i = 0; i < FINAL_FIGURES; i++) {
        if (!isnan(capture->final[i]))
            return true;
    }
    return false;
}

Comparison comparison_for(const Expectation *expectation)
{
    const char *group = field_groups[expectation->ref.group].name;
    Comparison comparison = {.expected = expectation->value};

    if (expectation->kind == EXPECT_DIGEST) {
        snprintf(comparison.name, sizeof comparison.name, "digests.%s", group);
    } else if (expectation->kind == EXPECT_SLOT) {
        snprintf(comparison.name, sizeof comparison.name, "%s[%d].active", group,
                 expectation->ref.slot);
    } else {
        field_path(expectation->ref, comparison.name);
        comparison.is_float = field_of(expectation->ref)->type == FIELD_FLOAT;
    }
    return comparison;
}

Comparison comparison_for_final(const Capture *capture, FinalFigure figure)
{
    Comparison comparison = {.expected = capture->final[figure]};

    snprintf(comparison.name, sizeof comparison.name, "final.%s", capture_final_names[figure]);
    return comparison;
}

void comparison_format(const Comparison *comparison, double value, char text[FIELD_TEXT_SIZE])
{
    if (comparison->is_float || isnan(value))
        float_format((float)value, text);
    else
        snprintf(text, FIELD_TEXT_SIZE, "%.10g", value);
}

typedef struct {
    const World *world;
    unsigned options;
    Comparisons *found;
    bool agrees;
    SlotSet named[GROUP_COUNT]; /* the slots that the checkpoint has mentioned */
    bool slot_in_use;           /* on both sides, of the slot whose fields are coming */
} Judge;

static bool wants(Judge *judge, bool agrees)
{
    judge->agrees &= agrees;
    return judge->found && (!agrees || judge->options & COMPARE_KEEP_AGREED);
}

static void add(Judge *judge, Comparison comparison, double actual, bool agrees)
{
    comparison.actual = actual;
    comparison.agrees = agrees;
    LIST_PUSH(judge->found, comparison);
}

static void judge_value(Judge *judge, const Expectation *expectation, double actual,
                        double tolerance)
{
    const bool agrees =
        actual == expectation->value || fabs(actual - expectation->value) <= tolerance;

    if (wants(judge, agrees))
        add(judge, comparison_for(expectation), actual, agrees);
}

static void judge_field(Judge *judge, const Expectation *expectation)
{
    const FieldRef ref = expectation->ref;
    const bool exact = judge->options & COMPARE_EXACT || field_of(ref)->traits & FIELD_EXACT ||
                       field_of(ref)->type != FIELD_FLOAT;
    const bool in_a_slot = ref.slot < MAX_SLOTS && slots_has(&judge->named[ref.group], ref.slot);

    if (!in_a_slot || judge->slot_in_use)
        judge_value(judge, expectation, field_read(judge->world, ref), exact ? 0.0 : TOLERANCE);
}

static void judge_slot(Judge *judge, const Expectation *expectation)
{
    const FieldRef ref = expectation->ref;
    const bool active = group_slot_active(judge->world, ref.group, ref.slot);

    slots_add(&judge->named[ref.group], ref.slot);
    judge->slot_in_use = active && expectation->value != 0;
    if (!judge->slot_in_use)
        judge_value(judge, expectation, active, 0.0);
}

static void judge_unnamed_slots(Judge *judge, GroupId id)
{
    for (int slot = 0; slot < field_groups[id].slots; slot++) {
        if (group_slot_active(judge->world, id, slot) && !slots_has(&judge->named[id], slot))
            judge_value(judge, &(Expectation){0, field_ref(id, 0, slot), EXPECT_SLOT}, 1, 0.0);
    }
    judge->named[id] = (SlotSet){0};
}

static void judge_expectation(Judge *judge, const Expectation *expectation)
{
    if (expectation->kind == EXPECT_FIELD)
        judge_field(judge, expectation);
    else if (expectation->kind == EXPECT_SLOT)
        judge_slot(judge, expectation);
    else if (expectation->kind == EXPECT_LISTED)
        judge_unnamed_slots(judge, expectation->ref.group);
    else
        judge_value(judge, expectation, checksum_digest(judge->world, expectation->ref.group), 0.0);
}

static void judge_final(Judge *judge, const Capture *capture)
{
    for (FinalFigure figure = 0; figure < FINAL_FIGURES; figure++) {
        const double expected = capture->final[figure],
                     actual = capture_final_figure(judge->world, figure);
        const bool agrees =
            fabs(actual - expected) <= (figure == FINAL_TIME ? ONE_MILLISECOND : 0.0);

        if (!isnan(expected) && wants(judge, agrees))
            add(judge, comparison_for_final(capture, figure), actual, agrees);
    }
}

bool capture_compare(const Capture *capture, const World *world, unsigned options,
                     Comparisons *found)
{
    const Checkpoint *checkpoint = capture_checkpoint_at(capture, world->tick, 0);

    if (!checkpoint && world->tick != capture->duration)
        return true;

    Judge judge = {.world = world, .options = options, .found = found, .agrees = true};

    for (size_t nth = 1; checkpoint;
         checkpoint = capture_checkpoint_at(capture, world->tick, nth++)) {
        for (size_t i = checkpoint->first; i < checkpoint->first + checkpoint->count; i++) {
            if (capture_compares(capture, &capture->expectations.items[i]))
                judge_expectation(&judge, &capture->expectations.items[i]);
        }
    }
    if (world->tick == capture->duration)
        judge_final(&judge, capture);
    return judge.agrees;
}

const Expectation *capture_stored(const Capture *capture, int32_t tick, const Expectation *like)
{
    const Checkpoint *checkpoint;

    for (size_t nth = 0; (checkpoint = capture_checkpoint_at(capture, tick, nth)); nth++) {
        for (size_t i = checkpoint->first; i < checkpoint->first + checkpoint->count; i++) {
            const Expectation *stored = &capture->expectations.items[i];

            if (stored->kind == like->kind &&
                memcmp(&stored->ref, &like->ref, sizeof like->ref) == 0)
                return stored;
        }
    }
    return NULL;
}
