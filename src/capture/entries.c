/* Reading a capture's metadata, inputs and commands. */
#include "capture/entries.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "capture/verbatim.h"
#include "sim/revisions.h"

enum { LONG_NAME = 9 }; /* from here on, two wrong letters are a slip too */

const char *const metadata_names[] = {
    "writer",
    "version",
    "rules",
    "mode",
    "quest",
    "seed",
    "tick_rate",
    "duration_ticks",
    "players",
    "hardcore",
    "retries",
    "unlocked",
    "unlocked_hardcore",
    "assisted",
    NULL,
};

json_t *member(json_t *object, const char *name)
{
    const char *key;
    json_t *value;

    json_object_foreach(object, key, value)
    {
        if ((key[0] | ' ') == name[0] && strcasecmp(key, name) == 0)
            return value;
    }
    return NULL;
}

static bool fail_type(Reading *reading, const json_t *value, const char *name, const char *wanted)
{
    if (!value)
        return error_set(reading->error, "%s is missing", name);
    return error_set(reading->error, "%.64s must be %s", name, wanted);
}

bool take_number(Reading *reading, const json_t *value, const char *name, double *number)
{
    *number = json_number_value(value);
    return json_is_number(value) || fail_type(reading, value, name, "a number");
}

bool take_whole(Reading *reading, const json_t *value, const char *name, double min, double max,
                double *number)
{
    return take_number(reading, value, name, number) &&
           ((*number >= min && *number <= max && *number == floor(*number)) ||
            error_set(reading->error, "%s must be a whole number from %.0f to %.0f, not %.10g",
                      name, min, max, *number));
}

static bool take_int(Reading *reading, const json_t *value, const char *name, int32_t min,
                     int32_t max, int32_t *whole)
{
    double number;

    if (!take_whole(reading, value, name, min, max, &number))
        return false;
    *whole = (int32_t)number;
    return true;
}

bool take_tick(Reading *reading, const json_t *value, int32_t *tick)
{
    return take_int(reading, value, "tick", 0, MAX_TICKS, tick);
}

bool take_text(Reading *reading, const json_t *value, const char *name, const char **text)
{
    *text = json_string_value(value);
    return *text || fail_type(reading, value, name, "text");
}

bool forgive_unknown(Reading *reading)
{
    if (reading->strictness == READ_LENIENT && reading->capture->unknown_names++ == 0)
        reading->capture->first_unknown = *reading->error;
    return reading->strictness == READ_LENIENT;
}

bool check_spelling(Reading *reading, const char *name, const char *const *known, json_t *object)
{
    if (verbatim_is_among(name, known))
        return true;
    for (; *known; known++) {
        const int slips = strlen(*known) < LONG_NAME ? 1 : 2;

        if (edit_distance(name, *known) <= slips && !member(object, *known)) {
            suggestion_fail(&(Suggestion){name, .best = *known}, "name", reading->error);
            return forgive_unknown(reading);
        }
    }
    return true;
}

bool check_room(Reading *reading, size_t count, int limit, const char *things)
{
    return count < (size_t)limit ||
           error_set(reading->error, "more than the limit of %d %s", limit, things);
}

static bool take_name(Reading *reading, const json_t *value, const char *name, NameSet set,
                      int32_t *id)
{
    const char *wanted = set == NAMES_QUEST ? "text, such as \"1.10\"" : "text";

    if (!json_is_string(value))
        return fail_type(reading, value, name, wanted);
    return name_lookup(set, json_string_value(value), id, reading->error);
}

bool optional_int(Reading *reading, json_t *object, const char *name, int32_t min, int32_t max,
                  int32_t *whole)
{
    return !member(object, name) || take_int(reading, member(object, name), name, min, max, whole);
}

bool optional_flag(Reading *reading, json_t *object, const char *name, bool *flag)
{
    const json_t *value = member(object, name);
    const double number = json_is_boolean(value) ? json_is_true(value) : json_number_value(value);

    *flag = number == 1;
    return !value ||
           ((json_is_boolean(value) || json_is_number(value)) && (*flag || number == 0)) ||
           fail_type(reading, value, name, "true or false");
}

static void optional_text(json_t *object, const char *name, char *text, size_t size)
{
    const char *value = json_string_value(member(object, name));

    snprintf(text, size, "%s", value ? value : "");
    text_make_plain(text);
}

static bool check_format(Reading *reading, json_t *metadata)
{
    const json_t *version = member(metadata, "version"), *rate = member(metadata, "tick_rate");
    const char *text = json_string_value(version);
    const double number = text ? strtod(text, NULL) : json_number_value(version);
    const double newest = strtod(CAPTURE_VERSION, NULL);

    if (number > newest) {
        reading->capture->newer = true;
        return error_set(reading->error,
                         "capture version %.1f is newer than the %s that this release reads",
                         number, CAPTURE_VERSION);
    }
    if (version && number != newest)
        return fail_type(reading, version, "version", "\"" CAPTURE_VERSION "\"");
    return !rate || json_number_value(rate) == TICKS_PER_SECOND ||
           fail_type(reading, rate, "tick_rate", "the number 60");
}

