/* Saying how a search stands. */
#include "search/search.h"

/* The kind that writes it shortest. */
static Value value_of(const Standing *standing)
{
    const double number = standing->value;

    if (number == floor(number) && fabs(number) < 0x1p53)
        return value_whole((int64_t)number);
    return value_real(number == (double)(float)number ? VALUE_FLOAT : VALUE_DOUBLE, number);
}

Phrase standing_phrase(const Standing *standing, const Goal *goal)
{
    const Value value = value_of(standing);

    switch (standing->pursuit) {
    case PURSUE_WIN:
        return phrase("won with a final time of %.3f s", standing->value / 1000);
    case PURSUE_LIFE:
        return phrase("lasted %.3f s", standing->value / 1000);
    case PURSUE_MEASURE:
        return phrase("%.80s = %s", expr_text(goal->measure), value_phrase(&value).text);
    case PURSUE_MOMENT:
        return phrase("%.80s is true", expr_text(goal->until));
    default:
        return phrase("scored %s", value_phrase(&value).text);
    }
}

Phrase standing_progress(const Standing *standing, const Goal *goal, int64_t effort)
{
    const int percent = (int)(100 * standing->tried / effort);

    if (!standing->found)
        return phrase("Searching, %d%%: nothing yet", percent);
    if (standing->pursuit == PURSUE_MOMENT)
        return phrase("Searching, %d%%: true at tick %d", percent, standing->ticks);
    return phrase("Searching, %d%%: %s", percent, standing_phrase(standing, goal).text);
}

json_t *standing_json(const Standing *standing)
{
    const Value value = value_of(standing);

    return json_pack("{sb so si sI}", "found", standing->found, "value", value_json(&value),
                     "ticks", standing->ticks, "ticks_tried", (json_int_t)standing->tried);
}
