/* Lines are counted, so that a search holds only the legs that still lead somewhere. */
#include "search/line.h"

#include <stdlib.h>

Line *line_hold(Line *line)
{
    if (line)
        line->holders++;
    return line;
}

Line *line_extend(Line *before, const Leg *leg, int32_t end)
{
    Line *line = memory_resize(NULL, sizeof *line);

    *line = (Line){line_hold(before), *leg, end, 1};
    return line;
}

void line_release(Line *line)
{
    while (line && --line->holders == 0) {
        Line *before = line->before;

        free(line);
        line = before;
    }
}

Line *line_until(Line *line, int32_t tick)
{
    while (line && line->end > tick)
        line = line->before;
    return line;
}

void line_play(const Line *line, Game *game, Timeline *record)
{
    LIST(Leg) legs = {0};

    for (; line; line = line->before)
        LIST_PUSH(&legs, line->leg);
    while (legs.count > 0) {
        Pilot pilot = {game, &legs.items[--legs.count], .record = record};

        while (pilot.ticks < pilot.leg->ticks && pilot_step(&pilot))
            continue;
    }
    free(legs.items);
    if (record)
        record->length = game->world.tick;
}
