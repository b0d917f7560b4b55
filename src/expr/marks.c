/* Names for ticks. */
#include "expr/marks.h"

#include <strings.h>

int32_t marks_find(const Marks *marks, const char *name)
{
    const NamedTick *mark = named_ticks_find(marks->named, name);

    if (mark)
        return mark->tick;
    if (strcasecmp(name, "end") == 0)
        return marks->timeline->length;
    return strcasecmp(name, "start") == 0 ? 0 : -1;
}

void marks_offer(const Marks *marks, Suggestion *suggestion)
{
    for (size_t i = 0; i < marks->named->count; i++)
        suggestion_offer(suggestion, marks->named->items[i].name);
    suggestion_offer(suggestion, "start");
    suggestion_offer(suggestion, "end");
}
