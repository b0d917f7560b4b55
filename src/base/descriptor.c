/* Closed and non-blocking descriptors, and pseudo-terminals. */
#include "base/descriptor.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/compat.h"

void descriptors_reserve(void)
{
    int fd;

    do
        fd = compat_open_inert();
    while (fd >= 0 && fd <= STDERR_FILENO);
    close(fd);
}

bool descriptor_await(FILE *stream)
{
    if (!ferror(stream) || errno != EAGAIN ||
        poll(&(struct pollfd){.fd = fileno(stream), .events = POLLIN}, 1, -1) <= 0)
        return false;
    clearerr(stream);
    return true;
}

bool descriptor_block(int fd)
{
    const int flags = fcntl(fd, F_GETFL);

    return flags >= 0 && flags & O_NONBLOCK && fcntl(fd, F_SETFL, flags & ~O_NONBLOCK) == 0;
}

void descriptor_unblock(int fd)
{
    fcntl(fd, F_SETFL, fcntl(fd, F_GETFL) | O_NONBLOCK);
}

bool descriptor_lock(int fd, int operation)
{
    while (flock(fd, operation) != 0) {
        if (errno != EINTR)
            return errno != EWOULDBLOCK;
    }
    return true;
}

bool descriptor_open_pty(int *master, int *slave)
{
    *master = posix_openpt(O_RDWR | O_NOCTTY);
    if (*master < 0)
        return false;

    const char *name = grantpt(*master) == 0 && unlockpt(*master) == 0 ? ptsname(*master) : NULL;

    *slave = name ? open(name, O_RDWR | O_NOCTTY) : -1;
    if (*slave < 0)
        close(*master);
    return *slave >= 0;
}
