/* Names for ticks. */
#include "expr/marks.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/script_line.h"

enum { MAX_MARKS = 100 };

static Mark *mark_named(const Marks *marks, const char *name)
{
    for (size_t i = 0; i < marks->list.count; i++) {
        if (strcasecmp(name, marks->list.items[i].name) == 0)
            return &marks->list.items[i];
    }
    return NULL;
}

const Mark *marks_at(const Marks *marks, size_t index)
{
    return index < marks->list.count ? &marks->list.items[index] : NULL;
}

int32_t marks_find(const Marks *marks, const char *name)
{
    const Mark *mark = mark_named(marks, name);

    if (mark)
        return mark->tick;
    if (strcasecmp(name, "end") == 0)
        return marks->timeline->length;
    return strcasecmp(name, "start") == 0 ? 0 : -1;
}

void marks_offer(const Marks *marks, Suggestion *suggestion)
{
    for (size_t i = 0; i < marks->list.count; i++)
        suggestion_offer(suggestion, marks->list.items[i].name);
    suggestion_offer(suggestion, "start");
    suggestion_offer(suggestion, "end");
}

bool marks_set(Marks *marks, const char *name, int32_t tick, SimError *error)
{
    Mark mark = {.tick = tick}, *old = mark_named(marks, name);

    if (!isalpha((unsigned char)*name) || name[script_name_length(name)] ||
        strlen(name) >= sizeof mark.name)
        return error_set(error,
                         "a mark's name is a letter, then up to %zu letters, digits or underscores",
                         sizeof mark.name - 2);
    if (!old && marks_find(marks, name) >= 0)
        return error_set(error, "'%s' always means that end of the run; choose another name", name);
    if (!old && marks->list.count == MAX_MARKS)
        return error_set(error, "there are %d marks already", MAX_MARKS);
    snprintf(mark.name, sizeof mark.name, "%s", name);
    if (old)
        *old = mark;
    else
        LIST_PUSH(&marks->list, mark);
    return true;
}
