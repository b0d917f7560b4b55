/* A list of the temporary files, which a signal handler on any thread can walk. */
#include "base/temp_file.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

#include "base/memory.h"

static TempFile *temp_files;

/* A handler can't take a mutex. The holder blocks signals, so it never waits for itself. */
static atomic_flag held = ATOMIC_FLAG_INIT;

void temp_files_hold(sigset_t *usual)
{
    sigset_t all;

    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, usual);
    while (atomic_flag_test_and_set(&held))
        poll(NULL, 0, 1);
}

void temp_files_release(const sigset_t *usual)
{
    const int cause = errno;

    atomic_flag_clear(&held);
    pthread_sigmask(SIG_SETMASK, usual, NULL);
    errno = cause;
}

TempFile *temp_file_create(const char *stem, const char *extension, mode_t mode)
{
    TempFile *temp = memory_zeroed(sizeof *temp);
    uint32_t tag = 0;
    sigset_t usual;

    /* Not mkstemp(), which would keep the mode from the umask. */
    getentropy(&tag, sizeof tag);
    snprintf(temp->path, sizeof temp->path, "%s.%08x.%s", stem, tag, extension);
    temp_files_hold(&usual);
    temp->fd = open(temp->path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    temp->next = temp_files;
    if (temp->fd >= 0)
        temp_files = temp;
    temp_files_release(&usual);
    if (temp->fd >= 0)
        return temp;

    const int cause = errno;

    free(temp);
    errno = cause;
    return NULL;
}

TempFile *temp_file_private(const char *extension, SimError *error)
{
    const char *given = getenv("TMPDIR"), *folder = given && *given ? given : "/tmp";
    char stem[PATH_MAX];

    snprintf(stem, sizeof stem, "%s/crimson", folder);

    TempFile *temp = temp_file_create(stem, extension, 0600);

    if (!temp)
        error_set(error, "no temporary file can be made in %s: %s", folder, strerror(errno));
    return temp;
}

void temp_file_remove(TempFile *temp)
{
    sigset_t usual;

    if (!temp)
        return;
    temp_files_hold(&usual);
    unlink(temp->path);
    for (TempFile **link = &temp_files; *link; link = &(*link)->next) {
        if (*link == temp) {
            *link = temp->next;
            break;
        }
    }
    temp_files_release(&usual);
    free(temp);
}

static void unlink_all(void)
{
    for (const TempFile *temp = temp_files; temp; temp = temp->next)
        unlink(temp->path);
}

void temp_files_abandon(void)
{
    temp_files_hold(NULL);
    unlink_all();
}

/* What is left of exit() may wait on a pipe, so signals must still end it. */
void temp_files_clear(void)
{
    sigset_t usual;

    temp_files_hold(&usual);
    unlink_all();
    temp_files_release(&usual);
}
