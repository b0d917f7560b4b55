/* A sweep's statistics, as a table and a chart for each column. */
#include "lab/sweep/summary.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "expr/expr.h"
#include "render/grid.h"

enum { FIGURES = 6, NUMBER_COLUMNS = 10, LEAST_BAR = 24, MOST_BAR = 50, MOST_BARS = 40 };

/* What all the groups of a column have between them. */
typedef struct {
    size_t column;
    bool is_rate;
    int label_columns;
    double low, high; /* of the intervals; low > high if there is no number at all */
} Layout;

typedef struct Rank {
    double mean;
    size_t group;
} Rank;

bool summary_open(Summary *summary, const Sweep *sweep, SimError *error)
{
    *summary = (Summary){.sweep = sweep};
    return samples_open(&summary->samples, sweep->seeds.count, error);
}

bool summary_close(Summary *summary, SimError *error)
{
    free(summary->ranks);
    return samples_close(&summary->samples, error);
}

static size_t series_of(const Summary *summary, size_t column, size_t group)
{
    return column * sweep_groups(summary->sweep) + group;
}

void summary_add(Summary *summary, const SweepRow *row)
{
    const size_t groups = sweep_groups(summary->sweep), index = summary->cases++;

    summary->failed += row->status != STATUS_OK;
    for (size_t i = 0; i < row->cells.count; i++) {
        const Value *cell = &row->cells.items[i];
        const bool counts =
            row->status == STATUS_OK && value_is_number(cell) && cell->names == NAMES_NONE;

        samples_put(&summary->samples, series_of(summary, i, index % groups), index / groups,
                    counts ? value_number(cell) : (double)NAN);
    }
}

/* Six figures; but a large number keeps all of its units, sooner than take an exponent. */
static Phrase number(double value)
{
    if (isnan(value))
        return phrase("-");
    return fabs(value) >= 999999 && fabs(value) < 1e15 ? phrase("%.0f", value)
                                                       : phrase("%.*g", FIGURES, value);
}

static Estimate plain_estimate(Summary *summary, size_t column, size_t group)
{
    return samples_estimate(&summary->samples, series_of(summary, column, group));
}

static Estimate estimate_of(Summary *summary, const Layout *layout, size_t group)
{
    const Estimate estimate = plain_estimate(summary, layout->column, group);

    return layout->is_rate ? estimate_as_rate(estimate) : estimate;
}

static bool is_condition(const char *text)
{
    Expr *expr = expr_parse(&text, (ExprSyntax){.text_only = true}, NULL);
    const bool is = expr && expr_is_condition(expr);

    expr_free(expr);
    return is;
}

/* A condition that a script has put in a variable can be told only by its values. */
static bool is_rate(Summary *summary, size_t column)
{
    Estimate all = {0};

    for (size_t group = 0; group < sweep_groups(summary->sweep); group++) {
        const Estimate estimate = plain_estimate(summary, column, group);

        all.count += estimate.count;
        all.zeros += estimate.zeros;
        all.ones += estimate.ones;
    }
    return all.zeros + all.ones == all.count &&
           ((all.zeros > 0 && all.ones > 0) || is_condition(summary->sweep->columns.items[column]));
}

/* The highest first, and those with no mean last. */
static int by_mean(const void *first, const void *second)
{
    const Rank *a = first, *b = second;
    const double one = fmax(a->mean, -HUGE_VAL), other = fmax(b->mean, -HUGE_VAL);

    if (one != other)
        return one > other ? -1 : 1;
    return a->group < b->group ? -1 : 1;
}

static void rank_groups(Summary *summary, size_t column)
{
    const size_t groups = sweep_groups(summary->sweep);

    summary->ranks = memory_zeroed(groups * sizeof(Rank));
    for (size_t group = 0; group < groups; group++)
        summary->ranks[group] = (Rank){plain_estimate(summary, column, group).mean, group};
    qsort(summary->ranks, groups, sizeof(Rank), by_mean);
}

static size_t group_in_row(const Summary *summary, size_t row)
{
    return summary->ranks ? summary->ranks[row].group : row;
}

/* The ends of its bar: of the interval, or else the mean alone. */
static double low_end(const Estimate *estimate)
{
    return isfinite(estimate->low) ? estimate->low : estimate->mean;
}

static double high_end(const Estimate *estimate)
{
    return isfinite(estimate->high) ? estimate->high : estimate->mean;
}

static char *label_of(const Summary *summary, size_t group)
{
    return summary->sweep->variables.count ? sweep_group_name(summary->sweep, group)
                                           : memory_strdup("all");
}

static int widest_heading(const Words *headings)
{
    size_t widest = 0;

    for (size_t i = 0; i < headings->count; i++)
        widest = MAX(widest, strlen(headings->items[i]));
    return (int)widest;
}

