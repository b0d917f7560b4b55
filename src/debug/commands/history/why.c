/* `why`: finds the tick of a field's last change, then replays that tick to find the culprit. */
#include <string.h>

#include "debug/interpreter.h"
#include "run/scan.h"

enum { MAX_WITNESSES = 8 };

/* The latest change seen while following a field through phases and edits. */
typedef struct {
    FieldRef ref;
    Value value;

    bool changed;
    Value before;
    int32_t tick;
    int phase; /* or PHASE_EDIT */
    char edit[EDIT_LINE_SIZE];
    LIST(Event) events; /* of that phase or edit */
} Trail;

/* Reads the field again, and says whether it is not what it was. */
static bool moved(Trail *trail, const World *world)
{
    const Value value = value_of_field(world, trail->ref);

    if (value_same(&value, &trail->value))
        return false;
    trail->before = trail->value;
    trail->value = value;
    return true;
}

/* Looks after each step and each edit, since an edit may put back what the step changed. */
static bool search_span(Run *run, Scan *scan, int32_t first, int32_t last, Trail *trail,
                        int32_t *tick)
{
    const World *world = &scan->moment.world;

    if (!scan_to_phase(scan, run, MAX(first - 1, 0), 0))
        return false;
    moved(trail, world);
    while (scan_next(scan, run, last)) {
        do
            *tick = moved(trail, world) ? world->tick : *tick;
        while (scan_edit(scan, run));
    }
    return world->tick == last;
}

/* The latest tick that changed the field, or 0. */
static bool search_back(Call *call, Trail *trail, int32_t *tick)
{
    Run *run = run_of(call);
    Scan *scan = scan_new(0);
    bool going = true;

    *tick = 0;
    for (int32_t last = world_of(call)->tick; going && *tick == 0 && last > 0;) {
        const int32_t first = scan_span_start(run, last);

        going = search_span(run, scan, first, last, trail, tick);
        last = first - 1;
    }
    scan_free(scan);
    return going || error_set(&call->error, "interrupted");
}

/* Records a change, with the events that have been heard since the `first`. */
static void record(Trail *trail, const Scan *scan, int32_t tick, int phase, size_t first)
{
    trail->changed = true;
    trail->tick = tick;
    trail->phase = phase;
    trail->events.count = 0;
    for (size_t i = first; i < scan->events.count; i++) {
        if (scan->events.items[i].kind < EVENT_KINDS)
            LIST_PUSH(&trail->events, scan->events.items[i]);
    }
}

static void follow_phases(Run *run, Scan *scan, int end, Trail *trail)
{
    const World *world = &scan->moment.world;
    const int32_t tick = world->tick + 1;

    while (world->tick < tick && world->phase < end) {
        const int phase = world->phase;
        const size_t first = scan->events.count;

        if (!run_step_phase(run, &scan->moment))
            return;
        if (moved(trail, world))
            record(trail, scan, tick, phase, first);
    }
}

static void follow_edits(Run *run, Scan *scan, Trail *trail)
{
    size_t first = scan->events.count;

    for (const Edit *edit; (edit = scan_edit(scan, run)); first = scan->events.count) {
        if (moved(trail, &scan->moment.world)) {
            edit_format(edit, trail->edit);
            record(trail, scan, scan->moment.world.tick, PHASE_EDIT, first);
        }
    }
}

/* Follows the step that leads to `tick`, if there is one, up to phase `end`; then its edits. */
static bool follow_tick(Call *call, int32_t tick, int end, Trail *trail)
{
    Run *run = run_of(call);
    Scan *scan = scan_new(SCAN_EVENTS);
    const bool reached = tick > 0 ? scan_to_phase(scan, run, tick - 1, 0) : scan_to(scan, run, 0);

    if (reached) {
        trail->value = value_of_field(&scan->moment.world, trail->ref);
        if (tick > 0)
            follow_phases(run, scan, end, trail);
        follow_edits(run, scan, trail);
    }
    scan_free(scan);
    return reached || error_set(&call->error, "interrupted");
}

