/* What is to be kept while a run shrinks, and whether a candidate still shows it. */
#pragma once

#include "capture/save.h"
#include "lab/shrink/shell.h"

typedef struct {
    const char *until;   /* an expression that is true at the last tick; or else */
    const char *command; /* one for the shell, which is given the capture's name */
    unsigned ends;       /* a bit for each ShellEnd of it that shows the fault */

    Recipe recipe; /* by which a candidate is written */
    bool zipped;
    bool (*tamper)(const char *path, SimError *error); /* before the command sees it; or NULL */
} Fault;

typedef enum {
    FAULT_ABSENT,
    FAULT_SHOWN,
    FAULT_UNTESTED, /* something went wrong that is no matter of this candidate's */
} Finding;

typedef struct {
    SimError why;                       /* for any finding but FAULT_SHOWN */
    ShellResult result;                 /* of a command */
    int32_t known_ticks, unknown_ticks; /* where an expression had a value, and had none */
    SimError first_unknown;
} Evidence;

/* Whether the expression, if there is one, can be parsed. */
bool fault_check(const Fault *fault, SimError *error);

/*
 * Any thread may ask. With an expression, it ends the candidate at the first tick where that holds.
 */
Finding fault_judge(const Fault *fault, Timeline *candidate, const Task *task, Evidence *evidence);

/* Why an expression is false at a run's last tick, as a failed `assert` would say. */
void fault_explain(const char *text, const Timeline *timeline, SimError *explanation);

bool fault_write(const Fault *fault, const Timeline *candidate, const char *path, SimError *error);
