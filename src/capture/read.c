/* Reading a capture: its sections in any order, then putting their entries in order. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/param.h>

#include "capture/entries.h"
#include "capture/source.h"
#include "capture/verbatim.h"
#include "run/setup.h"
#include "sim/array.h"

typedef struct {
    const char *name;
    bool is_list;
    bool has_own_words; /* which writing the run again would not give back */
    bool (*read)(Reading *reading, json_t *object);
    const char *const *members; /* whose near misses are errors; NULL where any unknown name is */
} Section;

/* clang-format off */
#define MEMBERS(...)    (const char *const[]){__VA_ARGS__, NULL}
#define INPUT_MEMBERS   "tick", "player", "keys", "stick", "walk_to", "aim", "aim_offset", "mouse"
#define COMMAND_MEMBERS "tick", "command"

static const Section sections[] = {
    {"metadata",        false, true,  read_metadata,       metadata_names},
    {"inputs",          true,  false, read_input,          MEMBERS(INPUT_MEMBERS)},
    {"commands",        true,  false, read_command,        MEMBERS(COMMAND_MEMBERS)},
    {"checkpoints",     true,  true,  read_checkpoint,     NULL},
    {"final",           false, true,  read_final,          NULL},
    {"tick_marks",      true,  false, read_mark,           MEMBERS("name", "tick")},
    {"branch_list",     true,  false, read_branch,         MEMBERS("name", "current", "from", "duration_ticks")},
    {"branch_inputs",   true,  false, read_branch_input,   MEMBERS("branch", INPUT_MEMBERS)},
    {"branch_commands", true,  false, read_branch_command, MEMBERS("branch", COMMAND_MEMBERS)},
};
/* clang-format on */

static bool read_object(Reading *reading, const Section *section, json_t *object)
{
    const char *key;
    json_t *value;

    if (!json_is_object(object))
        return error_set(reading->error, "it must be an object");
    json_object_foreach(object, key, value)
    {
        if (!section->members || verbatim_is_among(key, section->members))
            continue;
        if (!check_spelling(reading, key, section->members, object))
            return false;
        reading->capture->verbatim.has_remarks |= !section->has_own_words;
    }
    return section->read(reading, object);
}

/* A NULL section is one that we don't know, which need only be JSON. */
static bool read_entry(Reading *reading, Source *source, const Section *section)
{
    const Verbatim *verbatim = &reading->capture->verbatim;
    const size_t start = verbatim->text.count;
    json_t *value = source_value(source, reading->error);

    reading->words = (Passage){start, verbatim->text.count - start};

    const bool ok = value && (!section || read_object(reading, section, value));

    json_decref(value);
    return ok;
}

static bool read_list(Reading *reading, Source *source, const char *name, const Section *section)
{
    size_t index = 0;

    if (!source_take(source, '['))
        return source_expected(source, "a list", reading->error) ||
               error_locate(reading->error, "%.64s", name);
    if (source_take(source, ']'))
        return true;
    do {
        if (!read_entry(reading, source, section))
            return error_locate(reading->error, "%.64s[%zu]", name, index);
        index++;
    } while (source_take(source, ','));
    return source_take(source, ']') || source_expected(source, "',' or ']'", reading->error);
}

static bool read_value(Reading *reading, Source *source, const char *name, const Section *section)
{
    if (!source_take(source, ':'))
        return source_expected(source, "':'", reading->error);
    if (section ? section->is_list : source_peek(source) == '[')
        return read_list(reading, source, name, section);
    return read_entry(reading, source, section) || error_locate(reading->error, "%.64s", name);
}

/* Its name is the value that was read last. */
static bool read_section(Reading *reading, Source *source, const char *name)
{
    Verbatim *verbatim = &reading->capture->verbatim;
    const size_t start = verbatim->text.count;
    const char *names[COUNT_OF(sections) + 1] = {0};
    const Section *section = NULL;

    for (int i = 0; i < COUNT_OF(sections); i++) {
        names[i] = sections[i].name;
        if (strcasecmp(names[i], name) == 0)
            section = &sections[i];
    }
    if (reading->verbatim && (!section || section->has_own_words)) {
        source->copy = verbatim;
        verbatim_add(verbatim, source->text.items, source->text.count);
    }

    const bool ok =
        check_spelling(reading, name, names, NULL) && read_value(reading, source, name, section);

    if (source->copy && !section)
        LIST_PUSH(&verbatim->sections, (Passage){start, verbatim->text.count - start});
    source->copy = NULL;
    return ok;
}

static bool read_sections(Reading *reading, Source *source)
{
    if (!source_take(source, '{'))
        return source_expected(source, "a capture's opening '{'", reading->error);
    for (bool more = source_peek(source) != '}'; more; more = source_take(source, ',')) {
        if (source_peek(source) != '"')
            return source_expected(source, "a name in quotes", reading->error);

        json_t *name = source_value(source, reading->error);
        const bool ok = name && read_section(reading, source, json_string_value(name));

        json_decref(name);
        if (!ok)
            return false;
    }
    if (!source_take(source, '}'))
        return source_expected(source, "',' or '}'", reading->error);
    return (source_peek(source) == EOF && !source->failure.text[0]) ||
           source_expected(source, "the end of the file", reading->error);
}

