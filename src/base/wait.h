/* What one poll is to wait for. Each party adds its own descriptors and deadlines before it. */
#pragma once

#include <poll.h>

#include "base/clock.h"
#include "base/memory.h"

/* All zero is ready for wait_begin(). */
typedef struct {
    LIST(struct pollfd) watches;
    int64_t deadline;
} Wait;

void wait_begin(Wait *wait, int64_t deadline);
void wait_free(Wait *wait);

void wait_for(Wait *wait, int fd, short events);
void wait_until(Wait *wait, int64_t deadline);

/* The poll, for a program with no terminal. A signal ends it early. */
void wait_sleep(Wait *wait);

/* After the poll: what happened to a descriptor, as poll()'s `revents`. */
int wait_result(const Wait *wait, int fd);
