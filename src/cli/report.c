/* Reports as JSON. */
#include "cli/report.h"

#include <stdlib.h>

#include "base/destination.h"
#include "base/text.h"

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

FILE *report_stream(const char *written)
{
    Destination output;

    return destination_find(&output, written) && output.kind == DESTINATION_DESCRIPTOR ? stderr
                                                                                       : stdout;
}
