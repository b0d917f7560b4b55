/* `events`: what happened in the last tick. */
#include "debug/interpreter.h"

bool cmd_events(Call *call)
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
