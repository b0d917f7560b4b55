/* `why`: finds the tick of a field's last change, then replays that tick to find the culprit. */
#include <string.h>

#include "debug/interpreter.h"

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
    Event events[MAX_EVENTS]; /* of that phase or edit */
    int event_count;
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

/* Looks after the step and after each edit, since an edit may put back what the step changed. */
static bool search_span(Run *run, Moment *moment, int32_t last, Trail *trail, int32_t *tick)
{
    moved(trail, &moment->world);
    while (moment->world.tick < last) {
        if (run_interrupted(run) || !run_step_bare(run, moment))
            return false;
        do
            *tick = moved(trail, &moment->world) ? moment->world.tick : *tick;
        while (run_apply_next_edit(run, moment));
    }
    return true;
}

/* The latest tick that changed the field, or 0. It replays a span between keyframes at a time. */
static bool search_back(Call *call, Trail *trail, int32_t *tick)
{
    Run *run = run_of(call);
    Moment *moment = memory_zeroed(sizeof *moment);
    bool going = true;

    *tick = 0;
    for (int32_t last = world_of(call)->tick; going && *tick == 0 && last > 0;) {
        const int32_t first = run_keyframe_before(run, last - 1);

        going = run_seek(run, moment, first) && search_span(run, moment, last, trail, tick);
        last = first;
    }
    free(moment);
    return going || error_set(&call->error, "interrupted");
}

/* Records a change, with the events from `first` on that belong to its phase. */
static void record(Trail *trail, const World *world, int phase, int first)
{
    const Journal *journal = &world->journal;

    trail->changed = true;
    trail->phase = phase;
    trail->event_count = 0;
    for (int i = first; i < journal->event_count; i++) {
        if (journal->events[i].phase == phase)
            trail->events[trail->event_count++] = journal->events[i];
    }
}

static void follow_phases(Run *run, Moment *moment, int end, Trail *trail)
{
    const int32_t tick = moment->world.tick + 1;

    while (moment->world.tick < tick && moment->world.phase < end) {
        const int phase = moment->world.phase;

        if (!run_step_phase(run, moment))
            return;
        if (moved(trail, &moment->world)) {
            trail->tick = tick;
            record(trail, &moment->world, phase, 0);
        }
    }
}

static void follow_edits(Run *run, Moment *moment, Trail *trail)
{
    int first = moment->world.journal.event_count;

    for (const Edit *edit; (edit = run_apply_next_edit(run, moment));
         first = moment->world.journal.event_count) {
        if (moved(trail, &moment->world)) {
            trail->tick = moment->world.tick;
            edit_format(edit, trail->edit);
            record(trail, &moment->world, PHASE_EDIT, first);
        }
    }
}

/* Follows the step that leads to `tick`, if there is one, up to phase `end`; then its edits. */
static bool follow_tick(Call *call, int32_t tick, int end, Trail *trail)
{
    Run *run = run_of(call);
    Moment *moment = memory_zeroed(sizeof *moment);
    const bool reached = tick > 0 ? run_seek(run, moment, tick - 1) : run_seek_bare(run, moment, 0);

    if (reached) {
        trail->value = value_of_field(&moment->world, trail->ref);
        if (tick > 0)
            follow_phases(run, moment, end, trail);
        follow_edits(run, moment, trail);
    }
    free(moment);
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
    for (int i = 0; i < trail->event_count; i++) {
        if (!bears_on(&trail->events[i], trail->ref))
            continue;
        json_array_append_new(events, event_json(world, &trail->events[i]));
        if (json_array_size(events) <= MAX_WITNESSES || trail->events[i].kind == EVENT_DEATH)
            say(call, "  %s", event_phrase(&trail->events[i]).text);
    }
    if (json_array_size(events) > MAX_WITNESSES)
        say(call, "  (%zu events in all; 'events' at that tick shows them)",
            json_array_size(events));
    json_object_set_new(change, "tick", json_integer(trail->tick));
    json_object_set_new(change, "phase", json_string(phase));
    if (trail->phase == PHASE_EDIT)
        json_object_set_new(change, "edit", text_json(trail->edit));
    json_object_set_new(change, "events", events);
    reply_set(call, "change", change);
}

bool cmd_why(Call *call)
{
    Trail trail = {0};

    if (!args_field(call, &trail.ref) || !args_end(call) || !find_change(call, &trail))
        return false;
    if (trail.changed) {
        report(call, &trail);
    } else {
        say(call, "%s has been %s since the run started", path_phrase(trail.ref).text,
            value_phrase(&trail.value).text);
        reply_set(call, "change", json_null());
    }
    return true;
}
