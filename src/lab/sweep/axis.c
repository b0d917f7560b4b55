/* Lists of words and ranges. A range is never spelled out, so its length costs nothing. */
#include "lab/sweep/axis.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "lab/catalog.h"
#include "sim/content.h"

#define BLANKS " \t\r\n"

typedef bool ItemAdder(Axis *axis, char *item, SimError *error);

static char *trimmed(char *text)
{
    size_t length = strlen(text += strspn(text, BLANKS));

    while (length > 0 && strchr(BLANKS, text[length - 1]))
        text[--length] = '\0';
    return text;
}

static void add_span(Axis *axis, long long first, long long last)
{
    if (first > last)
        return;
    LIST_PUSH(&axis->spans, (Span){axis->count, .first = first});
    axis->count += (size_t)(last - first + 1);
}

/* The place of the first range taken that ends at `number` or later. */
static size_t first_reaching(const Axis *axis, long long number)
{
    size_t low = 0, high = axis->taken.count;

    while (low < high) {
        const size_t middle = (low + high) / 2;

        if (axis->taken.items[middle].last < number)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Adds the gaps between the ranges that it meets, and puts one range in their place. */
static void add_numbers(Axis *axis, Range range)
{
    LIST_RESERVE(&axis->taken, axis->taken.count + 1);

    Range *taken = axis->taken.items, whole = range;
    const size_t from = first_reaching(axis, range.first);
    size_t to = from;

    for (; to < axis->taken.count && taken[to].first <= range.last; to++) {
        add_span(axis, range.first, taken[to].first - 1);
        range.first = taken[to].last + 1;
        whole = (Range){MIN(whole.first, taken[to].first), MAX(whole.last, taken[to].last)};
    }
    add_span(axis, range.first, range.last);
    memmove(&taken[from + 1], &taken[to], (axis->taken.count - to) * sizeof *taken);
    taken[from] = whole;
    axis->taken.count += from + 1 - to;
}

/* Splits "FIRST..LAST" in two, and returns the last; or the item itself if it is no range. */
static char *split_range(char *item)
{
    char *dots = strstr(item, "..");

    if (!dots)
        return item;
    *dots = '\0';
    trimmed(item);
    return trimmed(dots + 2);
}

static bool add_range(Axis *axis, char *item, long long min, long long max, SimError *error)
{
    const char *end = split_range(item);
    Range range;

    if (!text_to_int(item, min, max, &range.first, error) ||
        !text_to_int(end, min, max, &range.last, error))
        return false;
    if (range.last < range.first)
        return error_set(error, "the range %s..%s runs backwards", item, end);
    if (range.last - range.first < SWEEP_MAX_CASES)
        add_numbers(axis, range);
    return (range.last - range.first < SWEEP_MAX_CASES && axis->count <= SWEEP_MAX_CASES) ||
           error_set(error, "more than the limit of %d cases", SWEEP_MAX_CASES);
}

static bool add_seed(Axis *axis, char *item, SimError *error)
{
    return add_range(axis, item, 0, UINT32_MAX, error);
}

static void add_name(Axis *axis, const char *name)
{
    for (size_t i = 0; i < axis->spans.count; i++) {
        if (axis->spans.items[i].word && strcmp(axis->spans.items[i].word, name) == 0)
            return;
    }
    LIST_PUSH(&axis->spans, (Span){axis->count++, .word = memory_strdup(name)});
}

static bool add_quests(Axis *axis, char *item, SimError *error)
{
    const char *end = split_range(item);
    int32_t first, last;

    if (!name_lookup(NAMES_QUEST, item, &first, error) ||
        !name_lookup(NAMES_QUEST, end, &last, error))
        return false;
    if (last < first)
        return error_set(error, "the range %s..%s runs backwards", item, end);
    if (last > QUEST_COUNT)
        return error_set(error, "a range of quests is within 1.1..5.10");
    while (first <= last)
        add_name(axis, name_of(NAMES_QUEST, first++));
    return true;
}

/* The rules take a secret weapon straight back, so its figures would be the pistol's. */
static void add_catalog(Axis *axis, NameSet set)
{
    for (int32_t id = 0; id < names_limit(set); id++) {
        if (catalog_has(set, id) &&
            (set != NAMES_WEAPON || weapon_spec(id)->source != SOURCE_SECRET))
            add_name(axis, name_of(set, id));
    }
}

static bool add_word(Axis *axis, char *item, SimError *error)
{
    const char *digits = item + (*item == '-'), *dots = strstr(item, "..");
    long long number;

    if (*digits >= '0' && *digits <= '9' && dots)
        return strchr(item, '.') < dots ? add_quests(axis, item, error)
                                        : add_range(axis, item, INT32_MIN, UINT32_MAX, error);
    if (strlen(item) >= sizeof(Phrase))
        return error_set(error, "a value is longer than %zu bytes", sizeof(Phrase) - 1);
    if (text_to_int(item, INT32_MIN, UINT32_MAX, &number, NULL) &&
        strcmp(item, phrase("%lld", number).text) == 0)
        add_numbers(axis, (Range){number, number});
    else if (catalog_named(item) != NAMES_NONE)
        add_catalog(axis, catalog_named(item));
    else
        add_name(axis, item);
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
    free(axis->taken.items);
    free(axis->name);
}
