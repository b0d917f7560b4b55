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

static bool cmd_events(Call *call)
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

static const Command commands[] = {
    {"clocks", NULL, "", "every timing domain", NULL, 0, cmd_clocks},
    {"rng", NULL, "", "the generator, and the draws by label",
     "A column headed 'since' counts draws made after the last tick, by edits or by phases of this "
     "one.",
     0, cmd_rng},
    {"events", NULL, "", "what happened, and the command hash", NULL, 0, cmd_events},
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
