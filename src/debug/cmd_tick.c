/* Commands that show what the last tick did. */
#include <string.h>

#include "capture/compare.h"
#include "debug/session.h"
#include "sim/step.h"

enum { CHANGED_WIDTH = 30 };

static void add_clock(Table *table, const World *world, FieldRef ref)
{
    table_text(table, path_phrase(ref).text);
    table_value(table, value_of_field(world, ref));
    table_text(table, field_of(ref)->help);
}

static bool run_clocks(Call *call)
{
    static const char *const others[] = {"elapsed_ms", "quest_timeline_ms"};
    Table table = {0};

    if (!args_end(call))
        return false;
    table_head(&table, "clock value meaning");
    for (int field = 0; field < field_groups[GROUP_CLOCK].field_count; field++)
        add_clock(&table, world_of(call), field_ref(GROUP_CLOCK, field, 0));
    for (int i = 0; i < COUNT_OF(others); i++)
        add_clock(&table, world_of(call),
                  field_ref(GROUP_ROOT, field_lookup(GROUP_ROOT, others[i], NULL), 0));
    table_reply(&table, call, "clocks");
    return true;
}

static bool run_rng(Call *call)
{
    const World *world = world_of(call);
    const Journal *journal = &world->journal;
    bool any_since = false;
    Table table = {0};

    if (!args_end(call))
        return false;
    say(call, "rng_state = %u\nrng_calls = %u", world->rng_state, world->rng_calls);
    reply_set(call, "rng_state", json_integer(world->rng_state));
    reply_set(call, "rng_calls", json_integer(world->rng_calls));
    for (int label = 0; label < DRAW_LABELS; label++)
        any_since |= journal->draws_pending[label] != 0;
    table_head(&table, any_since ? "label draws since" : "label draws");
    for (int label = 0; label < DRAW_LABELS; label++) {
        if (!journal->draws[label] && !journal->draws_pending[label])
            continue;
        table_text(&table, name_of(NAMES_DRAW, label));
        table_value(&table, value_whole(journal->draws[label]));
        if (any_since)
            table_value(&table, value_whole(journal->draws_pending[label]));
    }
    table_reply(&table, call, "draws");
    return true;
}

static bool run_events(Call *call)
{
    const World *world = world_of(call);
    const Journal *journal = &world->journal;
    json_t *events;
    Table table = {0};

    if (!args_end(call))
        return false;
    events = json_array();
    table_head(&table, "event phase what");
    for (int i = 0; i < journal->event_count; i++) {
        const Event *event = &journal->events[i];

        table_text(&table, name_of(NAMES_EVENT, event->kind));
        table_text(&table, phase_name(world, event->phase));
        table_text(&table, event_phrase(event).text);
        json_array_append_new(events, event_json(world, event));
    }
    if (journal->event_count > 0) {
        table_reply(&table, call, "events");
    } else {
        table_free(&table);
        say(call, "no events");
    }
    reply_set(call, "events", events);
    if (journal->events_dropped > 0)
        reply_note(call,
                   phrase("%d more did not fit in the journal", journal->events_dropped).text);
    say(call, "command_hash = %u", world->command_hash);
    reply_set(call, "command_hash", json_integer(world->command_hash));
    return true;
}

/* The fields that a phase changed: all of their paths, and as many as fit in a column. */
typedef struct {
    json_t *paths;
    Phrase first;
    int named;
} Changed;

static void note_change(FieldRef ref, void *context)
{
    Changed *changed = context;
    const Phrase path = path_phrase(ref);
    const bool fits = strlen(changed->first.text) + strlen(path.text) < CHANGED_WIDTH - 6;

    if (changed->named == 0 || (fits && changed->named == (int)json_array_size(changed->paths))) {
        changed->first =
            phrase("%s%s%s", changed->first.text, changed->named ? " " : "", path.text);
        changed->named++;
    }
    json_array_append_new(changed->paths, json_string(path.text));
}

static void add_phase(Table *table, const Phase *phase, const World *before, const World *after)
{
    const unsigned gates = step_stopping_gates(before, phase);
    Changed changed = {.paths = json_array()};
    const int count = fields_diff(before, after, note_change, &changed);
    const Phrase more = phrase("%s +%d", changed.first.text, count - changed.named);

    table_text(table, phase->name);
    table_text(table, gates ? phrase("skipped (%s)", gates_phrase(gates).text).text : "ran");
    table_value(table, value_real(VALUE_FLOAT, after->dt));
    table_value(table, value_whole(after->dt_ms));
    table_value(table, value_whole(after->rng_calls - before->rng_calls));
    table_cell(table, count > changed.named ? more.text : changed.first.text, changed.paths);
}

/* Replays the tick in `moment` up to phase `end`: as a table, or just phase `only` in full. */
static void replay_phases(Call *call, Moment *moment, int end, int only)
{
    World *before = memory_zeroed(sizeof *before);
    int count;
    const Phase *phases = step_phases(moment->world.settings.mode, &count);
    Table table = {0};

    table_head(&table, "phase state dt dt_ms draws changed");
    for (int index = 0; index < end; index++) {
        *before = moment->world;
        run_step_phase(run_of(call), moment);
        if (only < 0)
            add_phase(&table, &phases[index], before, &moment->world);
        else if (index == only && changes_show(call, before, &moment->world) == 0)
            say(call, "phase %s changed nothing", phases[index].name);
    }
    if (only < 0)
        table_reply(&table, call, "phases");
    else
        table_free(&table);
    free(before);
}

