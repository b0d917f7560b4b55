/* Fuzzes the core: the data is a list of edits, inputs and steps. Every step must end. */
#include <stdlib.h>
#include <string.h>

#include "sim/edits/edit.h"

enum { MAX_STEPS = 200 };

typedef struct {
    uint8_t action, group, field, slot;
    union {
        int32_t whole;
        float real;
    };
} Record;

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static Edit edit_from(const Record *record)
{
    const GroupId id = record->group % GROUP_COUNT;
    const int slot = (record->slot + (record->group & 0x80 ? 129 : 0)) % field_groups[id].slots;
    Edit edit = {
        .kind = record->action & 0x40 ? EDIT_SET : record->action % EDIT_KINDS,
        .id = record->field,
        .amount = record->whole,
        .pos = {(float)record->group * 4.0f, (float)record->slot * 4.0f},
        .heading = isfinite(record->real) ? record->real : 0.0f,
        .field = field_ref(id, record->field % field_groups[id].field_count, slot),
        .text = {(char)record->field},
    };

    if (edit.kind == EDIT_WAVE) /* or hardly any count would be in range */
        edit.amount %= MAX_CREATURES + 2;
    edit.value = field_of(edit.field)->type == FIELD_FLOAT ? (double)record->real : record->whole;
    return edit;
}

/* What the debugger would take must also read back from a capture. */
static void apply_as_saved(World *world, const Edit *edit)
{
    char line[EDIT_LINE_SIZE];
    Edit saved;

    edit_format(edit, line);
    if (!edit_parse(line, &saved, NULL))
        abort();
    edit_caveat(world, &saved);
    edit_apply(world, &saved);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static World world;
    SimInput inputs[] = {sim_idle_input(), sim_idle_input()};
    SimSettings settings = sim_default_settings(SIM_SURVIVAL);
    Record record;

    for (size_t at = 0; at + sizeof record <= size; at += sizeof record) {
        memcpy(&record, data + at, sizeof record);
        if (at == 0) {
            settings.mode = record.action % 9;
            settings.quest = record.group & 0x80 ? QUEST_ARENA : record.group % (QUEST_COUNT + 1);
            settings.players = 1 + record.field % 2;
            settings.hardcore = record.slot % 2;
            if (!sim_start(&world, &settings, NULL))
                return 0;
        } else if (record.action & 0x80) {
            inputs[record.action % 2] = (SimInput){
                record.group & 0x7f, record.field % 3, record.slot % 3, record.real, 9.0f, 500.0f,
                record.real};
            for (int steps = record.action / 2 % 16; steps > 0 && world.tick < MAX_STEPS; steps--)
                sim_step(&world, inputs);
        } else {
            const Edit edit = edit_from(&record);

            if (edit_check(&edit, NULL))
                apply_as_saved(&world, &edit);
        }
    }
    return 0;
}
