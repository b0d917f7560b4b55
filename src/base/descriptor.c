/* Blocking descriptors, and pseudo-terminals. */
#include "base/descriptor.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

bool descriptor_block(int fd)
{
    const int flags = fcntl(fd, F_GETFL);

    return flags >= 0 && flags & O_NONBLOCK && fcntl(fd, F_SETFL, flags & ~O_NONBLOCK) == 0;
}

void descriptor_unblock(int fd)
{
    fcntl(fd, F_SETFL, fcntl(fd, F_GETFL) | O_NONBLOCK);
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
