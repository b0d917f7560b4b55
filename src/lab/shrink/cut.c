/* Copying a capture an entry at a time, so that what another writer said stays as it said it. */
#include "lab/shrink/cut.h"

#include <errno.h>
#include <string.h>
#include <strings.h>

#include "capture/entries.h"
#include "capture/source.h"
#include "sim/array.h"

typedef struct {
    Source *source;
    FILE *out;
    int32_t last;
    bool keeps_final;
    SimError error;
} Cut;

/* Copies the value that comes next, as the member `name`, unless it drops it. */
typedef bool MemberCopier(Cut *cut, const json_t *name, const char **separator);

static bool is_named(const json_t *name, const char *text)
{
    return strcasecmp(json_string_value(name), text) == 0;
}

static void put_name(Cut *cut, const json_t *name, const char **separator, const char *next)
{
    fputs(*separator, cut->out);
    json_dumpf(name, cut->out, JSON_ENCODE_ANY);
    fputc(':', cut->out);
    *separator = next;
}

/* The text of the value that was read last. */
static void put_value(Cut *cut)
{
    fwrite(cut->source->text.items, 1, cut->source->text.count, cut->out);
}

static bool copy_value(Cut *cut, bool wanted)
{
    json_t *value = source_value(cut->source, &cut->error);

    if (value && wanted)
        put_value(cut);
    json_decref(value);
    return value != NULL;
}

static bool take_mark(Cut *cut, char mark)
{
    return source_take(cut->source, mark) ||
           source_expected(cut->source, (char[]){'\'', mark, '\'', '\0'}, &cut->error);
}

static bool copy_members(Cut *cut, MemberCopier *copy, const char *separator)
{
    bool ok = take_mark(cut, '{');

    while (ok && source_peek(cut->source) == '"') {
        json_t *name = source_value(cut->source, &cut->error);

        ok = name && take_mark(cut, ':') && copy(cut, name, &separator);
        json_decref(name);
        source_take(cut->source, ',');
    }
    return ok && take_mark(cut, '}');
}

static bool copy_setting(Cut *cut, const json_t *name, const char **separator)
{
    const bool wanted = !is_named(name, "duration_ticks");

    if (wanted)
        put_name(cut, name, separator, ",");
    return copy_value(cut, wanted);
}

static bool copy_metadata(Cut *cut)
{
    fprintf(cut->out, "{\"duration_ticks\":%d", cut->last);

    const bool ok = copy_members(cut, copy_setting, ",");

    fputc('}', cut->out);
    return ok;
}

/* Keeps the entries whose ticks are before `end`. One with no tick counts as tick 0's. */
static bool copy_list(Cut *cut, int32_t end)
{
    const char *separator = "\n";
    bool ok = take_mark(cut, '[');

    if (end >= 0)
        fputc('[', cut->out);
    while (ok && !source_take(cut->source, ']')) {
        json_t *entry = source_value(cut->source, &cut->error);
        const json_t *tick = member(entry, "tick");

        ok = entry != NULL;
        if (ok && end >= 0 &&
            json_number_value(tick ? tick : member(entry, "tick_counter")) < end) {
            fputs(separator, cut->out);
            put_value(cut);
            separator = ",\n";
        }
        json_decref(entry);
        source_take(cut->source, ',');
    }
    if (end >= 0)
        fputs("\n]", cut->out);
    return ok;
}

static bool copy_section(Cut *cut, const json_t *name, const char **separator)
{
    static const char *const dropped[] = {"tick_marks", "branch_list", "branch_inputs",
                                          "branch_commands"};
    bool wanted = cut->keeps_final || !is_named(name, "final");

    /* A tick is compared before its commands are applied and its inputs are used. */
    const int32_t end = cut->last + !(is_named(name, "inputs") || is_named(name, "commands"));

    for (int i = 0; i < COUNT_OF(dropped); i++)
        wanted &= !is_named(name, dropped[i]);
    if (wanted)
        put_name(cut, name, separator, ",\n");
    if (is_named(name, "metadata"))
        return copy_metadata(cut);
    return source_peek(cut->source) == '[' ? copy_list(cut, wanted ? end : -1)
                                           : copy_value(cut, wanted);
}

static int print_cut(FILE *out, void *context)
{
    Cut *cut = context;

    cut->out = out;
    if (!copy_members(cut, copy_section, "{\n"))
        return EIO;
    fputs("\n}\n", out);
    return 0;
}

bool cut_write(const Capture *capture, const char *from, int32_t last, const char *to,
               SimError *error)
{
    Cut cut = {source_open(from, error), .last = last, .keeps_final = last == capture->duration};

    if (!cut.source)
        return error_locate(error, "%s", from);

    const bool written = capture_write_text(to, print_cut, &cut, error);

    if (cut.error.text[0])
        error_set(error, "%s:%ld: %s", from, cut.source->place, cut.error.text);
    source_close(cut.source);
    return written;
}
