/* The names that a script gives things, and the list of its marks. */
#include "run/names.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/script_line.h"

bool name_check(const char *thing, const char *name, SimError *error)
{
    if (isalpha((unsigned char)*name) && !name[script_name_length(name)] &&
        strlen(name) < RUN_NAME_SIZE)
        return true;
    return error_set(error, "a %s's name is a letter, then up to %d letters, digits or underscores",
                     thing, RUN_NAME_SIZE - 2);
}

const NamedTick *named_ticks_find(const NamedTicks *marks, const char *name)
{
    for (size_t i = 0; i < marks->count; i++) {
        if (strcasecmp(name, marks->items[i].name) == 0)
            return &marks->items[i];
    }
    return NULL;
}

bool named_ticks_set(NamedTicks *marks, const char *name, int32_t tick, SimError *error)
{
    const NamedTick *old = named_ticks_find(marks, name);
    NamedTick mark = {.tick = tick};

    if (!name_check("mark", name, error))
        return false;
    if (strcasecmp(name, "start") == 0 || strcasecmp(name, "end") == 0)
        return error_set(error, "'%s' always means that end of the run; choose another name", name);
    if (!old && marks->count == MAX_NAMED_TICKS)
        return error_set(error, "there are %d marks already", MAX_NAMED_TICKS);
    snprintf(mark.name, sizeof mark.name, "%s", name);
    if (old)
        marks->items[old - marks->items] = mark;
    else
        LIST_PUSH(marks, mark);
    return true;
}
