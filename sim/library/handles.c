/* Reading a world, for sim.h. A handle is a FieldRef in one number, so nothing is stored for it. */
#include "sim/error.h"
#include "sim/fields/fields.h"
#include "sim/library/c_locale.h"

enum { NO_HANDLE = -1 };

_Static_assert(GROUP_COUNT <= INT8_MAX, "a handle is never negative");

static int32_t pack(FieldRef ref)
{
    return ref.group << 24 | ref.field << 16 | ref.slot;
}

/* The row that a handle names, or NULL if sim_field() could not have made it. */
static inline const Field *unpack(int32_t handle, FieldRef *ref)
{
    static const Field index = {.name = "index", .type = FIELD_INDEX};
    const uint32_t bits = (uint32_t)handle;

    *ref = (FieldRef){(uint8_t)(bits >> 24), (uint8_t)(bits >> 16), (uint16_t)bits};
    if (ref->group >= GROUP_COUNT)
        return NULL;

    const Group *group = &field_groups[ref->group];

    if (ref->slot == EVERY_SLOT && ref->field == IMPLIED_INDEX)
        return &index;
    if (ref->field >= group->field_count || (ref->slot >= group->slots && ref->slot != EVERY_SLOT))
        return NULL;
    return &group->fields[ref->field];
}

typedef bool PathParser(const char *path, FieldRef *ref, SimError *error);

static bool parse_plainly(PathParser *parse, const char *path, FieldRef *ref, SimError *error)
{
    locale_t callers = c_locale_enter(error);

    if (!callers)
        return false;

    const bool parsed = parse(path, ref, error);

    c_locale_leave(callers);
    return parsed;
}

bool sim_read(const World *world, const char *path, double *value, SimError *error)
{
    FieldRef ref;

    if (!parse_plainly(field_parse, path, &ref, error))
        return false;
    if (field_of(ref)->type == FIELD_TEXT)
        return error_set(error, "%s is text, not a number", path);
    *value = field_read(world, ref);
    return true;
}

int32_t sim_field(const char *path, SimError *error)
{
    FieldRef ref;

    return parse_plainly(field_parse_column, path, &ref, error) ? pack(ref) : NO_HANDLE;
}

static double read_slot(const World *world, const Field *field, FieldRef ref, int slot)
{
    ref.slot = (uint16_t)slot;
    return field->type == FIELD_INDEX ? slot : field_read(world, ref);
}

double sim_get(const World *world, int32_t field)
{
    FieldRef ref;
    const Field *row = unpack(field, &ref);

    if (!row || row->type == FIELD_TEXT)
        return (double)NAN;
    if (ref.slot != EVERY_SLOT)
        return field_read(world, ref);
    /* As in every path, `player.health` is short for `player[0].health`. */
    return field_groups[ref.group].slots <= SIM_MAX_PLAYERS ? read_slot(world, row, ref, 0)
                                                            : (double)NAN;
}

/* Any column, a slot at a time. */
static size_t read_column(const World *world, const Field *field, FieldRef ref, double *out,
                          size_t capacity)
{
    size_t count = 0;

    for (int slot = 0; slot < field_groups[ref.group].slots; slot++) {
        if (!group_slot_active(world, ref.group, slot))
            continue;
        if (count < capacity)
            out[count] = read_slot(world, field, ref, slot);
        count++;
    }
    return count;
}

/*
 * The same for a pool with a SlotSet. `type` is a constant in each caller, which gets its own loop.
 */
__attribute__((always_inline)) static inline size_t gather(const World *world, GroupId id,
                                                           uint32_t offset, FieldType type,
                                                           double *out, size_t capacity)
{
    const SlotSet *set = group_slot_set(world, id);
    const char *first = (const char *)world + field_groups[id].offset + offset;
    const size_t stride = field_groups[id].stride;
    size_t count = 0;

    for (unsigned word = 0; word < SLOT_WORDS; word++) {
        for (uint64_t left = set->words[word]; left; left &= left - 1, count++) {
            const unsigned slot = word * 64 + (unsigned)__builtin_ctzll(left);
            const void *at = first + stride * slot;

            if (count < capacity)
                out[count] = type == FIELD_FLOAT ? (double)*(const float *)at
                             : type == FIELD_INT ? (double)*(const int32_t *)at
                                                 : (double)slot;
        }
    }
    return count;
}

size_t sim_column(const World *world, int32_t field, double *out, size_t capacity)
{
    FieldRef ref;
    const Field *row = unpack(field, &ref);

    if (!row || row->type == FIELD_TEXT)
        return 0;
    if (ref.slot != EVERY_SLOT) {
        if (capacity > 0)
            out[0] = field_read(world, ref);
        return 1;
    }

    const bool pooled = field_groups[ref.group].active && !row->derive;

    if (pooled && row->type == FIELD_FLOAT)
        return gather(world, ref.group, row->offset, FIELD_FLOAT, out, capacity);
    if (pooled && row->type == FIELD_INT)
        return gather(world, ref.group, row->offset, FIELD_INT, out, capacity);
    if (pooled && row->type == FIELD_INDEX)
        return gather(world, ref.group, row->offset, FIELD_INDEX, out, capacity);
    return read_column(world, row, ref, out, capacity);
}

const char *sim_text(const World *world, int32_t field, int32_t slot)
{
    FieldRef ref;
    const Field *row = unpack(field, &ref);

    if (!row || row->type != FIELD_TEXT)
        return NULL;
    if (ref.slot != EVERY_SLOT)
        return field_text(world, ref);
    if (slot < 0 || slot >= field_groups[ref.group].slots)
        return NULL;
    return field_text(world, field_ref(ref.group, ref.field, slot));
}

const char *sim_name(int32_t field, int32_t value)
{
    FieldRef ref;
    const Field *row = unpack(field, &ref);

    if (!row)
        return NULL;
    return name_of(row->type == FIELD_INDEX ? field_groups[ref.group].slot_names : row->names,
                   value);
}
