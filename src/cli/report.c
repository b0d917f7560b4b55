/* A divergence, as text or JSON. */
#include "cli/report.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum { FIELDS_SHOWN = 40 }; /* one missed spawn can shift thousands */

void report_line(const char *format, ...)
{
    char line[8192];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    text_make_plain(line);
    puts(line);
}

static void report_value(const char *label, const Comparison *field, double value)
{
    char text[FIELD_TEXT_SIZE];

    comparison_format(field, value, text);
    printf("  %s: %s\n", label, text);
}

static void report_draws(const Verdict *verdict)
{
    const Comparison *draws = &verdict->draws;

    if (!isnan(draws->expected))
        printf("Draws: expected %.0f, actual %.0f\n", draws->expected, draws->actual);
    else if (!isnan(draws->actual))
        printf("Draws: expected not given, actual %.0f\n", draws->actual);
    for (size_t i = 0; i < verdict->purposes.count; i++) {
        const Comparison *purpose = &verdict->purposes.items[i];

        printf("  %s: expected %.0f, actual %.0f\n", purpose->name, purpose->expected,
               purpose->actual);
    }
}

void report_divergence(const Verdict *verdict)
{
    const size_t count = verdict->fields.count;

    printf("Tick: %d\n", verdict->tick);
    for (size_t i = 0; i < count && i < FIELDS_SHOWN; i++) {
        const Comparison *field = &verdict->fields.items[i];

        printf("Field: %s\n", field->name);
        report_value("Expected", field, field->expected);
        report_value("Actual", field, field->actual);
        report_value("Delta", field, field->actual - field->expected);
    }
    if (count > FIELDS_SHOWN)
        printf("... and %zu more fields, which --json lists\n", count - FIELDS_SHOWN);
    report_draws(verdict);
    if (verdict->last_agreed >= 0)
        printf("Last match: %d\n", verdict->last_agreed);
}

char *report_debug_command(const char *path, int32_t tick)
{
    const char *safe = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./";
    const char *quote = path[strspn(path, safe)] ? "'" : "";
    char *command = memory_zeroed(strlen(path) * 4 + 64);
    char *at = command + sprintf(command, "crimson debug %s%s", quote, path[0] == '-' ? "./" : "");

    for (; *path; path++)
        at += *path == '\'' ? sprintf(at, "'\\''") : sprintf(at, "%c", *path);
    sprintf(at, "%s --at %d", quote, tick);
    return command;
}

json_t *report_string(const char *text)
{
    char *plain = memory_strdup(text);

    text_make_plain(plain);

    json_t *string = json_string(plain);

    free(plain);
    return string;
}

/* As the text has it, so that a float is not shown with a double's digits. */
static json_t *number(const Comparison *field, double value)
{
    char text[FIELD_TEXT_SIZE];

    comparison_format(field, value, text);
    return isfinite(strtod(text, NULL)) ? json_loads(text, JSON_DECODE_ANY, NULL) : json_null();
}

static json_t *comparisons_json(const Comparisons *list, const char *noun)
{
    json_t *array = json_array();

    for (size_t i = 0; i < list->count; i++) {
        const Comparison *item = &list->items[i];

        json_array_append_new(array, json_pack("{ss so so so}", noun, item->name, "expected",
                                               number(item, item->expected), "actual",
                                               number(item, item->actual), "delta",
                                               number(item, item->actual - item->expected)));
    }
    return array;
}

void report_divergence_json(const Verdict *verdict, json_t *object)
{
    const Comparison *draws = &verdict->draws;

    json_object_update_new(
        object,
        json_pack("{si so so s{so so so}}", "tick", verdict->tick, "last_match",
                  verdict->last_agreed >= 0 ? json_integer(verdict->last_agreed) : json_null(),
                  "fields", comparisons_json(&verdict->fields, "field"), "draws", "expected",
                  number(draws, draws->expected), "actual", number(draws, draws->actual),
                  "purposes", comparisons_json(&verdict->purposes, "purpose")));
}

void report_json(json_t *object)
{
    json_dumpf(object, stdout, JSON_COMPACT | JSON_REAL_PRECISION(10));
    putchar('\n');
    json_decref(object);
}
