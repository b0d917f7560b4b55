/* `events`: what happened in the last tick, or in a stretch of them. */
#include <string.h>

#include "debug/interpreter.h"
#include "debug/stretch.h"

static void show_last_tick(Call *call)
{
    const World *world = world_of(call);
    const Journal *journal = &world->journal;
    json_t *events = json_array();
    Table table = {0};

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
}

/* A stretch may have millions of events, so its columns are of set widths and nothing is kept. */
typedef struct {
    uint32_t kinds; /* a bit for each EventKind that is wanted */
    int tick_width;
    int64_t shown, dropped;
} Listing;

static void say_row(Call *call, const Listing *listing, const char *tick, const char *event,
                    const char *phase, const char *what)
{
    say(call, "%-*s  %-9s  %-11s  %s", listing->tick_width, tick, event, phase, what);
}

static void list_event(Call *call, Listing *listing, const World *world, const Event *event)
{
    if (listing->shown++ == 0)
        say_row(call, listing, "tick", "event", "phase", "what");
    say_row(call, listing, phrase("%d", world->tick).text, name_of(NAMES_EVENT, event->kind),
            phase_name(world, event->phase), event_phrase(event).text);
    if (call->debugger->config.json) {
        json_t *data = event_json(world, event);

        json_object_set_new(data, "tick", json_integer(world->tick));
        reply_append(call, "events", data);
    }
}

static bool list_tick(Call *call, const World *world, void *context)
{
    const Journal *journal = &world->journal;
    Listing *listing = context;

    for (int i = 0; i < journal->event_count; i++) {
        if (event_is_new(journal, i) && listing->kinds >> journal->events[i].kind & 1)
            list_event(call, listing, world, &journal->events[i]);
    }
    listing->dropped += journal->events_dropped;
    return true;
}

static bool take_kinds(Call *call, uint32_t *kinds)
{
    *kinds = args_left(call) ? 0 : UINT32_MAX;
    while (args_left(call)) {
        const char *name = args_word(call);
        int32_t kind;

        if (!name || !name_lookup(NAMES_EVENT, name, &kind, &call->error))
            return false;
        *kinds |= UINT32_C(1) << kind;
    }
    return true;
}

static bool show_stretch(Call *call)
{
    Listing listing = {0};
    Stretch stretch;

    if (!args_stretch(call, &stretch) || !take_kinds(call, &listing.kinds))
        return false;
    listing.tick_width = (int)strlen(phrase("%4d", stretch.to).text);
    reply_set(call, "events", json_array());
    if (!stretch_visit(call, stretch, list_tick, &listing))
        return false;
    if (listing.shown == 0)
        say(call, "no events");
    if (listing.dropped > 0)
        reply_aside(call, "%lld events did not fit in the journal", (long long)listing.dropped);
    return true;
}

bool cmd_events(Call *call)
{
    if (args_left(call))
        return show_stretch(call);
    show_last_tick(call);
    return true;
}
