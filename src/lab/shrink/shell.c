/* Running a user's command in a process group of its own. */
#include "lab/shrink/shell.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/child.h"
#include "base/clock.h"
#include "base/memory.h"

enum { GLANCE_MS = 20, CLEAN_UP_US = 50000, TAIL_BYTES = 1024 };
enum { CANNOT_RUN = 126, NOT_FOUND = 127, KILLED = 128, LAST_SIGNAL = 64 };

typedef struct {
    pid_t pid;
    int output; /* the pipe from it, or -1 once that has closed */
    size_t printed;
    size_t column; /* in the line that it is printing */
    Phrase said;
} Child;

/* A flood comes too fast to be read through. */
static void note_last_line(Child *child, const char *bytes, size_t size)
{
    for (size_t i = size > TAIL_BYTES ? size - TAIL_BYTES : 0; i < size; i++) {
        if (bytes[i] == '\n' || bytes[i] == '\r') {
            child->column = 0;
        } else if (child->column + 1 < sizeof child->said.text) {
            child->said.text[child->column++] = bytes[i];
            child->said.text[child->column] = '\0';
        }
    }
}

/* Returns whether any came in that time. */
static bool take_output(Child *child, int wait_ms)
{
    char bytes[1 << 16];

    if (poll(&(struct pollfd){child->output, .events = POLLIN}, 1, wait_ms) <= 0)
        return false;

    const ssize_t size = read(child->output, bytes, sizeof bytes);

    if (size <= 0) {
        close(child->output);
        child->output = -1;
        return false;
    }
    child->printed += (size_t)size;
    note_last_line(child, bytes, (size_t)size);
    return true;
}

/* It is left unreaped, so that its group's number can't yet be another's. */
static bool has_ended(const Child *child)
{
    const int hurry = child->output >= 0 ? WNOHANG : 0;
    siginfo_t info = {0};

    if (waitid(P_PID, (id_t)child->pid, &info, WEXITED | WNOWAIT | hurry) != 0)
        return errno != EINTR;
    return info.si_pid != 0;
}

static bool floods(const Child *child)
{
    return child->printed > SHELL_MAX_OUTPUT;
}

/* The pool wakes a stopped task again and again. At first, the command may clean up. */
static int await(Child *child, const Task *task)
{
    int64_t asked_at = CLOCK_NEVER;
    int status = 0;

    while (!floods(child) && !has_ended(child)) {
        if (task->stop > TASK_UNWANTED && asked_at == CLOCK_NEVER) {
            kill(-child->pid, SIGTERM);
            asked_at = clock_now();
        } else if (asked_at != CLOCK_NEVER && clock_now() - asked_at > CLEAN_UP_US) {
            break;
        }
        if (child->output >= 0)
            take_output(child, GLANCE_MS);
    }
    kill(-child->pid, SIGKILL);
    while (child->output >= 0 && !floods(child) && take_output(child, 0))
        continue;
    while (waitpid(child->pid, &status, 0) < 0 && errno == EINTR)
        continue;
    return status;
}

/* A signal that ends a program under sh becomes sh's status, with 128 added. */
static ShellResult result_of(const Child *child, const Task *task, int status)
{
    const int code = WIFSIGNALED(status) ? KILLED + WTERMSIG(status) : WEXITSTATUS(status);

    if (floods(child))
        return (ShellResult){.end = SHELL_FLOODED};
    if (task->stop == TASK_OVERDUE)
        return (ShellResult){SHELL_OVERDUE, .said = child->said};
    if (code > KILLED && code <= KILLED + LAST_SIGNAL)
        return (ShellResult){SHELL_CRASHED, code - KILLED, child->said};
    if (code == CANNOT_RUN || code == NOT_FOUND)
        return (ShellResult){SHELL_NOT_RUN, code, child->said};
    return (ShellResult){code == 0 ? SHELL_SUCCEEDED : SHELL_FAILED, code, child->said};
}

bool shell_run(const char *command, const char *path, const Task *task, ShellResult *result,
               SimError *error)
{
    int ends[2];

    if (!child_pipe(ends))
        return error_set(error, "the command cannot be run: %s", strerror(errno));

    Child child = {.output = ends[0]};
    char *script = memory_format("%s \"$1\"", command);
    const int cause = child_start((const char *[]){"/bin/sh", "-c", script, "sh", path, NULL},
                                  (int[]){CHILD_NO_STREAM, ends[1], ends[1]}, &child.pid);

    free(script);
    close(ends[1]);
    if (cause == 0) {
        const int status = await(&child, task);

        *result = result_of(&child, task, status);
    }
    if (child.output >= 0)
        close(child.output);
    return cause == 0 || error_set(error, "the command cannot be run: %s", strerror(cause));
}

Phrase shell_phrase(const ShellResult *result)
{
    switch (result->end) {
    case SHELL_CRASHED:
        return phrase("was ended by signal %d", result->code);
    case SHELL_OVERDUE:
        return phrase("ran out of time (see --timeout)");
    case SHELL_FLOODED:
        return phrase("was stopped for flooding its output with more than %d MiB",
                      SHELL_MAX_OUTPUT >> 20);
    case SHELL_NOT_RUN:
        return phrase("%s (status %d)",
                      result->code == NOT_FOUND ? "was not found" : "could not be run",
                      result->code);
    default:
        return phrase("exits with status %d", result->code);
    }
}

bool shell_explain(const ShellResult *result, const char *remark, SimError *error)
{
    return error_set(error, "the command %s%s%s%s", shell_phrase(result).text, remark,
                     *result->said.text ? "; it said: " : "", result->said.text);
}
