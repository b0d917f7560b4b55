/* `expected`: what the loaded capture says of this tick, beside what the world has. */
#include "capture/compare.h"
#include "debug/interpreter.h"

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

bool cmd_expected(Call *call)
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
