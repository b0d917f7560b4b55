/* Keeping and copying JSON that has been read once, and so is known to be sound. */
#include "capture/verbatim.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "capture/source.h"

#define BETWEEN_VALUES " \t\r\n,:"

void verbatim_add(Verbatim *verbatim, const char *text, size_t size)
{
    LIST_RESERVE(&verbatim->text, verbatim->text.count + size + 1);
    memcpy(verbatim->text.items + verbatim->text.count, text, size);
    verbatim->text.count += size;
    verbatim->text.items[verbatim->text.count] = '\0';
}

void verbatim_free(Verbatim *verbatim)
{
    free(verbatim->path);
    free(verbatim->text.items);
    free(verbatim->sections.items);
}

bool verbatim_is_among(const char *name, const char *const *names)
{
    while (*names && ((*name | ' ') != (**names | ' ') || strcasecmp(name, *names) != 0))
        names++;
    return *names;
}

void verbatim_copy(const Verbatim *verbatim, Passage passage, CaptureWriter *writer)
{
    writer->take(writer->context, verbatim->text.items + passage.start, passage.size);
}

static const char *next_value(const char *value)
{
    value += source_value_length(value);
    return value + strspn(value, BETWEEN_VALUES);
}

/* A name may be spelled with escapes. */
static bool is_excepted(const char *quoted, const char *const *except)
{
    json_t *name = json_loadb(quoted, source_value_length(quoted), JSON_DECODE_ANY, NULL);
    const bool excepted = name && verbatim_is_among(json_string_value(name), except);

    json_decref(name);
    return excepted;
}

void verbatim_copy_members(const Verbatim *verbatim, Passage object, const char *const *except,
                           CaptureWriter *writer)
{
    const char *name = verbatim->text.items + object.start + 1;

    for (name += strspn(name, BETWEEN_VALUES); *name != '}';) {
        const char *value = next_value(name);

        if (!is_excepted(name, except)) {
            writer_put(writer, ",");
            writer->take(writer->context, name,
                         (size_t)(value - name) + source_value_length(value));
        }
        name = next_value(value);
    }
}
