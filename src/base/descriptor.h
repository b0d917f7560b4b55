/* Descriptors: those that another program left in any state, and pseudo-terminals. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

/*
 * Fills the place of each standard stream that is closed, so that no file is opened in it and gets
 * the output. Reading or writing there still fails.
 */
void descriptors_reserve(void);

/*
 * After a short read: if a non-blocking stream had only run dry, waits for more and returns true.
 */
bool descriptor_await(FILE *stream);

/*
 * Makes a descriptor wait, as stdio needs. Its other holders see the change, so if this returns
 * true, give it back with descriptor_unblock().
 */
bool descriptor_block(int fd);
void descriptor_unblock(int fd);

/*
 * flock(), which fails only if another holds the lock. Where the file system has no locks, as on
 * some NFS mounts, nobody does.
 */
bool descriptor_lock(int fd, int operation);

/* Opens both ends of a new pseudo-terminal, or neither, with errno set. */
bool descriptor_open_pty(int *master, int *slave);
