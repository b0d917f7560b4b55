/* Descriptors that came from another program. */
#include "base/descriptor.h"

#include <fcntl.h>

bool descriptor_block(int fd)
{
    const int flags = fcntl(fd, F_GETFL);

    return flags >= 0 && flags & O_NONBLOCK && fcntl(fd, F_SETFL, flags & ~O_NONBLOCK) == 0;
}

void descriptor_unblock(int fd)
{
    fcntl(fd, F_SETFL, fcntl(fd, F_GETFL) | O_NONBLOCK);
}
