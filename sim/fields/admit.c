/* Checking a world that came as bytes. Whatever `set` could have written is safe to step. */
#include "sim/fields/admit.h"

#include <string.h>

#include "sim/edits/edit.h"
#include "sim/error.h"
#include "sim/modes/modes.h"

static bool is_printable(int character)
{
    return character >= ' ' && character <= '~';
}

static bool is_plain_text(const char *text, size_t size)
{
    size_t length = 0;

    while (length < size && is_printable(text[length]))
        length++;
    return length < size && text[length] == '\0';
}

static bool is_possible(const World *world, const World *start, FieldRef ref)
{
    const Field *field = field_of(ref);

    if (field->type == FIELD_TEXT && field_text(world, ref) == world->title)
        return !world->title[0] ||
               (memchr(world->title, '\0', TITLE_SIZE) && title_check(world->title, NULL));
    if (field->type == FIELD_TEXT)
        return is_plain_text(field_text(world, ref), field->size);

    const double value = field_read(world, ref);
    const bool as_at_start = field_bits(world, ref) == field_bits(start, ref);

    if (ref.group == GROUP_SETTINGS)
        return as_at_start;
    if (ref.group == GROUP_WEAPONS || ref.group == GROUP_TEMPLATES)
        return as_at_start || field_accepts(ref, value, NULL);
    if (ref.group == GROUP_KEYSTROKES)
        return !group_slot_active(world, ref.group, ref.slot) || is_printable((int)value) ||
               value == TYPO_BACKSPACE || value == TYPO_SUBMIT;
    if (field->type == FIELD_FLAG)
        return value <= 1;
    /* A slot that has never been used may be outside its field's range. */
    return field->min == field->max || (value >= field->min && value <= field->max) || as_at_start;
}

static bool admit_group(const World *world, const World *start, GroupId id, SimError *error)
{
    const Group *group = &field_groups[id];
    char path[FIELD_PATH_SIZE];

    if (group->active && slots_end(group_slot_set(world, id)) > group->slots)
        return error_set(error, "%s has a slot past its last in use", group->name);
    for (int field = 0; field < group->field_count; field++) {
        if (group->fields[field].traits & FIELD_ALIAS)
            continue;
        for (int slot = 0; slot < group->slots; slot++) {
            if (is_possible(world, start, field_ref(id, field, slot)))
                continue;
            field_path(field_ref(id, field, slot), path);
            return error_set(error, "%s holds what it never could", path);
        }
    }
    return true;
}

bool world_admit(World *world, const World *start, SimError *error)
{
    memset(&world->journal, 0, sizeof world->journal);
    if (world->tick < 0 || world->phase != 0 || world->rules != start->rules)
        return error_set(error, "it is not between two ticks of this run");
    for (GroupId id = 0; id < GROUP_COUNT; id++) {
        if (!admit_group(world, start, id, error))
            return false;
    }
    return true;
}
