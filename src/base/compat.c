/* The only file of the program that asks what system it is on. */
#include "base/compat.h"

#include <locale.h>
#include <sched.h>
#include <stdlib.h>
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
