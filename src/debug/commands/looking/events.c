/* `events`: what happened in the last tick, or in a stretch of them. */
#include <string.h>

#include "debug/conditions.h"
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
                   phrase("%d more did not fit in the journal; 'events tick tick' lists them all",
                          journal->events_dropped)
                       .text);
    say(call, "command_hash = %u", world->command_hash);
    reply_set(call, "command_hash", json_integer(world->command_hash));
}

#define COLUMNS "  %-9s  %-11s  %s"

EventRows event_rows_begin(Call *call, int32_t last)
{
    reply_begin_rows(call, "events");
    return (EventRows){.tick_width = (int)strlen(phrase("%4d", last).text)};
}

void event_rows_say(Call *call, EventRows *rows, int32_t tick, const char *event, const char *phase,
                    const char *what)
{
    if (rows->count++ == 0)
        say(call, "%-*s" COLUMNS, rows->tick_width, "tick", "event", "phase", "what");
    say(call, "%-*d" COLUMNS, rows->tick_width, tick, event, phase, what);
}

typedef struct {
    uint32_t kinds;        /* a bit for each EventKind that is wanted */
    const Expr *condition; /* or NULL */
    EventRows rows;
} Listing;

static bool list_tick(Call *call, Scan *scan, int32_t tick, void *context)
{
    World *world = &scan->moment.world;
    Listing *listing = context;

    for (size_t i = 0; i < scan->events.count; i++) {
        const Event *event = &scan->events.items[i];
        bool wanted = listing->kinds >> event->kind & 1;

        if (wanted && !event_meets(call, listing->condition, world, event, &wanted))
            return false;
        if (!wanted)
            continue;
        event_rows_say(call, &listing->rows, tick, event_kind_name(event),
                       phase_name(world, event->phase), event_phrase(event).text);
        if (call->debugger->config.json)
            reply_add_row(call, event_json(world, event), tick);
    }
    return true;
}

static bool take_filter(Call *call, Listing *listing)
{
    bool filtered = false;

    while (args_left(call) && !(filtered = args_keyword(call, "where"))) {
        if (!args_event_kind(call, &listing->kinds))
            return false;
    }
    if (!listing->kinds)
        listing->kinds = (UINT32_C(1) << EVENT_KINDS) - 1;
    listing->condition = filtered ? args_event_condition(call) : NULL;
    return (!filtered || listing->condition) && args_end(call);
}

/* A mark may have an event's name, so whatever reads as two ticks is that. */
static bool take_range(Call *call, Stretch *stretch, bool *given)
{
    const char *start = call->rest;

    *given = args_stretch(call, stretch);
    if (*given)
        return true;
    call->rest = start;

    const SimError cause = call->error;
    const char *word = args_word(call);

    call->rest = start;
    call->error = cause;
    if (!word || (strcasecmp(word, "where") != 0 && !is_like_an_event(word)))
        return false;
    call->error = (SimError){""};
    *stretch = stretch_of_now(call);
    return true;
}

static bool show_stretch(Call *call)
{
    Listing listing = {0};
    Stretch stretch;
    bool has_range;

    if (!take_range(call, &stretch, &has_range) || !take_filter(call, &listing))
        return false;
    listing.rows = event_rows_begin(call, stretch.to);
    if (!stretch_visit(call, stretch, SCAN_EVENTS, list_tick, &listing))
        return false;
    if (listing.rows.count == 0)
        say(call, has_range ? "no events"
                            : "no events in this tick; 'events 0 end ...' looks at them all");
    return true;
}

bool cmd_events(Call *call)
{
    if (args_left(call))
        return show_stretch(call);
    show_last_tick(call);
    return true;
}
