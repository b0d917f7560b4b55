/* Gathering what one poll is to wait for. */
#include "base/wait.h"

#include <stdlib.h>

void wait_begin(Wait *wait, int64_t deadline)
{
    wait->watches.count = 0;
    wait->deadline = deadline;
}

void wait_free(Wait *wait)
{
    free(wait->watches.items);
}

void wait_for(Wait *wait, int fd, short events)
{
    LIST_PUSH(&wait->watches, (struct pollfd){.fd = fd, .events = events});
}

void wait_until(Wait *wait, int64_t deadline)
{
    wait->deadline = clock_sooner(wait->deadline, deadline);
}

void wait_sleep(Wait *wait)
{
    const int64_t left_ms = (wait->deadline - clock_now() + 999) / 1000;
    const int timeout = wait->deadline < 0 ? -1 : left_ms > 0 ? (int)left_ms : 0;

    poll(wait->watches.items, (nfds_t)wait->watches.count, timeout);
}

int wait_result(const Wait *wait, int fd)
{
    int result = 0;

    for (size_t i = 0; i < wait->watches.count; i++)
        result |= wait->watches.items[i].fd == fd ? wait->watches.items[i].revents : 0;
    return result;
}