static int compare_keys(const void *a, const void *b)
{
    const uint64_t first = *(const uint64_t *)a, second = *(const uint64_t *)b;

    return (first > second) - (first < second);
}

static int32_t tick_at(const void *items, size_t size, size_t index)
{
    return *(const int32_t *)((const char *)items + index * size);
}

/* Sorts entries that begin with their tick, keeping the order within a tick. Returns the last. */
#define SORT_BY_TICK(items, count) sort_by_tick((items), (count), sizeof *(items))

static int32_t sort_by_tick(void *items, size_t count, size_t size)
{
    size_t ordered = 1;

    while (ordered < count && tick_at(items, size, ordered - 1) <= tick_at(items, size, ordered))
        ordered++;
    if (ordered < count) {
        uint64_t *keys = memory_zeroed(count * sizeof *keys);
        char *copy = memcpy(memory_zeroed(count * size), items, count * size);

        for (size_t i = 0; i < count; i++)
            keys[i] = (uint64_t)tick_at(items, size, i) << 32 | i;
        qsort(keys, count, sizeof *keys, compare_keys);
        for (size_t i = 0; i < count; i++)
            memcpy((char *)items + i * size, copy + (uint32_t)keys[i] * size, size);
        free(copy);
        free(keys);
    }
    return count > 0 ? tick_at(items, size, count - 1) : 0;
}

/* Its tracks have only been pushed to, so their slots are plain arrays. */
int32_t sort_timeline(Timeline *timeline)
{
    InputList *inputs = timeline->inputs;
    const int32_t edit = SORT_BY_TICK(timeline->edits.slots, timeline->edits.count);
    const int32_t first = SORT_BY_TICK(inputs[0].slots, inputs[0].count);
    const int32_t second = SORT_BY_TICK(inputs[1].slots, inputs[1].count);

    return MAX(edit, MAX(first, second));
}

bool edits_only_played(const EditList *edits, size_t first)
{
    static const bool playable[EDIT_KINDS] = {
        [EDIT_PERKS] = true,     [EDIT_PICK] = true,   [EDIT_TYPE] = true,
        [EDIT_BACKSPACE] = true, [EDIT_SUBMIT] = true, [EDIT_TUTORIAL] = true,
    };

    for (size_t i = first; i < edits->count; i++) {
        if (!playable[TRACK_AT(edits, i).edit.kind])
            return false;
    }
    return true;
}

static bool settle(Reading *reading)
{
    Capture *capture = reading->capture;
    Timeline *timeline = &capture->timeline;
    const int32_t checked = SORT_BY_TICK(capture->checkpoints.items, capture->checkpoints.count);
    const int32_t played = sort_timeline(timeline);

    if (!reading->has_metadata)
        return error_set(reading->error, "metadata is missing; a capture needs its mode and seed");
    if (!reading->has_duration)
        capture->duration = MAX(checked, played);
    if (checked > capture->duration) {
        return error_set(reading->error,
                         "the checkpoint of tick %d is past duration_ticks, which is %d", checked,
                         capture->duration);
    }
    timeline->assisted |= !edits_only_played(&timeline->edits, setup_edits(timeline));

    Timeline unplayed = timeline_cut(timeline, capture->duration);

    timeline_free(&unplayed);
    return settle_branches(reading);
}

static bool read_file(Reading reading, const char *path, SimError *error)
{
    Capture *capture = reading.capture;
    SimError cause;
    Source *source = source_open(path, &cause);

    reading.error = &cause;
    *capture = (Capture){0};
    for (int i = 0; i < FINAL_FIGURES; i++)
        capture->final[i] = (double)NAN;

    const bool parsed = source && read_sections(&reading, source);
    const long line = source && !parsed ? source->place : 0;

    if (source)
        source_close(source);
    if (parsed && settle(&reading))
        return true;

    const bool newer = capture->newer;

    capture_free(capture);
    capture->newer = newer;
    error_set(error, "%s", cause.text);
    return line > 0 ? error_locate(error, "%s:%ld", path, line) : error_locate(error, "%s", path);
}

bool capture_read(Capture *capture, const char *path, Strictness strictness, SimError *error)
{
    return read_file((Reading){capture, .strictness = strictness}, path, error);
}

bool capture_read_verbatim(Capture *capture, const char *path, Strictness strictness,
                           SimError *error)
{
    if (!read_file((Reading){capture, strictness, .verbatim = true}, path, error))
        return false;
    capture->verbatim.path = memory_strdup(path);
    return true;
}

void capture_free(Capture *capture)
{
    verbatim_free(&capture->verbatim);
    timeline_free(&capture->timeline);
    for (size_t i = 0; i < capture->branches.count; i++)
        timeline_free(&capture->branches.items[i].tail);
    free(capture->branches.items);
    free(capture->marks.items);
    free(capture->checkpoints.items);
    free(capture->expectations.items);
    *capture = (Capture){0};
}
