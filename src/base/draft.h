/* Files that must not outlive the program, whichever thread made them and however it ends. */
#pragma once

#include <limits.h>
#include <signal.h>
#include <sys/types.h>

#include "sim/error.h"

typedef struct Draft {
    char path[PATH_MAX + 32];
    int fd; /* open to read and write, and the caller's to close */
    struct Draft *next;
} Draft;

/* Creates STEM.XXXXXXXX.EXTENSION, with `mode` less the umask. NULL, with errno, on failure. */
Draft *draft_create(const char *stem, const char *extension, mode_t mode);

/* A private one in the folder for temporary files. */
Draft *draft_temporary(const char *extension, SimError *error);

/* Removes the file, unless it has been renamed, and frees the record. `draft` may be NULL. */
void draft_remove(Draft *draft);

/* Has exit(), and each signal that asks the program to end, remove the drafts first. For main(). */
void drafts_guard(void);

/* Between these two, that ending waits. Neither make nor remove a draft meanwhile. */
void drafts_hold(sigset_t *usual);
void drafts_release(const sigset_t *usual);
