/* `plot`: an expression over a range of ticks, as a chart in ASCII. */
#include <string.h>

#include "debug/interpreter.h"
#include "debug/stretch.h"

enum { COLUMNS = 60, ROWS = 10 };

/* The finite values of some ticks. With none, `low` is above `high`. */
typedef struct {
    double low, high;
} Range;

typedef struct {
    const Expr *expr;
    int32_t from, to;
    int width;
    Range columns[COLUMNS], whole;
    ValueKind kind;
    int32_t low_tick, high_tick;
} Chart;

static const Range no_values = {INFINITY, -INFINITY};

static void widen(Range *range, double number)
{
    *range = (Range){fmin(range->low, number), fmax(range->high, number)};
}

static void add_sample(Chart *chart, int32_t tick, const Value *value)
{
    const double number = value_number(value);
    const int64_t column =
        (int64_t)(tick - chart->from) * chart->width / (chart->to - chart->from + 1);

    if (!isfinite(number))
        return;
    if (number < chart->whole.low)
        chart->low_tick = tick;
    if (number > chart->whole.high)
        chart->high_tick = tick;
    chart->kind = value->kind;
    widen(&chart->whole, number);
    widen(&chart->columns[column], number);
}

static bool sample_tick(Call *call, const World *world, void *context)
{
    Chart *chart = context;
    Value value;

    if (!expr_number(chart->expr, site_in(call, world, 0), &value, &call->error)) {
        if (!call->debugger->evaluator.found_nothing)
            return false;
        call->error = (SimError){""}; /* a gap in the chart */
        return true;
    }
    add_sample(chart, world->tick, &value);
    return true;
}

static bool gather(Call *call, Stretch stretch, Chart *chart)
{
    chart->from = stretch.from;
    chart->to = stretch.to;
    chart->width = MIN(chart->to - chart->from + 1, COLUMNS);
    chart->whole = no_values;
    for (int column = 0; column < COLUMNS; column++)
        chart->columns[column] = no_values;
    return stretch_visit(call, stretch, sample_tick, chart);
}

static Value value_in(const Chart *chart, double number)
{
    const bool whole = chart->kind == VALUE_WHOLE && fabs(number) < 0x1p62;

    return whole ? value_whole((int64_t)number)
                 : value_real(chart->kind == VALUE_FLOAT ? VALUE_FLOAT : VALUE_DOUBLE, number);
}

/* Halved, so that the span of two doubles cannot overflow. */
static int row_of(const Chart *chart, double number)
{
    const double span = chart->whole.high / 2 - chart->whole.low / 2;

    return span > 0 ? (int)lround((number / 2 - chart->whole.low / 2) / span * (ROWS - 1)) : 0;
}

static void say_row(Call *call, const Chart *chart, int row, const char *label, int margin)
{
    char cells[COLUMNS + 1] = "";

    for (int column = 0; column < chart->width; column++) {
        const Range *range = &chart->columns[column];
        const size_t used = strlen(cells);

        if (range->low <= range->high && row_of(chart, range->low) <= row &&
            row <= row_of(chart, range->high)) {
            memset(cells + used, ' ', (size_t)column - used);
            cells[column] = '*';
        }
    }
    say(call, "%*s |%s", margin, label, cells);
}

static void draw(Call *call, const Expr *expr, const Chart *chart)
{
    const Value low = value_in(chart, chart->whole.low), high = value_in(chart, chart->whole.high);
    const Phrase bottom = value_phrase(&low), top = value_phrase(&high),
                 first = phrase("%d", chart->from);
    const int margin =
        (int)(strlen(top.text) > strlen(bottom.text) ? strlen(top.text) : strlen(bottom.text));
    const int rows = row_of(chart, chart->whole.high) + 1,
              gap = chart->width - (int)strlen(first.text) - 1;
    char axis[COLUMNS + 1] = "";

    say(call, "%s: least %s at tick %d, greatest %s at tick %d", expr_text(expr), bottom.text,
        chart->low_tick, top.text, chart->high_tick);
    for (int row = rows - 1; row >= 0; row--)
        say_row(call, chart, row, row == 0 ? bottom.text : row == rows - 1 ? top.text : "", margin);
    say(call, "%*s +%s", margin, "", (char *)memset(axis, '-', (size_t)chart->width));
    say(call, "%*s  %s %*d", margin, "", first.text, gap > 0 ? gap : 0, chart->to);
    reply_set(call, "min", value_json(&low));
    reply_set(call, "max", value_json(&high));
}

static void reply_columns(Call *call, const Chart *chart)
{
    reply_set(call, "from", json_integer(chart->from));
    reply_set(call, "to", json_integer(chart->to));
    for (int column = 0; column < chart->width; column++) {
        const Value low = value_in(chart, chart->columns[column].low),
                    high = value_in(chart, chart->columns[column].high);

        reply_append(call, "columns", json_pack("[oo]", value_json(&low), value_json(&high)));
    }
}

bool cmd_plot(Call *call)
{
    const Expr *expr = args_expr(call, (ExprSyntax){0});
    const int32_t now = world_of(call)->tick;
    Stretch stretch = {0, now > 0 ? now : run_timeline(run_of(call))->length, 1};
    Chart chart = {.expr = expr};

    if (!expr || (args_left(call) && !args_stretch(call, &stretch)) || !args_end(call) ||
        !gather(call, stretch, &chart))
        return false;
    reply_columns(call, &chart);
    if (chart.whole.low > chart.whole.high)
        say(call, "%s is never finite", expr_text(expr));
    else
        draw(call, expr, &chart);
    return true;
}
