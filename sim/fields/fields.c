/* Reading, writing and comparing the values that the table of fields describes. */
#include "sim/fields/fields.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sim/error.h"
#include "sim/fields/tables.h"

static size_t offset_of(FieldRef ref)
{
    const Group *group = &field_groups[ref.group];

    return group->offset + (size_t)group->stride * ref.slot + field_of(ref)->offset;
}

static const void *address_of(const World *world, FieldRef ref)
{
    return (const char *)world + offset_of(ref);
}

bool group_slot_active(const World *world, GroupId group, int slot)
{
    switch (group) {
    case GROUP_PLAYER:
    case GROUP_INPUT:
        return slot < world->settings.players;
    case GROUP_BONUSES:
        return world->bonuses[slot].bonus_id != BONUS_NONE;
    case GROUP_DENS:
        return world->dens[slot].owner != NO_SLOT;
    case GROUP_QUEST_SPAWNS:
        return slot < world->quest.spawn_count;
    case GROUP_TYPO_NAMES:
        return group_slot_active(world, GROUP_CREATURES, slot);
    case GROUP_WEAPONS:
        return weapon_spec(slot) != weapon_spec(WEAPON_NONE);
    case GROUP_KEYSTROKES:
        return slot < world->requests.keystroke_count;
    case GROUP_EVENTS:
        return slot < world->journal.event_count;
    case GROUP_CUES:
        return slot < world->journal.cue_count;
    default:
        return !field_groups[group].active ||
               (slot < MAX_SLOTS && slots_has(group_slot_set(world, group), slot));
    }
}

double field_read(const World *world, FieldRef ref)
{
    const void *at = address_of(world, ref);

    switch (field_of(ref)->type) {
    case FIELD_INT:
        return field_of(ref)->derive ? field_of(ref)->derive(world) : *(const int32_t *)at;
    case FIELD_UINT:
        return *(const uint32_t *)at;
    case FIELD_SHORT:
        return *(const int16_t *)at;
    case FIELD_BYTE:
    case FIELD_FLAG:
        return *(const uint8_t *)at;
    case FIELD_FLOAT:
        return (double)*(const float *)at;
    case FIELD_TEXT:
        return (double)strlen(at);
    case FIELD_INDEX:
        return ref.slot;
    default:
        return group_slot_active(world, ref.group, ref.slot);
    }
}

const char *field_text(const World *world, FieldRef ref)
{
    return address_of(world, ref);
}

uint32_t field_bits(const World *world, FieldRef ref)
{
    if (field_of(ref)->type != FIELD_FLOAT)
        return (uint32_t)(int64_t)field_read(world, ref);
    return float_bits(*(const float *)address_of(world, ref));
}

static void range_of(const Field *field, double *min, double *max)
{
    const bool is_flag = field->type == FIELD_FLAG || field->type == FIELD_ACTIVE;

    *min = field->type == FIELD_INT ? INT32_MIN : 0;
    *max = is_flag ? 1.0 : field->type == FIELD_INT ? (double)INT32_MAX : (double)UINT32_MAX;
    if (field->min != field->max) {
        *min = field->min;
        *max = field->max;
    }
}

bool field_accepts(FieldRef ref, double value, SimError *error)
{
    const Field *field = field_of(ref);
    char path[FIELD_PATH_SIZE];
    double min, max;

    field_path(ref, path);
    range_of(field, &min, &max);
    if (field->traits & FIELD_READ_ONLY || (field->type == FIELD_ACTIVE && ref.slot >= MAX_SLOTS))
        return error_set(error, "%s can't be set", path);
    if (!tables_accept(ref, value, error))
        return false;
    if (field->type == FIELD_FLOAT && field->min != field->max) {
        return (value >= min && value <= max) ||
               error_set(error, "%s must be from %.10g to %.10g, not %.7g", path, min, max, value);
    }
    if (field->type == FIELD_FLOAT) {
        return isfinite((float)value) ||
               error_set(error, "%s must be a finite float, not %g", path, value);
    }
    return (value >= min && value <= max && value == floor(value)) ||
           error_set(error, "%s must be a whole number from %.0f to %.0f, not %.10g", path, min,
                     max, value);
}

void field_write(World *world, FieldRef ref, double value)
{
    void *at = (char *)world + offset_of(ref);
    void *active = (char *)world + field_groups[ref.group].active;

    switch (field_of(ref)->type) {
    case FIELD_FLOAT:
        *(float *)at = (float)value;
        break;
    case FIELD_SHORT:
        *(int16_t *)at = (int16_t)value;
        break;
    case FIELD_BYTE:
        *(uint8_t *)at = (uint8_t)value;
        break;
    case FIELD_FLAG:
        *(bool *)at = value != 0;
        break;
    case FIELD_ACTIVE:
        (value != 0 ? slots_add : slots_remove)(active, ref.slot);
        break;
    default: /* every other type that can be set has 32 bits */
        *(uint32_t *)at = (uint32_t)(int64_t)value;
    }
}

void float_format(float value, char text[FIELD_TEXT_SIZE])
{
    int digits = 1;

    if (isnan(value)) {
        snprintf(text, FIELD_TEXT_SIZE, "nan"); /* whatever its sign */
        return;
    }
    if (fabsf(value) < 0x1p24f && value == truncf(value)) {
        snprintf(text, FIELD_TEXT_SIZE, "%.0f", (double)value);
        return;
    }
    /* %g drops trailing zeros, and six digits of a normal float never show noise. */
    if (isnormal(value))
        digits = 6;
    do
        snprintf(text, FIELD_TEXT_SIZE, "%.*g", digits, (double)value);
    while (strtof(text, NULL) != value && ++digits <= FLT_DECIMAL_DIG);
}

void field_format(FieldRef ref, double value, char text[FIELD_TEXT_SIZE])
{
    if (field_of(ref)->type == FIELD_FLOAT)
        float_format((float)value, text);
    else
        snprintf(text, FIELD_TEXT_SIZE, "%.0f", value);
}

static bool differs(const World *a, const World *b, FieldRef ref)
{
    const Field *field = field_of(ref);

    if (field->traits & (FIELD_ALIAS | FIELD_BOOKKEEPING))
        return false;
    if (field->type == FIELD_TEXT)
        return strcmp(field_text(a, ref), field_text(b, ref)) != 0;
    return field_bits(a, ref) != field_bits(b, ref);
}

static bool slot_is_alike(const World *a, const World *b, GroupId id, int slot)
{
    const Group *group = &field_groups[id];
    const size_t offset = group->offset + (size_t)group->stride * (size_t)slot;

    return group_slot_active(a, id, slot) == group_slot_active(b, id, slot) &&
           memcmp((const char *)a + offset, (const char *)b + offset, group->stride) == 0;
}

int fields_diff(const World *a, const World *b, FieldVisitor *visit, void *context)
{
    int count = 0;

    for (GroupId id = 0; id < GROUP_COUNT; id++) {
        for (int slot = 0; slot < field_groups[id].slots; slot++) {
            const int fields = slot_is_alike(a, b, id, slot) ? 0 : field_groups[id].field_count;

            for (int field = 0; field < fields; field++) {
                if (!differs(a, b, field_ref(id, field, slot)))
                    continue;
                count++;
                if (visit)
                    visit(field_ref(id, field, slot), context);
            }
        }
    }
    return count;
}
