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

bool capture_is_ours(const Capture *capture)
{
    return strcmp(capture->writer, CAPTURE_WRITER) == 0;
}

bool expectation_is_hash(const Expectation *expectation)
{
    const FieldRef ref = expectation->ref;

    return ref.group == GROUP_ROOT && field_of(ref)->offset == offsetof(World, command_hash);
}

/* Looks may change between releases, so only our own hash of them counts. */
bool capture_compares(const Capture *capture, const Expectation *expectation)
{
    return expectation->kind != EXPECT_DRAWS &&
           (!expectation_is_hash(expectation) || capture_is_ours(capture));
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

void tally_note_digest(Tally *tally, const Leeway *leeway, const Expectation *expectation)
{
    const GroupId id = expectation->ref.group;

    if (leeway && expectation->kind == EXPECT_DIGEST)
        tally->digest_implied[id] = leeway->digest_implied[id] && !leeway->digest_named[id];
}

Phrase tally_phrase(const Tally *tally)
{
    const Phrase checkpoints =
        phrase("%s %s tick %d", text_counted(tally->checkpoints, "checkpoint").text,
               tally->checkpoints > 1 ? "up to" : "at", tally->last_tick);

    return phrase("%s, in %s%s", text_counted(tally->values, "value").text,
                  tally->checkpoints > 0 ? checkpoints.text : "0 checkpoints",
                  tally->figures > 0 ? " and the final figures" : "");
}

typedef struct {
    const Capture *capture;
    const World *world;
    unsigned options;
    Comparisons *found;
    Tally tally;
    bool differs;
    SlotSet named[GROUP_COUNT]; /* the slots that the checkpoint has mentioned */
    bool slot_in_use;           /* on both sides, of the slot whose fields are coming */
} Judge;

/* Counts a comparison, and says whether it is to be listed. */
static bool wants(Judge *judge, double allowance, bool agrees)
{
    const bool ignored = allowance == LEEWAY_IGNORED;

    ++*(ignored ? &judge->tally.ignored : &judge->tally.values);
    judge->differs |= !agrees;
    return judge->found && !ignored && (!agrees || judge->options & COMPARE_KEEP_AGREED);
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
    const double allowance = leeway_for(judge->capture->leeway, expectation);
    const bool agrees = leeway_agrees(allowance, tolerance, actual, expectation->value);

    tally_note_digest(&judge->tally, judge->capture->leeway, expectation);
    if (wants(judge, allowance, agrees))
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

/* That there are no others is one value more, even if the list is empty. */
static void judge_unnamed_slots(Judge *judge, const Expectation *list)
{
    const GroupId id = list->ref.group;

    wants(judge, leeway_for(judge->capture->leeway, list), true);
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
        judge_unnamed_slots(judge, expectation);
    else
        judge_value(judge, expectation, checksum_digest(judge->world, expectation->ref.group), 0.0);
}

static void judge_checkpoint(Judge *judge, const Checkpoint *checkpoint)
{
    const Expectation *expectations = judge->capture->expectations.items;
    const size_t before = judge->tally.values;

    for (size_t i = checkpoint->first; i < checkpoint->first + checkpoint->count; i++) {
        if (capture_compares(judge->capture, &expectations[i]))
            judge_expectation(judge, &expectations[i]);
    }
    if (judge->tally.values > before) {
        judge->tally.checkpoints++;
        judge->tally.last_tick = checkpoint->tick;
    }
}

static void judge_final(Judge *judge)
{
    const Capture *capture = judge->capture;
    const size_t before = judge->tally.values;

    for (FinalFigure figure = 0; figure < FINAL_FIGURES; figure++) {
        const double expected = capture->final[figure],
                     actual = capture_final_figure(judge->world, figure),
                     allowance = leeway_for_final(capture->leeway, figure);
        const bool agrees = leeway_agrees(allowance, figure == FINAL_TIME ? ONE_MILLISECOND : 0.0,
                                          actual, expected);

        if (!isnan(expected) && wants(judge, allowance, agrees))
            add(judge, comparison_for_final(capture, figure), actual, agrees);
    }
    judge->tally.figures += judge->tally.values - before;
}

bool capture_tally(const Capture *capture, const World *world, unsigned options, Comparisons *found,
                   Tally *tally)
{
    const Checkpoint *checkpoint = capture_checkpoint_at(capture, world->tick, 0);

    if (!checkpoint && world->tick != capture->duration)
        return true;

    Judge judge = {capture, world, options, found, .tally = *tally};

    for (size_t nth = 1; checkpoint;
         checkpoint = capture_checkpoint_at(capture, world->tick, nth++))
        judge_checkpoint(&judge, checkpoint);
    if (world->tick == capture->duration)
        judge_final(&judge);
    *tally = judge.tally;
    return !judge.differs;
}

bool capture_compare(const Capture *capture, const World *world, unsigned options,
                     Comparisons *found)
{
    return capture_tally(capture, world, options, found, &(Tally){0});
}

bool capture_checkpoint_holds(const Capture *capture, const Checkpoint *checkpoint,
                              const World *world)
{
    Judge judge = {capture, .world = world};

    judge_checkpoint(&judge, checkpoint);
    return !judge.differs;
}

bool capture_final_holds(const Capture *capture, const World *world)
{
    Judge judge = {capture, .world = world};

    judge_final(&judge);
    return !judge.differs;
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
