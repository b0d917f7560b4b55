/* What POSIX lacks, and each Unix spells in its own way. configure probes for them. */
#pragma once

#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <sys/types.h>
#include <time.h>

/* How many processors this process may use: at least 1. */
int compat_processors(void);

/* The processor time that a running process has used, in seconds. NAN if there is no telling. */
double compat_processor_seconds(pid_t process);

/* Sets LC_CTYPE to a UTF-8 locale, under whatever name the system has one. */
void compat_use_utf8(void);

/* The user at the other end of a connected Unix socket. */
bool compat_peer_uid(int socket, uid_t *uid);

/* poll() under a signal mask, as ppoll(). A NULL `timeout` waits for ever. */
int compat_poll(struct pollfd *watches, size_t count, const struct timespec *timeout,
                const sigset_t *mask);

/* An empty file with a descriptor and no name, in memory if the system can. NULL on failure. */
FILE *compat_open_scratch(void);

/* A descriptor that can be neither read nor written, and closes on exec. */
int compat_open_inert(void);

/* Takes all `size` bytes and returns `size`, or fails and returns 0. */
typedef ssize_t CompatWriter(void *context, const char *bytes, size_t size);

/* A stream whose output goes to `write`, until fclose(). NULL on failure, with errno set. */
FILE *compat_open_writer(CompatWriter *write, void *context);