static Layout lay_out(Summary *summary, size_t column)
{
    Layout layout = {column, is_rate(summary, column), widest_heading(&summary->sweep->columns),
                     HUGE_VAL, -HUGE_VAL};

    for (size_t group = 0; group < sweep_groups(summary->sweep); group++) {
        const Estimate estimate = estimate_of(summary, &layout, group);
        char *label = label_of(summary, group);

        layout.label_columns = MAX(layout.label_columns, grid_text_width(label));
        layout.low = fmin(layout.low, low_end(&estimate));
        layout.high = fmax(layout.high, high_end(&estimate));
        free(label);
    }
    return layout;
}

/* printf() would pad by bytes. */
static void print_label(const Summary *summary, const Layout *layout, size_t group, FILE *out)
{
    char *label = label_of(summary, group);

    fprintf(out, "%s%*s", label, layout->label_columns - grid_text_width(label), "");
    free(label);
}

static void print_table(Summary *summary, const Layout *layout, FILE *out)
{
    text_print_line(out, "%-*s %6s %*s %*s  95%% interval", layout->label_columns,
                    summary->sweep->columns.items[layout->column], "n", NUMBER_COLUMNS, "mean",
                    NUMBER_COLUMNS, "median");
    for (size_t row = 0; row < sweep_groups(summary->sweep); row++) {
        const size_t group = group_in_row(summary, row);
        const Estimate estimate = estimate_of(summary, layout, group);
        const double median = samples_median(
            &summary->samples, series_of(summary, layout->column, group), estimate.count);
        const Phrase interval =
            phrase("%s to %s", number(estimate.low).text, number(estimate.high).text);

        print_label(summary, layout, group, out);
        fprintf(out, " %6zu %*s %*s  %s\n", estimate.count, NUMBER_COLUMNS,
                number(estimate.mean).text, NUMBER_COLUMNS, number(median).text,
                isnan(estimate.low) ? "-" : interval.text);
    }
}

static int place_in_bar(const Layout *layout, int width, double value)
{
    return (int)lround((value - layout->low) / (layout->high - layout->low) * (width - 1));
}

/* "    |----o----|" */
static void draw_bar(const Layout *layout, const Estimate *estimate, int width, char *bar)
{
    const int low = place_in_bar(layout, width, low_end(estimate));
    const int high = place_in_bar(layout, width, high_end(estimate));

    memset(bar, ' ', (size_t)low);
    memset(bar + low, '-', (size_t)(high - low));
    bar[low] = bar[high] = '|';
    bar[place_in_bar(layout, width, estimate->mean)] = 'o';
}

static void print_chart(Summary *summary, const Layout *layout, int width, FILE *out)
{
    const Phrase low = number(layout->low), high = number(layout->high);

    fputc('\n', out);
    for (size_t row = 0; row < sweep_groups(summary->sweep); row++) {
        const size_t group = group_in_row(summary, row);
        const Estimate estimate = estimate_of(summary, layout, group);
        char bar[MOST_BAR + 1] = "";

        if (isfinite(estimate.mean))
            draw_bar(layout, &estimate, width, bar);
        print_label(summary, layout, group, out);
        fprintf(out, "  %s\n", bar);
    }
    fprintf(out, "%*s  %s %*s\n", layout->label_columns, "", low.text,
            width - 1 - (int)strlen(low.text), high.text);
}

static void print_counts(const Summary *summary, FILE *out)
{
    const Sweep *sweep = summary->sweep;
    const size_t all = (size_t)sweep_cases(sweep);

    if (summary->cases < all)
        fprintf(out, "interrupted after %zu of ", summary->cases);
    fprintf(out, "%zu case%s", all, all == 1 ? "" : "s");
    if (summary->failed > 0)
        fprintf(out, ": %zu failed%s", summary->failed,
                sweep->columns.count > 0 ? ", and the figures leave them out" : "");
    fputc('\n', out);
}

void summary_print(Summary *summary, int chart_columns, FILE *out)
{
    const Sweep *sweep = summary->sweep;

    print_counts(summary, out);
    summary->samples.wanted = summary->cases / sweep_groups(sweep);
    if (summary->samples.wanted == 0)
        return;
    for (size_t column = 0; column < sweep->columns.count; column++) {
        if (sweep->columns.items[column] == sweep->sort)
            rank_groups(summary, column);
    }
    for (size_t column = 0; column < sweep->columns.count && !summary->samples.cause; column++) {
        const Layout layout = lay_out(summary, column);
        const int width = MIN(MOST_BAR, chart_columns - layout.label_columns - 3);
        const double span = layout.high - layout.low;

        if (span < 0)
            continue;
        fputc('\n', out);
        print_table(summary, &layout, out);
        if (width >= LEAST_BAR && span > 0 && isfinite(span) && sweep_groups(sweep) <= MOST_BARS)
            print_chart(summary, &layout, width, out);
    }
}
