/* What POSIX lacks, and each Unix spells in its own way. configure probes for them. */
#pragma once

#include <stdbool.h>
#include <stdio.h>
#include <sys/types.h>

/* How many processors this process may use: at least 1. */
int compat_processors(void);

/* Sets LC_CTYPE to a UTF-8 locale, under whatever name the system has one. */
void compat_use_utf8(void);

/* The user at the other end of a connected Unix socket. */
bool compat_peer_uid(int socket, uid_t *uid);

/* Takes all `size` bytes and returns `size`, or fails and returns 0. */
typedef ssize_t CompatWriter(void *context, const char *bytes, size_t size);

/* A stream whose output goes to `write`, until fclose(). NULL on failure, with errno set. */
FILE *compat_open_writer(CompatWriter *write, void *context);
