/* A sweep's statistics, as a table and a chart for each column. */
#include "lab/sweep/summary.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "render/grid.h"

enum { FIGURES = 6, NUMBER_COLUMNS = 10, LEAST_BAR = 24, MOST_BAR = 50, MOST_BARS = 40 };

/* What all the groups of a column have between them. */
typedef struct {
    size_t column;
    int label_columns;
    double low, high; /* of the intervals; low > high if there is no number at all */
} Layout;

bool summary_open(Summary *summary, const Sweep *sweep, SimError *error)
{
    *summary = (Summary){.sweep = sweep};
    return samples_open(&summary->samples, sweep->seeds.count, error);
}

bool summary_close(Summary *summary, SimError *error)
{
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

static Estimate estimate_of(Summary *summary, const Layout *layout, size_t group)
{
    return samples_estimate(&summary->samples, series_of(summary, layout->column, group));
}

static double reach(const Estimate *estimate)
{
    return isfinite(estimate->margin) ? estimate->margin : 0;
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
    Layout layout = {column, widest_heading(&summary->sweep->columns), HUGE_VAL, -HUGE_VAL};

    for (size_t group = 0; group < sweep_groups(summary->sweep); group++) {
        const Estimate estimate = estimate_of(summary, &layout, group);
        char *label = label_of(summary, group);

        layout.label_columns = MAX(layout.label_columns, grid_text_width(label));
        layout.low = fmin(layout.low, estimate.mean - reach(&estimate));
        layout.high = fmax(layout.high, estimate.mean + reach(&estimate));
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
    for (size_t group = 0; group < sweep_groups(summary->sweep); group++) {
        const Estimate estimate = estimate_of(summary, layout, group);
        const double median = samples_median(
            &summary->samples, series_of(summary, layout->column, group), estimate.count);
        const Phrase interval = phrase("%s to %s", number(estimate.mean - estimate.margin).text,
                                       number(estimate.mean + estimate.margin).text);

        print_label(summary, layout, group, out);
        fprintf(out, " %6zu %*s %*s  %s\n", estimate.count, NUMBER_COLUMNS,
                number(estimate.mean).text, NUMBER_COLUMNS, number(median).text,
                estimate.count > 1 ? interval.text : "-");
    }
}

static int place_in_bar(const Layout *layout, int width, double value)
{
    return (int)lround((value - layout->low) / (layout->high - layout->low) * (width - 1));
}

/* "    |----o----|" */
static void draw_bar(const Layout *layout, const Estimate *estimate, int width, char *bar)
{
    const int low = place_in_bar(layout, width, estimate->mean - reach(estimate));
    const int high = place_in_bar(layout, width, estimate->mean + reach(estimate));

    memset(bar, ' ', (size_t)low);
    memset(bar + low, '-', (size_t)(high - low));
    bar[low] = bar[high] = '|';
    bar[place_in_bar(layout, width, estimate->mean)] = 'o';
}

static void print_chart(Summary *summary, const Layout *layout, int width, FILE *out)
{
    const Phrase low = number(layout->low), high = number(layout->high);

    fputc('\n', out);
    for (size_t group = 0; group < sweep_groups(summary->sweep); group++) {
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
