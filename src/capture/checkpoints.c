/* Reading what a capture expects: its checkpoints and its final figures. */
#include <strings.h>

#include "capture/entries.h"

static bool expect(Reading *reading, ExpectKind kind, FieldRef ref, double value)
{
    Capture *capture = reading->capture;

    if (!check_room(reading, capture->expectations.count, CAPTURE_MAX_EXPECTATIONS,
                    "checked values"))
        return false;
    LIST_PUSH(&capture->expectations, (Expectation){value, ref, kind});
    return true;
}

static bool read_value(Reading *reading, FieldRef ref, const json_t *value)
{
    const FieldType type = field_of(ref)->type;
    char path[FIELD_PATH_SIZE];

    if (json_is_boolean(value) && (type == FIELD_FLAG || type == FIELD_ACTIVE))
        return expect(reading, EXPECT_FIELD, ref, json_is_true(value));
    if (json_is_number(value) && type != FIELD_TEXT) {
        const double number = json_number_value(value);

        return expect(reading, EXPECT_FIELD, ref,
                      type == FIELD_FLOAT ? (double)(float)number : number);
    }
    field_path(ref, path);
    return error_set(reading->error, "%s %s", path,
                     type == FIELD_TEXT ? "is text, which is not compared" : "must be a number");
}

static bool is_pool(GroupId id)
{
    return field_groups[id].active || id == GROUP_BONUSES;
}

static bool read_record(Reading *reading, GroupId id, int slot, json_t *object)
{
    const char *key;
    json_t *value;

    if (!json_is_object(object))
        return error_set(reading->error, "%s must hold an object of fields", field_groups[id].name);
    json_object_foreach(object, key, value)
    {
        if (is_pool(id) && (strcasecmp(key, "index") == 0 || strcasecmp(key, "active") == 0))
            continue;

        const int field = field_lookup(id, key, reading->error);

        if (field < 0)
            error_locate(reading->error, "%s", field_groups[id].name);
        if (field < 0 ? !forgive_unknown(reading)
                      : !read_value(reading, field_ref(id, field, slot), value))
            return false;
    }
    return true;
}

static bool read_slot(Reading *reading, GroupId id, json_t *object)
{
    const int slots = id == GROUP_CREATURES ? MAX_CREATURES : field_groups[id].slots;
    const json_t *active = member(object, "active");
    const bool in_use = !active || json_is_true(active) || json_number_value(active) != 0;
    double slot;

    if (!take_whole(reading, member(object, "index"), "index", 0, slots - 1, &slot))
        return error_locate(reading->error, "%s", field_groups[id].name);
    if (active && !json_is_boolean(active) && !json_is_number(active))
        return error_set(reading->error, "%s: active must be true or false", field_groups[id].name);
    return expect(reading, EXPECT_SLOT, field_ref(id, 0, (int)slot), in_use) &&
           read_record(reading, id, (int)slot, object);
}

static bool read_group(Reading *reading, GroupId id, json_t *value)
{
    const Group *group = &field_groups[id];
    const bool plain = !group->fields[0].name[0];
    bool ok = true;

    if (json_is_object(value) && group->slots <= SIM_MAX_PLAYERS)
        return read_record(reading, id, 0, value);
    if (!json_is_array(value) || group->slots == 1)
        return error_set(reading->error, "%s must be %s", group->name,
                         group->slots > SIM_MAX_PLAYERS ? "a list" : "an object");
    if (json_array_size(value) > (size_t)group->slots)
        return error_set(reading->error, "%s has only %d slots", group->name, group->slots);
    for (int i = 0; ok && i < (int)json_array_size(value); i++) {
        json_t *item = json_array_get(value, (size_t)i);

        if (is_pool(id))
            ok = read_slot(reading, id, item);
        else
            ok = plain ? read_value(reading, field_ref(id, 0, i), item)
                       : read_record(reading, id, i, item);
    }
    return ok && (!is_pool(id) || expect(reading, EXPECT_LISTED, field_ref(id, 0, 0), 0));
}

