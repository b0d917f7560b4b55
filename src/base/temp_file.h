/* Files that must not outlive the program, whichever thread made them and however it ends. */
#pragma once

#include <limits.h>
#include <signal.h>
#include <sys/types.h>

#include "sim/error.h"

typedef struct TempFile {
    char path[PATH_MAX + 32];
    int fd; /* open to read and write, and the caller's to close */
    struct TempFile *next;
} TempFile;

/* Creates STEM.XXXXXXXX.EXTENSION, with `mode` less the umask. NULL, with errno, on failure. */
TempFile *temp_file_create(const char *stem, const char *extension, mode_t mode);

/* A private one in the folder for temporary files. */
TempFile *temp_file_private(const char *extension, SimError *error);

/* Removes the file, unless it has been renamed, and frees the record. `temp` may be NULL. */
void temp_file_remove(TempFile *temp);

/* Removes them all, for atexit(). */
void temp_files_clear(void);

/* The same for a signal handler that will not return: no thread can make another. */
void temp_files_abandon(void);

/* Between these two, those wait. Neither make nor remove a temporary file meanwhile. */
void temp_files_hold(sigset_t *usual);
void temp_files_release(const sigset_t *usual);
