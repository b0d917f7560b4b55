/* `phases`: replays the last tick a phase at a time, to show what each did. */
#include <string.h>

#include "debug/interpreter.h"
#include "sim/step.h"

enum { ALL_PHASES = -1, MAX_FIELDS = UINT8_MAX + 1 };

/* What one phase changed. */
typedef struct {
    json_t *paths;
    uint16_t slots[GROUP_COUNT][MAX_FIELDS]; /* in how many, for each field */
    uint16_t last_slot[GROUP_COUNT][MAX_FIELDS];
} Changed;

static void note_change(FieldRef ref, void *context)
{
    Changed *changed = context;

    changed->slots[ref.group][ref.field]++;
    changed->last_slot[ref.group][ref.field] = ref.slot;
    json_array_append_new(changed->paths, json_string(path_phrase(ref).text));
}

/* The paths, with a field that changed in several slots named once: "creatures[*].pos_x". */
static char *summarise(const Changed *changed)
{
    LIST(char) text = {0};

    for (int id = 0; id < GROUP_COUNT; id++) {
        const Group *group = &field_groups[id];

        for (int field = 0; field < group->field_count; field++) {
            const char *name = group->fields[field].name;
            Phrase path;

            if (changed->slots[id][field] == 0)
                continue;
            if (changed->slots[id][field] == 1)
                path = path_phrase(field_ref((GroupId)id, field, changed->last_slot[id][field]));
            else
                path = phrase("%s[*]%s%s", group->name, *name ? "." : "", name);
            LIST_RESERVE(&text, text.count + sizeof path + 1);
            text.count +=
                (size_t)sprintf(text.items + text.count, "%s%s", text.count ? " " : "", path.text);
        }
    }
    return text.items;
}

/* Adds a phase's row. Returns a summary of its changes, to be freed; or NULL if it made none. */
static char *add_phase(Table *table, const Phase *phase, const World *before, const World *after)
{
    const unsigned gates = step_stopping_gates(before, phase);
    Changed changed = {.paths = json_array()};
    const int count = fields_diff(before, after, note_change, &changed);

    table_text(table, phase->name);
    table_text(table, gates ? phrase("skipped (%s)", gates_phrase(gates).text).text : "ran");
    table_value(table, value_real(VALUE_FLOAT, after->dt));
    table_value(table, value_whole(after->dt_ms));
    table_value(table, value_whole(after->rng_calls - before->rng_calls));
    table_cell(table, phrase("%d", count).text, changed.paths);
    return summarise(&changed);
}

static void show_all(Call *call, Moment *moment, World *before, int end)
{
    int count;
    const Phase *phases = step_phases(moment->world.settings.mode, &count);
    char **summaries = memory_zeroed((size_t)end * sizeof *summaries);
    Table table = {0};

    table_head(&table, "phase state dt dt_ms draws changed");
    for (int index = 0; index < end; index++) {
        *before = moment->world;
        run_step_phase(run_of(call), moment);
        summaries[index] = add_phase(&table, &phases[index], before, &moment->world);
    }
    table_reply(&table, call, "phases");
    say(call, "Changed by:");
    for (int index = 0; index < end; index++) {
        if (summaries[index])
            say_wrapped(call, phrase("  %-12s", phases[index].name).text, summaries[index]);
        free(summaries[index]);
    }
    free(summaries);
}

static void show_one(Call *call, Moment *moment, World *before, int phase)
{
    for (int index = 0; index <= phase; index++) {
        *before = moment->world;
        run_step_phase(run_of(call), moment);
    }
    if (changes_show(call, before, &moment->world) == 0)
        say(call, "phase %s changed nothing", phase_name(before, phase));
}

bool cmd_phases(Call *call)
{
    const World *world = world_of(call);
    const int32_t from = world->tick - (world->phase == 0);
    int end = world->phase, only = ALL_PHASES;

    if ((args_left(call) && !args_phase(call, &only)) || !args_end(call))
        return false;
    if (end == 0)
        step_phases(world->settings.mode, &end);
    if (from < 0 || only >= end) {
        say(call, "%s has not run yet", from < 0 ? "the first tick" : "that phase");
        return true;
    }

    Moment *moment = memory_zeroed(sizeof *moment);
    World *before = memory_zeroed(sizeof *before);
    const bool reached = run_seek(run_of(call), moment, from);

    if (reached && only == ALL_PHASES)
        show_all(call, moment, before, end);
    else if (reached)
        show_one(call, moment, before, only);
    free(before);
    free(moment);
    return reached || error_set(&call->error, "interrupted");
}
