/* Saying how a search stands. */
#include "search/search.h"

Phrase standing_phrase(const Standing *standing, const Goal *goal)
{
    if (!standing->found)
        return phrase("not found");
    switch (standing->pursuit) {
    case PURSUE_WIN:
        return phrase("won with a final time of %.3f s", standing->value / 1000);
    case PURSUE_LIFE:
        return phrase("lasted %.3f s", standing->value / 1000);
    case PURSUE_SCORE:
        return phrase("scored %.0f", standing->value);
    case PURSUE_MEASURE:
        return phrase("%.80s = %.9g", expr_text(goal->measure), standing->value);
    case PURSUE_MOMENT:
        return phrase("%.80s is true", expr_text(goal->until));
    default:
        return phrase("escaped");
    }
}

json_t *standing_json(const Standing *standing)
{
    const double number = standing->value;
    const bool whole = number == floor(number) && fabs(number) < 0x1p53;
    const Value value =
        whole ? value_whole((int64_t)number)
              : value_real(number == (double)(float)number ? VALUE_FLOAT : VALUE_DOUBLE, number);

    return json_pack("{sb so si sI}", "found", standing->found, "value", value_json(&value),
                     "ticks", standing->ticks, "ticks_tried", (json_int_t)standing->tried);
}
