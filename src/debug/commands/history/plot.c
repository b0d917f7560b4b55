/* `plot`: expressions over a range of ticks, as a chart in ASCII. */
#include <string.h>

#include "debug/interpreter.h"
#include "debug/stretch.h"

#define SYMBOLS "*o+x=%"
#define OVERLAP '#'

/* On a shared scale, a line that moves must cover at least this many rows. */
enum { COLUMNS = 60, ROWS = 10, LEAST_ROWS = 3, MAX_LINES = sizeof SYMBOLS - 1 };

/* The finite values of some ticks. With none, `low` is above `high`. */
typedef struct {
    double low, high;
} Range;

typedef struct {
    const Expr *expr;
    Range columns[COLUMNS], whole;
    ValueKind kind;
    int32_t low_tick, high_tick;
} Line;

typedef struct {
    int32_t from, to;
    int width, count;
    Line lines[MAX_LINES];
    Range whole;
    bool shares_scale;
} Chart;

static const Range no_values = {INFINITY, -INFINITY};

static bool has_values(Range range)
{
    return range.low <= range.high;
}

static void widen(Range *range, double number)
{
    *range = (Range){fmin(range->low, number), fmax(range->high, number)};
}

static void add_sample(Chart *chart, Line *line, int32_t tick, const Value *value)
{
    const double number = value_number(value);
    const int64_t column =
        (int64_t)(tick - chart->from) * chart->width / (chart->to - chart->from + 1);

    if (!isfinite(number))
        return;
    if (number < line->whole.low)
        line->low_tick = tick;
    if (number > line->whole.high)
        line->high_tick = tick;
    line->kind = value->kind;
    widen(&chart->whole, number);
    widen(&line->whole, number);
    widen(&line->columns[column], number);
}

static bool sample_tick(Call *call, Scan *scan, int32_t tick, void *context)
{
    Chart *chart = context;

    for (Line *line = chart->lines; line < chart->lines + chart->count; line++) {
        Value value;

        if (expr_number(line->expr, site_in(call, &scan->moment.world, 0), &value, &call->error))
            add_sample(chart, line, tick, &value);
        else if (call->debugger->evaluator.found_nothing)
            call->error = (SimError){""}; /* a gap in the line */
        else
            return false;
    }
    return true;
}

static bool gather(Call *call, const ExprList *exprs, Stretch stretch, Chart *chart)
{
    if (exprs->count > MAX_LINES)
        return error_set(&call->error, "a chart has at most %d lines; 'csv' takes any number",
                         MAX_LINES);
    *chart = (Chart){stretch.from, stretch.to, MIN(stretch.to - stretch.from + 1, COLUMNS),
                     (int)exprs->count, .whole = no_values};
    for (int i = 0; i < chart->count; i++) {
        chart->lines[i] = (Line){exprs->items[i], .whole = no_values};
        for (int column = 0; column < COLUMNS; column++)
            chart->lines[i].columns[column] = no_values;
    }
    return stretch_visit(call, stretch, 0, sample_tick, chart);
}

static Value value_in(const Line *line, double number)
{
    const bool whole = line->kind == VALUE_WHOLE && fabs(number) < 0x1p62;

    return whole ? value_whole((int64_t)number)
                 : value_real(line->kind == VALUE_FLOAT ? VALUE_FLOAT : VALUE_DOUBLE, number);
}

static Phrase number_phrase(const Line *line, double number)
{
    const Value value = value_in(line, number);

    return value_phrase(&value);
}

static json_t *number_json(const Line *line, double number)
{
    const Value value = value_in(line, number);

    return value_json(&value);
}

/* Halved, so that the span of two doubles cannot overflow. */
static int row_of(Range scale, double number)
{
    const double span = scale.high / 2 - scale.low / 2;

    return span > 0 ? (int)lround((number / 2 - scale.low / 2) / span * (ROWS - 1)) : 0;
}

static bool one_scale_suits_all(const Chart *chart)
{
    for (const Line *line = chart->lines; line < chart->lines + chart->count; line++) {
        const Range own = line->whole;

        if (own.low < own.high &&
            row_of(chart->whole, own.high) - row_of(chart->whole, own.low) + 1 < LEAST_ROWS)
            return false;
    }
    return true;
}

static char symbol_at(const Chart *chart, int column, int row)
{
    char symbol = ' ';

    for (int i = 0; i < chart->count; i++) {
        const Range range = chart->lines[i].columns[column];
        const Range scale = chart->shares_scale ? chart->whole : chart->lines[i].whole;

        if (has_values(range) && row_of(scale, range.low) <= row &&
            row <= row_of(scale, range.high))
            symbol = (char)(symbol == ' ' ? SYMBOLS[i] : OVERLAP);
    }
    return symbol;
}

