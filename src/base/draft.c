/* A list of the drafts, which a signal handler on any thread can walk. */
#include "base/draft.h"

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
#include "sim/array.h"

static Draft *drafts;

/* A handler can't take a mutex. The holder blocks signals, so it never waits for itself. */
static atomic_flag held = ATOMIC_FLAG_INIT;

void drafts_hold(sigset_t *usual)
{
    sigset_t all;

    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, usual);
    while (atomic_flag_test_and_set(&held))
        poll(NULL, 0, 1);
}

void drafts_release(const sigset_t *usual)
{
    const int cause = errno;

    atomic_flag_clear(&held);
    pthread_sigmask(SIG_SETMASK, usual, NULL);
    errno = cause;
}

Draft *draft_create(const char *stem, const char *extension, mode_t mode)
{
    Draft *draft = memory_zeroed(sizeof *draft);
    uint32_t tag = 0;
    sigset_t usual;

    /* Not mkstemp(), which would keep the mode from the umask. */
    getentropy(&tag, sizeof tag);
    snprintf(draft->path, sizeof draft->path, "%s.%08x.%s", stem, tag, extension);
    drafts_hold(&usual);
    draft->fd = open(draft->path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    draft->next = drafts;
    if (draft->fd >= 0)
        drafts = draft;
    drafts_release(&usual);
    if (draft->fd >= 0)
        return draft;

    const int cause = errno;

    free(draft);
    errno = cause;
    return NULL;
}

Draft *draft_temporary(const char *extension, SimError *error)
{
    const char *given = getenv("TMPDIR"), *folder = given && *given ? given : "/tmp";
    char stem[PATH_MAX];

    snprintf(stem, sizeof stem, "%s/crimson", folder);

    Draft *draft = draft_create(stem, extension, 0600);

    if (!draft)
        error_set(error, "no temporary file can be made in %s: %s", folder, strerror(errno));
    return draft;
}

void draft_remove(Draft *draft)
{
    sigset_t usual;

    if (!draft)
        return;
    drafts_hold(&usual);
    unlink(draft->path);
    for (Draft **link = &drafts; *link; link = &(*link)->next) {
        if (*link == draft) {
            *link = draft->next;
            break;
        }
    }
    drafts_release(&usual);
    free(draft);
}

static void unlink_all(void)
{
    for (const Draft *draft = drafts; draft; draft = draft->next)
        unlink(draft->path);
}

static void end_by_signal(int number)
{
    sigset_t only;

    drafts_hold(NULL); /* for good, so that no other thread makes one more */
    unlink_all();
    signal(number, SIG_DFL);
    sigemptyset(&only);
    sigaddset(&only, number);
    pthread_sigmask(SIG_UNBLOCK, &only, NULL);
    raise(number);
    _exit(128 + number); /* the first process of a container is spared its own signals */
}

/* What is left of exit() may wait on a pipe, so signals must still end it. */
static void end_by_exit(void)
{
    sigset_t usual;

    drafts_hold(&usual);
    unlink_all();
    drafts_release(&usual);
}

void drafts_guard(void)
{
    static const int endings[] = {SIGINT,  SIGTERM, SIGHUP,  SIGQUIT, SIGUSR1,
                                  SIGUSR2, SIGALRM, SIGXCPU, SIGPROF};

    for (int i = 0; i < COUNT_OF(endings); i++) {
        struct sigaction before;

        /* nohup, and a shell's &, leave some ignored. */
        if (sigaction(endings[i], NULL, &before) == 0 && before.sa_handler == SIG_DFL)
            sigaction(endings[i], &(struct sigaction){.sa_handler = end_by_signal}, NULL);
    }
    atexit(end_by_exit);
}
