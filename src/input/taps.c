/* The timing that separates taps from auto-repeat. */
#include "input/taps.h"

/* The slowest that desktops start repeating, and then go on, with a margin for the link. */
enum { REPEAT_DELAY_US = 1100000, REPEAT_GAP_US = 120000 };

bool taps_admit(Taps *taps, const TermEvent *event, bool toggles, int64_t now)
{
    const int64_t gap = event->key == taps->last.key ? now - taps->last_at : INT64_MAX;
    const bool may_be_second = gap >= REPEAT_GAP_US || taps->first;

    if (event->stroke == STROKE_RELEASE) {
        if (event->key == taps->last.key && !taps->doubtful)
            taps->last.key = 0;
        return true;
    }
    *taps = (Taps){.last = *event, .last_at = now, .first = gap >= REPEAT_DELAY_US};
    if (!toggles)
        return true;
    if (event->will_release || event->stroke == STROKE_REPEAT)
        return event->stroke == STROKE_PRESS;
    taps->doubtful = !taps->first && may_be_second;
    return taps->first;
}

int64_t taps_deadline(const Taps *taps)
{
    return taps->doubtful ? taps->last_at + REPEAT_GAP_US : -1;
}

bool taps_release(Taps *taps, const TermEvent *next, int64_t now, TermEvent *press)
{
    const bool other_key = next && next->kind == TERM_EVENT_KEY && next->key != taps->last.key;

    if (!taps->doubtful || (now < taps_deadline(taps) && !other_key))
        return false;
    taps->doubtful = false;
    *press = taps->last;
    return true;
}
