/* Running a user's command from a task. */
#pragma once

#include "base/pool.h"
#include "sim/error.h"

/*
 * Has sh run `command` with `path` as its last word, and with no input or output, and gives its
 * status as waitpid() does. If the task is overdue or interrupted, all that it started is ended.
 */
bool shell_run(const char *command, const char *path, const Task *task, int *status,
               SimError *error);