/* Finds a name in a list, or sets an error that suggests the nearest. */
static int find_name(Reading *reading, const char *name, const char *noun, const char *const *names,
                     int count)
{
    Suggestion suggestion = {.wrong = name};

    for (int i = 0; i < count; i++) {
        if (strcasecmp(names[i], name) == 0)
            return i;
    }
    for (int i = 0; i < count; i++)
        suggestion_offer(&suggestion, names[i]);
    suggestion_fail(&suggestion, noun, reading->error);
    return -1;
}

static bool read_digest(Reading *reading, const char *name, double value)
{
    const char *names[DIGESTS];

    for (int i = 0; i < DIGESTS; i++)
        names[i] = field_groups[FIRST_DIGEST + i].name;

    const int which = find_name(reading, name, "digest", names, DIGESTS);

    return which < 0 ? forgive_unknown(reading)
                     : expect(reading, EXPECT_DIGEST, field_ref(FIRST_DIGEST + which, 0, 0), value);
}

static bool read_draws(Reading *reading, const char *name, double value)
{
    int32_t label;

    if (!name_lookup(NAMES_DRAW, name, &label, reading->error))
        return forgive_unknown(reading);
    return expect(reading, EXPECT_DRAWS, field_ref(GROUP_DRAWS, 0, label), value);
}

static bool read_final_figure(Reading *reading, const char *name, double value)
{
    const int which = find_name(reading, name, "figure", capture_final_names, FINAL_FIGURES);

    if (which >= 0)
        reading->capture->final[which] = value;
    return which >= 0 || forgive_unknown(reading);
}

static bool read_numbers(Reading *reading, const char *name, json_t *object,
                         bool (*read)(Reading *, const char *, double))
{
    const char *key;
    json_t *value;
    double number;

    if (!json_is_object(object))
        return error_set(reading->error, "%s must be an object of numbers", name);
    json_object_foreach(object, key, value)
    {
        if (!take_number(reading, value, key, &number) || !read(reading, key, number))
            return false;
    }
    return true;
}

static bool fail_unknown(Reading *reading, const char *key)
{
    Suggestion suggestion = {.wrong = key};

    suggestion_offer(&suggestion, "digests");
    for (GroupId id = GROUP_ROOT + 1; id < GROUP_COUNT; id++)
        suggestion_offer(&suggestion, field_groups[id].name);
    for (int i = 0; i < field_groups[GROUP_ROOT].field_count; i++)
        suggestion_offer(&suggestion, field_groups[GROUP_ROOT].fields[i].name);
    suggestion_fail(&suggestion, "field", reading->error);
    return forgive_unknown(reading);
}

static bool read_member(Reading *reading, const char *key, json_t *value)
{
    if (strcasecmp(key, "digests") == 0)
        return read_numbers(reading, key, value, read_digest);
    if (strcasecmp(key, "draws") == 0)
        return read_numbers(reading, key, value, read_draws);

    const int field = field_lookup(GROUP_ROOT, key, NULL);

    if (field >= 0)
        return read_value(reading, field_ref(GROUP_ROOT, field, 0), value);

    const int group = group_lookup(key, NULL);

    return group >= 0 ? read_group(reading, group, value) : fail_unknown(reading, key);
}

bool read_checkpoint(Reading *reading, json_t *object)
{
    Capture *capture = reading->capture;
    Checkpoint checkpoint = {.first = capture->expectations.count, .words = reading->words};
    const json_t *tick =
        member(object, "tick") ? member(object, "tick") : member(object, "tick_counter");
    const char *key;
    json_t *value;

    if (!take_tick(reading, tick, &checkpoint.tick) ||
        !check_room(reading, capture->checkpoints.count, CAPTURE_MAX_INPUTS, "checkpoints"))
        return false;
    json_object_foreach(object, key, value)
    {
        if (value != tick && !read_member(reading, key, value))
            return false;
    }
    checkpoint.count = capture->expectations.count - checkpoint.first;
    LIST_PUSH(&capture->checkpoints, checkpoint);
    return true;
}

bool read_final(Reading *reading, json_t *object)
{
    reading->capture->verbatim.final = reading->words;
    return read_numbers(reading, "final", object, read_final_figure);
}
