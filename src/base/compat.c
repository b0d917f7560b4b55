/* The only file of the program that asks what system it is on. */
#include "base/compat.h"

#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <math.h>
#include <sched.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <unistd.h>

#include "sim/array.h"

int compat_processors(void)
{
#if HAVE_DECL_SCHED_GETAFFINITY
    cpu_set_t usable;

    if (sched_getaffinity(0, sizeof usable, &usable) == 0)
        return CPU_COUNT(&usable);
#endif
    const long online = sysconf(_SC_NPROCESSORS_ONLN);

    return online > 1 ? (int)online : 1;
}

double compat_processor_seconds(pid_t process)
{
#if HAVE_DECL_CLOCK_GETCPUCLOCKID
    struct timespec used;
    clockid_t clock;

    if (clock_getcpuclockid(process, &clock) == 0 && clock_gettime(clock, &used) == 0)
        return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
#endif
    (void)process;
    return (double)NAN;
}

void compat_use_utf8(void)
{
    static const char *const names[] = {"C.UTF-8", "en_US.UTF-8" /* macOS */};

    for (int i = 0; i < COUNT_OF(names) && !setlocale(LC_CTYPE, names[i]); i++)
        continue;
}

bool compat_peer_uid(int socket, uid_t *uid)
{
#if HAVE_DECL_GETPEEREID
    return getpeereid(socket, uid, &(gid_t){0}) == 0;
#else
    struct ucred peer;

    if (getsockopt(socket, SOL_SOCKET, SO_PEERCRED, &peer, &(socklen_t){sizeof peer}) != 0)
        return false;
    *uid = peer.uid;
    return true;
#endif
}

#if HAVE_DECL_PPOLL
int compat_poll(struct pollfd *watches, size_t count, const struct timespec *timeout,
                const sigset_t *mask)
{
    return ppoll(watches, (nfds_t)count, timeout, mask);
}
#else
/* A hang-up shows as ready to read or write. */
int compat_poll(struct pollfd *watches, size_t count, const struct timespec *timeout,
                const sigset_t *mask)
{
    fd_set readers, writers;
    int end = 0;

    FD_ZERO(&readers);
    FD_ZERO(&writers);
    for (struct pollfd *watch = watches; watch < watches + count; watch++) {
        watch->revents = 0;
        if (watch->fd >= FD_SETSIZE) {
            errno = EINVAL;
            return -1;
        }
        if (watch->fd >= 0 && watch->events & POLLIN)
            FD_SET(watch->fd, &readers);
        if (watch->fd >= 0 && watch->events & POLLOUT)
            FD_SET(watch->fd, &writers);
        end = watch->fd < end ? end : watch->fd + 1;
    }

    const int ready = pselect(end, &readers, &writers, NULL, timeout, mask);

    for (struct pollfd *watch = watches; ready > 0 && watch < watches + count; watch++) {
        if (watch->fd >= 0 && FD_ISSET(watch->fd, &readers))
            watch->revents |= watch->events & POLLIN;
        if (watch->fd >= 0 && FD_ISSET(watch->fd, &writers))
            watch->revents |= watch->events & POLLOUT;
    }
    return ready;
}
#endif

FILE *compat_open_scratch(void)
{
#if HAVE_DECL_MEMFD_CREATE
    return fdopen(memfd_create("scratch", MFD_CLOEXEC), "w+");
#else
    return tmpfile();
#endif
}

/* Not /dev/null, which opened again as /dev/stdin would pass for an empty script. */
int compat_open_inert(void)
{
#ifdef O_PATH
    return open("/", O_PATH | O_CLOEXEC);
#else
    return open("/", O_RDONLY | O_CLOEXEC);
#endif
}

#if HAVE_DECL_FOPENCOOKIE
FILE *compat_open_writer(CompatWriter *write, void *context)
{
    return fopencookie(context, "w", (cookie_io_functions_t){.write = write});
}
#else
typedef struct {
    CompatWriter *write;
    void *context;
} Writer;

static int writer_write(void *cookie, const char *bytes, int size)
{
    const Writer *writer = cookie;

    return writer->write(writer->context, bytes, (size_t)size) == size ? size : -1;
}

static int writer_close(void *cookie)
{
    free(cookie);
    return 0;
}

FILE *compat_open_writer(CompatWriter *write, void *context)
{
    Writer *writer = malloc(sizeof *writer);
    FILE *stream = writer ? funopen(writer, NULL, writer_write, NULL, writer_close) : NULL;

    if (stream)
        *writer = (Writer){write, context};
    else
        free(writer);
    return stream;
}
#endif