static bool take_phase(Call *call, int *index)
{
    int count;
    const Phase *phases = step_phases(world_of(call)->settings.mode, &count);
    Suggestion suggestion = {.wrong = args_word(call)};

    if (!suggestion.wrong)
        return false;
    for (*index = 0; *index < count; ++*index) {
        if (strcasecmp(suggestion.wrong, phases[*index].name) == 0)
            return true;
        suggestion_offer(&suggestion, phases[*index].name);
    }
    return suggestion_fail(&suggestion, "phase", &call->error);
}

static bool run_phases(Call *call)
{
    const World *world = world_of(call);
    const int32_t from = world->tick - (world->phase == 0);
    int end = world->phase, only = -1;

    if ((args_left(call) && !take_phase(call, &only)) || !args_end(call))
        return false;
    if (end == 0)
        step_phases(world->settings.mode, &end);
    if (from < 0 || only >= end) {
        say(call, "%s has not run yet", from < 0 ? "the first tick" : "that phase");
        return true;
    }

    Moment *moment = memory_zeroed(sizeof *moment);
    const bool reached = run_seek(run_of(call), moment, from);

    if (reached)
        replay_phases(call, moment, end, only);
    free(moment);
    return reached || error_set(&call->error, "interrupted");
}

static void add_number(Table *table, const Comparison *comparison, double number)
{
    char text[FIELD_TEXT_SIZE];
    const Value value =
        comparison->is_float ? value_real(VALUE_FLOAT, number) : value_whole((int64_t)number);

    comparison_format(comparison, number, text);
    table_cell(table, text, value_json(&value));
}

/* Adds the comparisons that agree, or those that don't, and returns how many. */
static int add_comparisons(Table *table, const Comparisons *found, bool agreeing)
{
    int count = 0;

    for (size_t i = 0; i < found->count; i++) {
        const Comparison *comparison = &found->items[i];

        if (comparison->agrees != agreeing)
            continue;
        table_text(table, comparison->name);
        add_number(table, comparison, comparison->expected);
        add_number(table, comparison, comparison->actual);
        table_cell(table, agreeing ? "" : "DIFFERS", json_boolean(!agreeing));
        count++;
    }
    return count;
}

/* The labels whose draws differ, which explain a difference in rng_calls. */
static void note_draws(Call *call, const Checkpoint *checkpoint, const World *world)
{
    const Expectation *expectations = call->debugger->capture->expectations.items;
    int32_t expected[DRAW_LABELS] = {0};
    bool given = false;

    for (size_t i = checkpoint->first; i < checkpoint->first + checkpoint->count; i++) {
        if (expectations[i].kind == EXPECT_DRAWS) {
            expected[expectations[i].ref.slot] = (int32_t)expectations[i].value;
            given = true;
        }
    }
    for (int label = 0; given && label < DRAW_LABELS; label++) {
        if (expected[label] != world->journal.draws[label])
            reply_note(call,
                       phrase("draws for %s: expected %d, actual %d", name_of(NAMES_DRAW, label),
                              expected[label], world->journal.draws[label])
                           .text);
    }
}

static void show_expected(Call *call, const World *world, unsigned options)
{
    const Capture *capture = call->debugger->capture;
    const Checkpoint *next = capture_next_checkpoint(capture, world->tick);
    const bool here = next && next->tick == world->tick;
    Comparisons found = {0};
    Table table = {0};

    capture_compare(capture, world, options | COMPARE_KEEP_AGREED, &found);
    reply_set(call, "next_checkpoint", next ? json_integer(next->tick) : json_null());
    if (found.count == 0 && !here) {
        say(call, "tick %d has no checkpoint; %s", world->tick,
            next ? phrase("the next is at tick %d", next->tick).text : "nor has any later one");
        return;
    }
    table_head(&table, "field expected actual differs");
    if (options & COMPARE_KEEP_AGREED)
        add_comparisons(&table, &found, true);

    const int differing = add_comparisons(&table, &found, false); /* last, where the eye is */

    table_reply(&table, call, "rows");
    say(call, "tick %d: %zu compared, %d different", world->tick, found.count, differing);
    reply_set(call, "different", json_integer(differing));
    if (here && differing > 0)
        note_draws(call, next, world);
    free(found.items);
}

static bool run_expected(Call *call)
{
    const unsigned options = args_keyword(call, "diff") ? 0 : COMPARE_KEEP_AGREED;

    if (!args_end(call))
        return false;
    if (!call->debugger->capture)
        return error_set(&call->error, "this run has no checkpoints; 'load' a capture");

    Moment *moment = memory_zeroed(sizeof *moment);
    const bool reached = run_seek_bare(run_of(call), moment, world_of(call)->tick);

    if (reached)
        show_expected(call, &moment->world, options);
    free(moment);
    return reached || error_set(&call->error, "interrupted");
}

static const Command commands[] = {
    {"clocks", NULL, "", "every timing domain", NULL, 0, run_clocks},
    {"rng", NULL, "", "the generator, and the draws by label",
     "A column headed 'since' counts draws made after the last tick, by edits or by phases of this "
     "one.",
     0, run_rng},
    {"events", NULL, "", "what happened, and the command hash", NULL, 0, run_events},
    {"phases", NULL, "[PHASE]", "each phase, and what it did",
     "It shows whether each ran or which gate stopped it, the working deltas it left, its draws "
     "and the fields it changed. Name a phase to see all of its changes. Between phases, it is "
     "about the tick so far.",
     0, run_phases},
    {"expected", NULL, "[diff]", "the capture's checkpoint beside the world",
     "Like 'crimson replay verify', it compares the world as it was before this tick's edits. "
     "With 'diff' it leaves out what agrees.",
     0, run_expected},
};

const CommandGroup tick_commands = {"tick", "Looking at the last tick", commands,
                                    COUNT_OF(commands)};