static void say_row(Call *call, const Chart *chart, int row, const char *label, int margin)
{
    char cells[COLUMNS];
    int length = 0;

    for (int column = 0; column < chart->width; column++) {
        cells[column] = symbol_at(chart, column, row);
        length = cells[column] == ' ' ? length : column + 1;
    }
    say(call, "%*s |%.*s", margin, label, length, cells);
}

static void say_legend(Call *call, const Chart *chart)
{
    for (int i = 0; i < chart->count; i++) {
        const Line *line = &chart->lines[i];

        if (chart->count > 1)
            fprintf(call->out, "%c ", SYMBOLS[i]);
        if (has_values(line->whole))
            say(call, "%s: least %s at tick %d, greatest %s at tick %d", expr_text(line->expr),
                number_phrase(line, line->whole.low).text, line->low_tick,
                number_phrase(line, line->whole.high).text, line->high_tick);
        else
            say(call, "%s is never finite", expr_text(line->expr));
    }
    if (chart->count > 1)
        say(call, "%c more than one%s", OVERLAP,
            chart->shares_scale ? "" : "; each has its own scale");
}

/* An end of the shared scale, as the line that reaches it writes it. */
static Phrase label_of(const Chart *chart, double end)
{
    const Line *line = chart->lines;

    while (line->whole.low != end && line->whole.high != end)
        line++;
    return number_phrase(line, end);
}

static void draw(Call *call, const Chart *chart)
{
    const Phrase bottom = chart->shares_scale ? label_of(chart, chart->whole.low) : phrase("least"),
                 top =
                     chart->shares_scale ? label_of(chart, chart->whole.high) : phrase("greatest"),
                 first = phrase("%d", chart->from);
    const int margin = (int)MAX(strlen(top.text), strlen(bottom.text));
    const int rows = row_of(chart->whole, chart->whole.high) + 1,
              gap = chart->width - (int)strlen(first.text) - 1;
    char axis[COLUMNS + 1] = "";

    for (int row = rows - 1; row >= 0; row--)
        say_row(call, chart, row, row == 0 ? bottom.text : row == rows - 1 ? top.text : "", margin);
    say(call, "%*s +%s", margin, "", (char *)memset(axis, '-', (size_t)chart->width));
    say(call, "%*s  %s %*d", margin, "", first.text, gap > 0 ? gap : 0, chart->to);
}

static json_t *line_json(const Chart *chart, const Line *line)
{
    json_t *columns = json_array();

    for (const Range *range = line->columns; range < line->columns + chart->width; range++)
        json_array_append_new(columns, json_pack("[oo]", number_json(line, range->low),
                                                 number_json(line, range->high)));
    if (!has_values(line->whole))
        return json_pack("{so}", "columns", columns);
    return json_pack("{so so so}", "columns", columns, "min", number_json(line, line->whole.low),
                     "max", number_json(line, line->whole.high));
}

/* The first line's members are the reply's own as well. */
static void reply_lines(Call *call, const Chart *chart)
{
    reply_set(call, "from", json_integer(chart->from));
    reply_set(call, "to", json_integer(chart->to));
    for (int i = 0; i < chart->count; i++) {
        json_t *data = line_json(chart, &chart->lines[i]);

        if (i == 0)
            json_object_update(call->data, data);
        json_object_set_new(data, "expression", text_json(expr_text(chart->lines[i].expr)));
        json_object_set_new(data, "symbol", json_stringn(&SYMBOLS[i], 1));
        reply_append(call, "lines", data);
    }
}

bool cmd_plot(Call *call)
{
    const int32_t now = world_of(call)->tick;
    Stretch stretch = {0, now > 0 ? now : run_timeline(run_of(call))->length, .every = 1};
    ExprList exprs = {0};
    Chart chart = {0};
    const bool gathered = args_exprs(call, &exprs) &&
                          (!args_left(call) || args_stretch(call, &stretch)) && args_end(call) &&
                          gather(call, &exprs, stretch, &chart);

    if (gathered) {
        chart.shares_scale = one_scale_suits_all(&chart);
        reply_lines(call, &chart);
        say_legend(call, &chart);
        if (has_values(chart.whole))
            draw(call, &chart);
    }
    expr_list_free(&exprs);
    return gathered;
}
