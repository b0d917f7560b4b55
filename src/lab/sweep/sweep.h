/*
 * One script over many seeds and values. A group is one choice of the values, and a case is a seed
 * in a group. Cases are numbered by seed, then by group; the last variable changes fastest.
 */
#pragma once

#include "base/pool.h"
#include "lab/sweep/axis.h"
#include "lab/trial.h"

typedef struct {
    Start start;
    Axis seeds;
    LIST(Axis) variables;
    LIST(ScriptSource) sources;
    Words columns;    /* an expression each */
    const char *sort; /* the one whose means order the summary, or NULL */
    const char *keep; /* the folder for failed cases, or NULL */
    bool verbose;     /* what a script prints is among its messages */
    int32_t seconds;  /* the pool's limit */
    SettingsMaker *make_settings;
} Sweep;

typedef struct {
    Status status;
    Values cells;   /* one for each column: VALUE_NOTHING where there is no value */
    char *messages; /* lines for standard error */
} SweepRow;

/* Takes "NAME=VALUE,...". */
bool sweep_vary(Sweep *sweep, const char *text, SimError *error);

/* Points `sort` at the column that it names, whatever its blanks and letter case. */
bool sweep_settle_sort(Sweep *sweep, SimError *error);

/* For both, more than SWEEP_MAX_CASES stands for any number that is too many. */
size_t sweep_groups(const Sweep *sweep);
uint64_t sweep_cases(const Sweep *sweep);

/* "w=shotgun n=2", made plain. The caller frees it. */
char *sweep_group_name(const Sweep *sweep, size_t group);

/* Runs the case with the task's index. */
SweepRow sweep_run_case(const Sweep *sweep, Task *task);
void sweep_row_free(SweepRow *row);

/* As CSV. */
void sweep_print_header(const Sweep *sweep, FILE *out);
void sweep_print_row(const Sweep *sweep, size_t index, const SweepRow *row, FILE *out);

/* Each line after the name of its case. */
void sweep_print_messages(const Sweep *sweep, size_t index, const SweepRow *row, FILE *out);

void sweep_free(Sweep *sweep);
