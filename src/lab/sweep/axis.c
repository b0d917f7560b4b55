/* Lists of words and ranges. A range is never spelled out, so its length costs nothing. */
#include "lab/sweep/axis.h"

#include <stdlib.h>
#include <string.h>

#define BLANKS " \t\r\n"

typedef bool ItemAdder(Axis *axis, char *item, SimError *error);

static char *trimmed(char *text)
{
    size_t length = strlen(text += strspn(text, BLANKS));

    while (length > 0 && strchr(BLANKS, text[length - 1]))
        text[--length] = '\0';
    return text;
}

/* "N", or "FIRST..LAST". */
static bool add_range(Axis *axis, char *item, long long min, long long max, SimError *error)
{
    char *dots = strstr(item, "..");
    long long first, last;

    if (dots)
        *dots = '\0';
    if (!text_to_int(trimmed(item), min, max, &first, error) ||
        !text_to_int(dots ? trimmed(dots + 2) : item, min, max, &last, error))
        return false;
    if (last < first)
        return error_set(error, "the range %lld..%lld runs backwards", first, last);
    if (last - first + (long long)axis->count >= SWEEP_MAX_CASES)
        return error_set(error, "more than the limit of %d cases", SWEEP_MAX_CASES);
    LIST_PUSH(&axis->spans, (Span){axis->count, .first = first});
    axis->count += (size_t)(last - first + 1);
    return true;
}

static bool add_seed(Axis *axis, char *item, SimError *error)
{
    return add_range(axis, item, 0, UINT32_MAX, error);
}

static bool add_word(Axis *axis, char *item, SimError *error)
{
    const char *digits = item + (*item == '-');

    if (*digits >= '0' && *digits <= '9' && strstr(item, ".."))
        return add_range(axis, item, INT32_MIN, UINT32_MAX, error);
    if (strlen(item) >= sizeof(Phrase))
        return error_set(error, "a value is longer than %zu bytes", sizeof(Phrase) - 1);
    LIST_PUSH(&axis->spans, (Span){axis->count, .word = memory_strdup(item)});
    axis->count++;
    return true;
}

static bool add_list(Axis *axis, const char *list, ItemAdder *add, SimError *error)
{
    char *copy = memory_strdup(list);
    bool ok = true;

    for (char *rest = copy; ok && rest;) {
        char *item = trimmed(strsep(&rest, ","));

        ok = *item ? add(axis, item, error) : error_set(error, "a value is missing in '%s'", list);
    }
    free(copy);
    return ok;
}

bool axis_add_seeds(Axis *axis, const char *list, SimError *error)
{
    return add_list(axis, list, add_seed, error);
}

bool axis_add_words(Axis *axis, const char *list, SimError *error)
{
    return add_list(axis, list, add_word, error);
}

Phrase axis_value(const Axis *axis, size_t place)
{
    const Span *span = axis->spans.items;

    for (size_t left = axis->spans.count; left > 1; left -= left / 2) {
        if (span[left / 2].place <= place)
            span += left / 2;
    }
    return span->word ? phrase("%s", span->word)
                      : phrase("%lld", span->first + (long long)(place - span->place));
}

void axis_free(Axis *axis)
{
    for (size_t i = 0; i < axis->spans.count; i++)
        free(axis->spans.items[i].word);
    free(axis->spans.items);
    free(axis->name);
}
