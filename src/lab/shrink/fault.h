/* What is to be kept while a run shrinks, and whether a candidate still shows it. */
#pragma once

#include "base/pool.h"
#include "capture/capture.h"

typedef struct {
    const char *until;   /* an expression that is true at the last tick; or else */
    const char *command; /* one for the shell, which exits 0 when given the capture's name */

    /* How a candidate is written: with a full checkpoint so often, or 0; or else as a cut. */
    int32_t full_every;
    bool zipped;
    const Capture *source; /* to cut, or NULL */
    const char *source_path;
} Fault;

typedef enum {
    FAULT_ABSENT,
    FAULT_SHOWN,
    FAULT_UNTESTED, /* something went wrong that is no matter of this candidate's */
} Finding;

/* Whether the expression, if there is one, can be parsed. */
bool fault_check(const Fault *fault, SimError *error);

/*
 * Any thread may ask. With an expression, it ends the candidate at the first tick where that holds.
 * `why` explains any finding but FAULT_SHOWN.
 */
Finding fault_judge(const Fault *fault, Timeline *candidate, const Task *task, SimError *why);

bool fault_write(const Fault *fault, const Timeline *candidate, const char *path, SimError *error);
