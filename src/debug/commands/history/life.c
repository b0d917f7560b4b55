/* `life`: all that has happened to whatever is in a slot, or was last. */
#include <string.h>

#include "debug/interpreter.h"
#include "run/scan.h"
#include "sim/array.h"
#include "sim/emit.h"

typedef enum { DEED_EVENT, DEED_EDIT, DEED_GONE } DeedKind;

typedef struct {
    DeedKind kind;
    int32_t tick;
    const Edit *edit; /* that did it, in the run's timeline; or NULL */
    Event event;
} Deed;

/* What some ticks hold of one occupant's life. */
typedef struct {
    LIST(Deed) deeds;
    bool has_birth;
} Chapter;

typedef struct {
    GroupId pool;
    const char *noun;
    EventKind birth;
    CauseKind as_cause; /* for the pools of shots */
} Breed;

static const Breed breeds[] = {
    {GROUP_CREATURES, "creature", EVENT_SPAWN, CAUSE_NONE},
    {GROUP_BONUSES, "bonus", EVENT_DROP, CAUSE_NONE},
    {GROUP_PROJECTILES, "projectile", EVENT_LAUNCH, CAUSE_PROJECTILE},
    {GROUP_ROCKETS, "rocket", EVENT_LAUNCH, CAUSE_ROCKET},
    {GROUP_FLAMES, "flame", EVENT_LAUNCH, CAUSE_FLAME},
};

typedef struct {
    const Breed *breed;
    int slot;
    LIST(Chapter) chapters; /* the latest first */
    size_t deed_count;

    Scan *scan;
    size_t heard; /* how many of the scan's events have been looked at */
    bool present;
} Life;

static const Breed *breed_of(GroupId pool)
{
    for (int i = 0; i < COUNT_OF(breeds); i++) {
        if (breeds[i].pool == pool)
            return &breeds[i];
    }
    return NULL;
}

static bool happens_to(const Life *life, const Event *event)
{
    const int kind = event->kind;

    if (life->breed->as_cause != CAUSE_NONE)
        return event->cause.kind == (int)life->breed->as_cause &&
               event->cause.projectile == life->slot;
    if (event->slot != life->slot)
        return false;
    return (life->breed->pool == GROUP_BONUSES) == (kind == EVENT_DROP || kind == EVENT_PICKUP);
}

static bool is_done_by(const Life *life, const Event *event)
{
    const int cause = event->cause.kind;

    return life->breed->pool == GROUP_CREATURES && event->cause.slot == life->slot &&
           (cause == CAUSE_BITE || cause == CAUSE_DEN || cause == CAUSE_KILL ||
            cause == CAUSE_PROJECTILE);
}

/* A birth ends the last occupant's story. */
static void add_deed(Life *life, Deed deed, bool is_birth)
{
    Chapter *chapter = &life->chapters.items[life->chapters.count - 1];

    if (is_birth) {
        life->deed_count -= chapter->deeds.count;
        chapter->deeds.count = 0;
        chapter->has_birth = life->present = true;
    }
    life->deed_count++;
    LIST_PUSH(&chapter->deeds, deed);
}

/* For what is no event, a blank one that says where. */
static Deed other_deed(const Life *life, DeedKind kind, int32_t tick, const Edit *edit)
{
    Deed deed = {kind, tick, edit, event_at(&life->scan->moment.world, 0, 0, vec(0.0f, 0.0f))};

    deed.event.slot = (int16_t)life->slot;
    return deed;
}

static bool is_occupied(const Life *life)
{
    return group_slot_active(&life->scan->moment.world, life->breed->pool, life->slot);
}

/* Takes in what a step has just done, or else the edit. */
static void observe(Life *life, int32_t tick, const Edit *edit)
{
    for (; life->heard < life->scan->events.count; life->heard++) {
        const Event *event = &life->scan->events.items[life->heard];
        const bool is_own = happens_to(life, event);

        if (is_own || is_done_by(life, event))
            add_deed(life, (Deed){DEED_EVENT, tick, edit, *event},
                     is_own && event->kind == (int)life->breed->birth);
    }
    if (edit && edit->kind == EDIT_SET && edit->field.group == life->breed->pool &&
        edit->field.slot == life->slot)
        add_deed(life, other_deed(life, DEED_EDIT, tick, edit),
                 !life->present && is_occupied(life));
    if (life->present && !is_occupied(life)) {
        add_deed(life, other_deed(life, DEED_GONE, tick, edit), false);
        life->present = false;
    }
}

/* For the ticks from `first` on. */
static bool begin_chapter(Life *life, Run *run, int32_t first)
{
    LIST_PUSH(&life->chapters, (Chapter){0});
    life->present = false;
    if (first == 0)
        return true;
    if (!scan_to_phase(life->scan, run, first - 1, 0))
        return false;
    life->present = is_occupied(life);
    return true;
}

static bool read_ticks(Life *life, Run *run, int32_t first, int32_t last)
{
    if (!begin_chapter(life, run, first))
        return false;
    for (int32_t tick = first; tick <= last; tick++) {
        const Edit *edit = NULL;

        if (!scan_to(life->scan, run, tick))
            return false;
        life->heard = 0;
        do
            observe(life, tick, edit);
        while ((edit = scan_edit(life->scan, run)));
    }
    return true;
}

