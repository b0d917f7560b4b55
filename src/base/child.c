/* posix_spawn(), with what this program has done to its signals undone. */
#include "base/child.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <unistd.h>

extern char **environ; /* NOLINT(readability-redundant-declaration): only glibc declares it */

bool child_pipe(int ends[2])
{
    return pipe(ends) == 0 && fcntl(ends[READ_END], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[WRITE_END], F_SETFD, FD_CLOEXEC) == 0;
}

int child_start(const char *const *arguments, const int given[3], pid_t *child)
{
    posix_spawn_file_actions_t streams;
    posix_spawnattr_t attributes;
    sigset_t none, ignored_here;

    posix_spawn_file_actions_init(&streams);
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++) {
        if (given[fd] == CHILD_NO_STREAM)
            posix_spawn_file_actions_addopen(&streams, fd, "/dev/null", O_RDWR, 0);
        else
            posix_spawn_file_actions_adddup2(&streams, given[fd], fd);
    }
    sigemptyset(&none);
    sigemptyset(&ignored_here);
    sigaddset(&ignored_here, SIGPIPE);
    sigaddset(&ignored_here, SIGXFSZ);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &ignored_here);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK |
                                              POSIX_SPAWN_SETSIGDEF);

    const int cause =
        posix_spawn(child, arguments[0], &streams, &attributes, (char **)arguments, environ);

    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&streams);
    return cause;
}
