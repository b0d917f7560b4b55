/* Writing a file so that, whatever happens, its name holds the old contents or all of the new. */
#pragma once

#include <limits.h>
#include <stdio.h>

#include "sim/error.h"

typedef struct {
    FILE *stream;
    char path[PATH_MAX];
    char draft[PATH_MAX + 16]; /* empty for a pipe or a device, which is written directly */
} AtomicFile;

/* Errors name the path and the cause. */
bool atomic_file_open(AtomicFile *file, const char *path, SimError *error);

/* Each closes the stream. A commit fails if any write to it did. */
bool atomic_file_commit(AtomicFile *file, SimError *error);
void atomic_file_abandon(AtomicFile *file);
