/* Descriptors that came from another program, in whatever state it left them. */
#pragma once

#include <stdbool.h>

/*
 * Makes a descriptor wait, as stdio needs. Its other holders see the change, so if this returns
 * true, give it back with descriptor_unblock().
 */
bool descriptor_block(int fd);
void descriptor_unblock(int fd);
