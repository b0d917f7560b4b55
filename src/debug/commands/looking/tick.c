/* Commands that show what the last tick did. */
#include "debug/interpreter.h"
#include "sim/array.h"

static void add_clock(Table *table, const World *world, FieldRef ref)
{
    table_text(table, path_phrase(ref).text);
    table_value(table, value_of_field(world, ref));
    table_text(table, field_of(ref)->help);
}

static bool cmd_clocks(Call *call)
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

static bool cmd_rng(Call *call)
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

static const Command commands[] = {
    {"clocks", NULL, "", "every timing domain", NULL, 0, cmd_clocks},
    {"rng", NULL, "", "the generator, and the draws by label",
     "A column headed 'since' counts draws made after the last tick, by edits or by phases of this "
     "one.",
     0, cmd_rng},
    {"draws", NULL, "[FROM TO] [where EXPR]", "each random number, in order",
     "A row has the draw's purpose as its label, its value, the generator's state after it, and "
     "its number, which is rng_calls after it. "
     "After 'where', these can be named alone. Draws that only affect looks are there too, and "
     "tick 0 has those that set the run up. "
     "Between phases, it is about the tick so far.",
     0, cmd_draws},
    {"events", NULL, "[FROM TO] [EVENT...] [where EXPR]", "what happened, and the command hash",
     "Given two ticks, it lists the events of both and all between, and none is left out however "
     "many there are. "
     "It keeps to the kinds that are named, and to those that meet the condition. There an event's "
     "own fields can be named alone, as in 'events 0 end hit where slot == 7'.",
     0, cmd_events},
    {"phases", NULL, "[PHASE]", "each phase, and what it did",
     "It shows whether each ran or which gate stopped it, the working deltas it left, its draws "
     "and the fields it changed. Name a phase to see all of its changes. Between phases, it is "
     "about the tick so far.",
     0, cmd_phases},
    {"expected", NULL, "[diff]", "the capture's checkpoint beside the world",
     "Like 'crimson replay verify', it compares the world as it was before this tick's edits. "
     "With 'diff' it leaves out what agrees.",
     0, cmd_expected},
};

const CommandGroup tick_commands = {"tick", "Looking at the last tick", commands,
                                    COUNT_OF(commands)};