/* Release 1.0.0 did not say which rules it played by, but did sign its files. */
static bool read_rules(Reading *reading, json_t *metadata)
{
    Capture *capture = reading->capture;
    const double given = json_number_value(member(metadata, "rules"));

    if (given > RULES_NEWEST) {
        capture->newer = true;
        return error_set(reading->error,
                         "rules %.10g are newer than the %d that this release knows", given,
                         RULES_NEWEST);
    }
    capture->timeline.rules =
        strcasecmp(capture->writer, "crimson-tty 1.0.0") == 0 ? RULES_1_0_0 : RULES_NEWEST;
    return optional_int(reading, metadata, "rules", RULES_1_0_0, RULES_NEWEST,
                        &capture->timeline.rules);
}

bool read_metadata(Reading *reading, json_t *object)
{
    Capture *capture = reading->capture;
    SimSettings *settings = &capture->timeline.settings;
    const json_t *quest = member(object, "quest");
    int32_t mode = 0;
    double seed;

    if (reading->has_metadata)
        return error_set(reading->error, "it is given twice");
    if (!check_format(reading, object) ||
        !take_name(reading, member(object, "mode"), "mode", NAMES_MODE, &mode) ||
        !take_whole(reading, member(object, "seed"), "seed", 0, UINT32_MAX, &seed))
        return false;
    *settings = sim_default_settings((SimMode)mode);
    settings->seed = (uint32_t)seed;
    capture->verbatim.metadata = reading->words;
    reading->has_metadata = true;
    reading->has_duration = member(object, "duration_ticks");
    optional_text(object, "writer", capture->writer, sizeof capture->writer);
    optional_text(object, "note", capture->note, sizeof capture->note);
    return read_rules(reading, object) &&
           ((!quest && mode != SIM_QUEST) ||
            take_name(reading, quest, "quest", NAMES_QUEST, &settings->quest)) &&
           optional_int(reading, object, "duration_ticks", 0, MAX_TICKS, &capture->duration) &&
           optional_int(reading, object, "players", 1, SIM_MAX_PLAYERS, &settings->players) &&
           optional_int(reading, object, "retries", 0, INT32_MAX, &settings->retries) &&
           optional_int(reading, object, "unlocked", 0, QUEST_COUNT, &settings->unlocked) &&
           optional_int(reading, object, "unlocked_hardcore", 0, QUEST_COUNT,
                        &settings->unlocked_hardcore) &&
           optional_flag(reading, object, "hardcore", &settings->hardcore) &&
           optional_flag(reading, object, "assisted", &capture->timeline.assisted);
}

static bool read_keys(Reading *reading, const json_t *list, uint8_t *keys)
{
    if (list && !json_is_array(list))
        return fail_type(reading, list, "keys", "a list, such as [\"W\", \"LMB\"]");
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *name = json_array_get(list, i);
        int32_t key = 0;

        if (!take_name(reading, name, "a key", NAMES_KEY, &key) &&
            !(json_is_string(name) && forgive_unknown(reading)))
            return false;
        *keys |= (uint8_t)key;
    }
    return true;
}

/* Reads whichever one of three forms the entry has, if any: which it is, and its point. */
static bool read_form(Reading *reading, json_t *object, const char *const names[3], uint8_t *form,
                      float *x, float *y)
{
    const char *found = NULL;

    for (uint8_t i = 0; i < 3; i++) {
        const json_t *point = names[i] ? member(object, names[i]) : NULL;
        const json_t *first = json_array_get(point, 0), *second = json_array_get(point, 1);

        if (!point)
            continue;
        if (found)
            return error_set(reading->error, "give %s or %s, not both", found, names[i]);
        found = names[i];
        *form = i;
        *x = (float)json_number_value(first);
        *y = (float)json_number_value(second);
        if (json_array_size(point) != 2 || !json_is_number(first) || !json_is_number(second) ||
            !isfinite(*x) || !isfinite(*y))
            return fail_type(reading, point, found, "two finite floats, as [x, y]");
    }
    return true;
}

bool take_input(Reading *reading, json_t *object, Timeline *timeline)
{
    TimedInput entry = {.input = sim_idle_input()};
    SimInput *input = &entry.input;
    int32_t player = 0;

    if (!take_tick(reading, member(object, "tick"), &entry.tick) ||
        !optional_int(reading, object, "player", 0, SIM_MAX_PLAYERS - 1, &player) ||
        !read_keys(reading, member(object, "keys"), &input->keys) ||
        !read_form(reading, object, capture_move_names, &input->move, &input->move_x,
                   &input->move_y) ||
        !read_form(reading, object, capture_aim_names, &input->aim, &input->aim_x, &input->aim_y))
        return false;

    InputList *inputs = &timeline->inputs[player];

    TRACK_PUSH(inputs, entry);
    return check_room(reading, inputs->count - 1, CAPTURE_MAX_INPUTS, "inputs for a player");
}

bool take_command(Reading *reading, json_t *object, Timeline *timeline)
{
    const char *command;
    TimedEdit entry;

    if (!take_tick(reading, member(object, "tick"), &entry.tick) ||
        !take_text(reading, member(object, "command"), "command", &command) ||
        !edit_parse(command, &entry.edit, reading->error) ||
        !check_room(reading, timeline->edits.count, CAPTURE_MAX_COMMANDS, "commands"))
        return false;
    TRACK_PUSH(&timeline->edits, entry);
    return true;
}

bool read_input(Reading *reading, json_t *object)
{
    return take_input(reading, object, &reading->capture->timeline);
}

bool read_command(Reading *reading, json_t *object)
{
    return take_command(reading, object, &reading->capture->timeline);
}
