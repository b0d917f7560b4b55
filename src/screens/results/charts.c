/* Columns of eighth blocks, and rows of bars. */
#include "screens/results/charts.h"

#include "base/clamp.h"
#include "render/things.h"

enum { EIGHTHS = 8, NAME_WIDTH = 21, FIGURE_WIDTH = 6 };

static double value_of(const Reading *reading, Curve curve)
{
    if (curve == CURVE_HEALTH)
        return reading->health;
    return curve == CURVE_SCORE ? reading->score : reading->kills;
}

/* The lowest health in a column is what matters, and the latest of the others. */
static double column_value(const Chronicle *chronicle, Curve curve, size_t first, size_t last)
{
    double value = value_of(&chronicle->readings.items[last], curve);

    for (size_t i = first; i < last && curve == CURVE_HEALTH; i++)
        value = fmin(value, value_of(&chronicle->readings.items[i], curve));
    return value;
}

/* The end's figure keeps the scale still while the run is read, but a score can also fall. */
static double ceiling(const Chronicle *chronicle, Curve curve, const World *end)
{
    const Reading last = {100.0f, end->player[0].experience, end->kill_count};
    double top = fmax(value_of(&last, curve), 0.0);

    for (size_t i = 0; i < chronicle->readings.count && curve != CURVE_HEALTH; i++)
        top = fmax(top, value_of(&chronicle->readings.items[i], curve));
    return top;
}

static void draw_column(Grid *grid, Rect area, int x, double share, Look look)
{
    /* Anything at all shows as something. */
    const int height = (int)ceil(fmin(fmax(share, 0.0), 1.0) * area.height * EIGHTHS);

    for (int row = 0; row * EIGHTHS < height; row++) {
        Style style = look_style(grid, look);

        style.ink = ui_shade(grid, style.ink, 0.4f + 0.6f * (float)(row + 1) / (float)area.height);
        grid_put(grid, area.x + x, area.y + area.height - 1 - row,
                 U'▁' - 1 + (uint32_t)clamp(height - row * EIGHTHS, 1, EIGHTHS), style);
    }
}

/* A quest's score is its time. */
static const char *curve_name(Curve curve, const World *world)
{
    static const char *const names[] = {"Health", "Score", "Kills"};

    return curve == CURVE_SCORE && world->settings.mode == SIM_QUEST ? "Experience" : names[curve];
}

void chart_curve(Grid *grid, Rect area, const Chronicle *chronicle, Curve curve, const World *end)
{
    static const Look looks[] = {LOOK_GOOD, LOOK_ACCENT, LOOK_ACCENT};
    const double top = ceiling(chronicle, curve, end);
    const size_t readings = (size_t)(end->tick + TICKS_PER_READING - 1) / TICKS_PER_READING + 1;
    const Rect heading = ui_take_top(&area, 1);

    /* The heading's rule is the top of the scale. */
    ui_heading(grid, heading, phrase("%s, start to end", curve_name(curve, end)).text);
    ui_pair(grid, heading, 0, "", LOOK_DIM, phrase(" %.0f", top).text);
    for (int x = 0; x < area.width; x++) {
        const size_t first = readings * (size_t)x / (size_t)area.width;
        const size_t last = (readings * (size_t)(x + 1) - 1) / (size_t)area.width;

        if (last >= chronicle->readings.count)
            break;

        const double value = column_value(chronicle, curve, first, last);

        draw_column(grid, area, x, value / fmax(top, 1.0),
                    curve == CURVE_HEALTH && value < LOW_HEALTH ? LOOK_BAD : looks[curve]);
    }
}

void chart_shares(Grid *grid, Rect area, const char *heading, const Shares *shares)
{
    const int bar_width = area.width - NAME_WIDTH - FIGURE_WIDTH;

    ui_heading(grid, ui_take_top(&area, 1), heading);
    if (shares->count == 0)
        ui_paragraph(grid, area, LOOK_DIM, "None");
    for (int row = 0; row < area.height && (size_t)row < shares->count; row++) {
        const bool rest = row == area.height - 1 && shares->count > (size_t)area.height;
        Share share = shares->items[row];

        for (size_t i = (size_t)row + 1; rest && i < shares->count; i++)
            share.amount += shares->items[i].amount;
        ui_pair(grid, area, row, rest ? "The rest" : share.name, LOOK_TEXT,
                phrase("%d", whole((float)round(share.amount))).text);
        if (bar_width >= EIGHTHS)
            look_bar(grid, area.x + NAME_WIDTH, area.y + row, bar_width, LOOK_BAR_PROGRESS,
                     (float)fmin(share.amount / shares->items[0].amount, 1.0));
    }
}

void chart_deeds(Grid *grid, Rect *area, const Chronicle *chronicle, const HostStatus *status)
{
    const char *const names[] = {status->invited ? status->player : "Player one",
                                 status->guest[0] ? status->guest : "Player two"};

    for (int player = SIM_MAX_PLAYERS - 1; player >= 0; player--) {
        const Deeds *deeds = &chronicle->players[player];
        Rect row = ui_take_bottom(area, 1);
        const Rect name = ui_take_left(&row, PLAYER_NAME_SIZE + 2);

        grid_text(grid, name.x, name.y, name.width, look_style(grid, LOOK_STRONG), "%c %s",
                  player ? '&' : '@', names[player]);
        grid_text(grid, row.x, row.y, row.width, look_style(grid, LOOK_TEXT),
                  "%5d kill%c %5d%% accuracy %6.0f damage taken", deeds->kills,
                  deeds->kills == 1 ? ' ' : 's',
                  deeds->shots ? (int)(100LL * deeds->hits / deeds->shots) : 0, deeds->damage);
    }
}
