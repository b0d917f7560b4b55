/* Descriptors: those that another program left in any state, and pseudo-terminals. */
#pragma once

#include <stdbool.h>

/*
 * Makes a descriptor wait, as stdio needs. Its other holders see the change, so if this returns
 * true, give it back with descriptor_unblock().
 */
bool descriptor_block(int fd);
void descriptor_unblock(int fd);

/* Opens both ends of a new pseudo-terminal, or neither, with errno set. */
bool descriptor_open_pty(int *master, int *slave);