static bool find_change(Call *call, Trail *trail)
{
    const World *world = world_of(call);
    int32_t tick;

    if (world->phase != 0 && !follow_tick(call, world->tick + 1, world->phase, trail))
        return false;
    return trail->changed ||
           (search_back(call, trail, &tick) && follow_tick(call, tick, INT32_MAX, trail));
}

static bool is_one_of(const Event *event, unsigned kinds)
{
    return kinds >> event->kind & 1;
}

/* Whether the event could have had a hand in the field. */
static bool bears_on(const Event *event, FieldRef ref)
{
    enum {
        OF_CREATURES = 1 << EVENT_SPAWN | 1 << EVENT_HIT | 1 << EVENT_KILL | 1 << EVENT_WORD,
        OF_HEALTH = 1 << EVENT_HURT | 1 << EVENT_DEATH | 1 << EVENT_PICKUP | 1 << EVENT_PERK,
        OF_SCORE = 1 << EVENT_KILL | 1 << EVENT_PICKUP | 1 << EVENT_PERK,
    };
    const char *name = field_of(ref)->name;
    const bool theirs = event->player == ref.slot || event->player == NO_PLAYER;

    if (!strcmp(name, "score") || !strcmp(name, "experience") || !strcmp(name, "kill_count"))
        return is_one_of(event, OF_SCORE);
    if (ref.group == GROUP_PLAYER)
        return theirs && (strcmp(name, "health") ? !is_one_of(event, OF_CREATURES)
                                                 : is_one_of(event, OF_HEALTH));
    if (ref.group == GROUP_CREATURES)
        return (is_one_of(event, OF_CREATURES) && event->slot == ref.slot) ||
               (event->cause.kind == CAUSE_BITE && event->cause.slot == ref.slot);
    return true;
}

static void report(Call *call, const Trail *trail)
{
    const World *world = world_of(call);
    const Phrase path = path_phrase(trail->ref);
    const char *phase = phase_name(world, trail->phase);
    const Phrase culprit = trail->phase == PHASE_EDIT ? phrase("by the edit '%s'", trail->edit)
                                                      : phrase("in phase %s", phase);
    json_t *change = change_json(path.text, &trail->before, &trail->value), *events = json_array();

    say(call, "%s: %s -> %s at tick %d, %s", path.text, value_phrase(&trail->before).text,
        value_phrase(&trail->value).text, trail->tick, culprit.text);
    for (size_t i = 0; i < trail->events.count; i++) {
        if (!bears_on(&trail->events.items[i], trail->ref))
            continue;
        json_array_append_new(events, event_json(world, &trail->events.items[i]));
        if (json_array_size(events) <= MAX_WITNESSES || trail->events.items[i].kind == EVENT_DEATH)
            say(call, "  %s", event_phrase(&trail->events.items[i]).text);
    }
    if (json_array_size(events) > MAX_WITNESSES)
        say(call, "  (%zu events in all; 'events %d %d' shows them)", json_array_size(events),
            trail->tick, trail->tick);
    json_object_set_new(change, "tick", json_integer(trail->tick));
    json_object_set_new(change, "phase", json_string(phase));
    if (trail->phase == PHASE_EDIT)
        json_object_set_new(change, "edit", text_json(trail->edit));
    json_object_set_new(change, "events", events);
    reply_set(call, "change", change);
}

static bool explain(Call *call, const Expr *path)
{
    Trail trail = {0};
    const bool known =
        expr_field(path, site_of(call), &trail.ref, &call->error) && find_change(call, &trail);

    if (known && trail.changed) {
        report(call, &trail);
    } else if (known) {
        say(call, "%s has been %s since the run started", path_phrase(trail.ref).text,
            value_phrase(&trail.value).text);
        reply_set(call, "change", json_null());
    }
    free(trail.events.items);
    return known;
}

bool cmd_why(Call *call)
{
    const Expr *expr = args_expr(call, (ExprSyntax){.form = EXPR_PATH_OR_SLOT});

    if (!expr || !args_end(call))
        return false;
    return expr_is_field(expr) ? explain(call, expr) : life_show(call, expr);
}