static bool read_unfinished_tick(Life *life, Run *run, const World *now)
{
    if (!begin_chapter(life, run, now->tick + 1) ||
        !scan_to_phase(life->scan, run, now->tick, now->phase))
        return false;
    observe(life, now->tick + 1, NULL);
    return true;
}

static bool is_whole(const Life *life)
{
    return life->chapters.count > 0 && life->chapters.items[life->chapters.count - 1].has_birth;
}

/* It goes back a span at a time, so that a short life in a long run is soon read. */
static bool read_life(Call *call, Life *life)
{
    Run *run = run_of(call);
    const World *now = world_of(call);
    bool going = now->phase == 0 || read_unfinished_tick(life, run, now);

    for (int32_t last = now->tick; going && last >= 0 && !is_whole(life);) {
        const int32_t first = scan_span_start(run, last);

        going = read_ticks(life, run, first, last);
        last = first - 1;
        if (!reply_may_list(call, life->deed_count))
            return false;
    }
    return going || error_set(&call->error, "interrupted");
}

/*
 * The rules give a creature's slot to a player's shot that breaks up on it, and leave it on those
 * that the slot's last occupant fired. `fired` has the ones that are really this creature's.
 */
static bool is_anothers_shot(const Life *life, const Event *event, SlotSet *fired)
{
    if (event->cause.kind != CAUSE_PROJECTILE || happens_to(life, event))
        return false;
    if (event->kind == EVENT_LAUNCH && event->player == NO_PLAYER)
        slots_add(fired, event->cause.projectile);
    else if (event->kind == EVENT_LAUNCH)
        slots_remove(fired, event->cause.projectile);
    return !slots_has(fired, event->cause.projectile);
}

static void describe(const Life *life, const Deed *deed, char *text, size_t size)
{
    if (deed->kind == DEED_EVENT)
        event_describe_fully(&deed->event, text, size);
    else
        snprintf(text, size, "%s %d was %s", life->breed->noun, life->slot,
                 deed->kind == DEED_EDIT ? "changed" : "gone");
}

static void tell_deed(Call *call, const Life *life, EventRows *rows, const Deed *deed)
{
    const char *const kinds[] = {event_kind_name(&deed->event), "set", "gone"};
    const bool has_phase =
        deed->kind == DEED_EVENT || deed->edit; /* a going is only seen afterwards */
    char text[2 * sizeof(Phrase) + EDIT_LINE_SIZE], edit[EDIT_LINE_SIZE];

    describe(life, deed, text, sizeof text);
    if (deed->edit) {
        edit_format(deed->edit, edit);
        snprintf(text + strlen(text), sizeof text - strlen(text), ": '%s'", edit);
    }
    event_rows_say(call, rows, deed->tick, kinds[deed->kind],
                   has_phase ? phase_name(world_of(call), deed->event.phase) : "", text);
    if (!call->debugger->config.json)
        return;

    json_t *data = event_json(world_of(call), &deed->event);

    json_object_set_new(data, "kind", json_string(kinds[deed->kind]));
    json_object_set_new(data, "text", text_json(text));
    if (!has_phase)
        json_object_set_new(data, "phase", json_null());
    if (deed->edit)
        json_object_set_new(data, "edit", text_json(edit));
    reply_add_row(call, data, deed->tick);
}

static void tell(Call *call, const Life *life)
{
    const World *now = world_of(call);
    EventRows rows = event_rows_begin(call, now->tick + 1);
    SlotSet fired = {0};

    for (size_t i = life->chapters.count; i-- > 0;) {
        const Chapter *chapter = &life->chapters.items[i];

        for (size_t d = 0; d < chapter->deeds.count; d++) {
            if (!is_anothers_shot(life, &chapter->deeds.items[d].event, &fired))
                tell_deed(call, life, &rows, &chapter->deeds.items[d]);
        }
    }
    if (rows.count == 0)
        say(call, "no %s has been in slot %d by tick %d", life->breed->noun, life->slot, now->tick);
}

bool life_show(Call *call, const Expr *expr)
{
    Value value;

    if (!expr_evaluate(expr, site_of(call), &value, &call->error))
        return false;
    if (value.kind != VALUE_ENTITY || !breed_of(value.entity.group))
        return error_set(
            &call->error,
            "'%.100s' is not a slot of creatures, projectiles, rockets, flames or bonuses",
            expr_text(expr));

    Life life = {breed_of(value.entity.group), value.entity.slot, .scan = scan_new(SCAN_EVENTS)};
    const bool known = read_life(call, &life);

    if (known)
        tell(call, &life);
    for (size_t i = 0; i < life.chapters.count; i++)
        free(life.chapters.items[i].deeds.items);
    free(life.chapters.items);
    scan_free(life.scan);
    return known;
}

bool cmd_life(Call *call)
{
    const Expr *expr = args_expr(call, (ExprSyntax){0});

    return expr && args_end(call) && life_show(call, expr);
}
