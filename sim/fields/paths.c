/* Fields by name: from a path to a FieldRef, and back. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "sim/error.h"
#include "sim/fields/fields.h"

static void offer_groups(Suggestion *suggestion)
{
    for (GroupId id = GROUP_ROOT + 1; id < GROUP_COUNT; id++)
        suggestion_offer(suggestion, field_groups[id].name);
}

static bool same_name(const char *real, const char *given)
{
    return (real[0] | ' ') == (given[0] | ' ') && strcasecmp(real, given) == 0;
}

int group_lookup(const char *name, SimError *error)
{
    Suggestion suggestion = {.wrong = name};

    for (GroupId id = GROUP_ROOT + 1; id < GROUP_COUNT; id++) {
        if (same_name(field_groups[id].name, name))
            return (int)id;
    }
    if (error) {
        offer_groups(&suggestion);
        suggestion_fail(&suggestion, "name", error);
    }
    return -1;
}

int field_lookup(GroupId group, const char *name, SimError *error)
{
    const Field *fields = field_groups[group].fields;
    const int count = field_groups[group].field_count;
    Suggestion suggestion = {.wrong = name};

    for (int i = 0; i < count; i++) {
        if (same_name(fields[i].name, name))
            return i;
    }
    if (!error)
        return -1;
    for (int i = 0; i < count && fields[i].name[0]; i++)
        suggestion_offer(&suggestion, fields[i].name);
    if (group == GROUP_ROOT)
        offer_groups(&suggestion);
    suggestion_fail(&suggestion, "field", error);
    return -1;
}

static bool parse_slot(const Group *group, const char *text, int32_t *slot, SimError *error)
{
    char *end;
    const long number = strtol(text, &end, 10);

    if (end == text && group->slot_names != NAMES_NONE)
        return name_lookup(group->slot_names, text, slot, error);
    if (end == text || *end || number < 0 || number >= group->slots)
        return error_set(error, "%s has slots 0 to %d, not '%s'", group->name, group->slots - 1,
                         text);
    *slot = (int32_t)number;
    return true;
}

/* A path in its three parts, any of which may be missing. */
typedef struct {
    char text[FIELD_PATH_SIZE];
    const char *group, *slot, *field;
} Parts;

static bool split_path(const char *path, Parts *parts)
{
    char *rest;

    if ((size_t)snprintf(parts->text, sizeof parts->text, "%s", path) >= sizeof parts->text)
        return false;
    rest = parts->text + strcspn(parts->text, "[.");
    if (*rest == '\0' && group_lookup(path, NULL) < 0) {
        parts->field = parts->text;
        return true;
    }
    parts->group = parts->text;
    if (*rest == '[') {
        *rest++ = '\0';
        parts->slot = rest;
        rest = strchr(rest, ']');
        if (!rest)
            return false;
        *rest++ = '\0';
    }
    parts->field = *rest == '.' ? rest + 1 : rest;
    if (*rest != '.' && *rest != '\0')
        return false;
    *rest = '\0';
    return true;
}

static bool parse_path(const char *path, bool columns, FieldRef *ref, SimError *error)
{
    Parts parts = {0};
    int32_t slot = 0;

    if (!split_path(path, &parts))
        return error_set(error, "'%.64s' is not a path, such as creatures[0].health", path);

    const int id = parts.group ? group_lookup(parts.group, error) : GROUP_ROOT;

    if (id < 0)
        return false;

    const Group *group = &field_groups[id];

    if (parts.slot && !parse_slot(group, parts.slot, &slot, error))
        return false;
    if (!parts.slot && group->slots > 1 && columns)
        slot = EVERY_SLOT;
    else if (!parts.slot && group->slots > SIM_MAX_PLAYERS)
        return error_set(error, "%s needs a slot, as in %s[0]", group->name, group->name);
    if (!parts.field[0] && group->fields[0].name[0])
        return error_set(error, "'%s' needs a field, such as %s", path, group->fields[0].name);

    const bool implied = slot == EVERY_SLOT && same_name("index", parts.field) &&
                         field_lookup(id, parts.field, NULL) < 0;
    const int field = implied ? IMPLIED_INDEX : field_lookup(id, parts.field, error);

    *ref = field_ref(id, field, slot);
    return field >= 0;
}

bool field_parse_column(const char *path, FieldRef *ref, SimError *error)
{
    return parse_path(path, true, ref, error);
}

bool field_parse(const char *path, FieldRef *ref, SimError *error)
{
    return parse_path(path, false, ref, error);
}

void field_path(FieldRef ref, char path[FIELD_PATH_SIZE])
{
    const Group *group = &field_groups[ref.group];
    const char *name = field_of(ref)->name, *dot = group->name[0] && name[0] ? "." : "";
    const char *slot_name = name_of(group->slot_names, ref.slot);

    if (group->slots == 1)
        snprintf(path, FIELD_PATH_SIZE, "%s%s%s", group->name, dot, name);
    else if (slot_name)
        snprintf(path, FIELD_PATH_SIZE, "%s[%s]%s%s", group->name, slot_name, dot, name);
    else
        snprintf(path, FIELD_PATH_SIZE, "%s[%d]%s%s", group->name, ref.slot, dot, name);
}
