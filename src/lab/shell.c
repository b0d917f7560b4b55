/* Running a user's command in a process group of its own. */
#include "lab/shell.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"

extern char **environ; /* NOLINT(readability-redundant-declaration): POSIX has it in no header */

/* Returns 0, or the cause of its failure. */
static int spawn(const char **arguments, pid_t *child)
{
    posix_spawn_file_actions_t streams;
    posix_spawnattr_t attributes;
    sigset_t ignored_here;

    posix_spawn_file_actions_init(&streams);
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        posix_spawn_file_actions_addopen(&streams, fd, "/dev/null", O_RDWR, 0);
    sigemptyset(&ignored_here);
    sigaddset(&ignored_here, SIGPIPE);
    sigaddset(&ignored_here, SIGXFSZ);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &ignored_here);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

    const int cause =
        posix_spawn(child, "/bin/sh", &streams, &attributes, (char **)arguments, environ);

    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&streams);
    return cause;
}

/* The pool wakes a stopped task again and again. The first time, the command may clean up. */
static int await(pid_t child, const Task *task, int *status)
{
    bool asked = false;

    while (waitpid(child, status, 0) < 0) {
        if (errno != EINTR)
            return errno;
        if (task->stop > TASK_UNWANTED) {
            kill(-child, asked ? SIGKILL : SIGTERM);
            asked = true;
        }
    }
    if (asked)
        kill(-child, SIGKILL);
    return 0;
}

bool shell_run(const char *command, const char *path, const Task *task, int *status,
               SimError *error)
{
    char *script = memory_format("%s \"$1\"", command);
    pid_t child;
    int cause = spawn((const char *[]){"sh", "-c", script, "sh", path, NULL}, &child);

    free(script);
    if (cause == 0)
        cause = await(child, task, status);
    return cause == 0 || error_set(error, "the command cannot be run: %s", strerror(cause));
}
