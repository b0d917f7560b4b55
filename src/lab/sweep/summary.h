/* What a sweep's rows come to: for each column and group, the mean, the median and an interval. */
#pragma once

#include "lab/sweep/samples.h"
#include "lab/sweep/sweep.h"

typedef struct {
    const Sweep *sweep;
    Samples samples;
    size_t cases, failed;
    struct Rank *ranks; /* the groups in the order of the sweep's `sort`; or NULL */
} Summary;

bool summary_open(Summary *summary, const Sweep *sweep, SimError *error);

/* Takes each row in turn. A failed case is only counted, and an id has no mean. */
void summary_add(Summary *summary, const SweepRow *row);

/* Of the seeds whose every case was added; with a chart, if that may be wider than 0 columns. */
void summary_print(Summary *summary, int chart_columns, FILE *out);

/* Fails if what was printed can't be trusted. */
bool summary_close(Summary *summary, SimError *error);
