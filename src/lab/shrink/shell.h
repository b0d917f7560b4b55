/* Running a user's command from a task. */
#pragma once

#include "base/pool.h"
#include "base/text.h"

enum { SHELL_MAX_OUTPUT = 64 << 20 };

typedef enum {
    SHELL_SUCCEEDED,
    SHELL_FAILED,
    SHELL_CRASHED,
    SHELL_OVERDUE,
    SHELL_FLOODED,
    SHELL_NOT_RUN, /* sh could not find it, or could not run it */
    SHELL_ENDS,
} ShellEnd;

typedef struct {
    ShellEnd end;
    int code;    /* its status; or the signal of a crash */
    Phrase said; /* the start of the last line that it printed */
} ShellResult;

/*
 * Has sh run `command` with `path` as its last word, and with no input. It is stopped if the task
 * is overdue or interrupted, or if it floods its output. Nothing that it started is left running.
 */
bool shell_run(const char *command, const char *path, const Task *task, ShellResult *result,
               SimError *error);

/* "exits with status 3" */
Phrase shell_phrase(const ShellResult *result);

/* Sets the error "the command exits with status 3REMARK; it said: ...". */
bool shell_explain(const ShellResult *result, const char *remark, SimError *error);
