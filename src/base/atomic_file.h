/*
 * Writing a file so that, whatever happens, its name holds the old contents or all of the new, and
 * stays what it was: with its links, its owner and its mode. A descriptor, a FIFO or a device is
 * written directly, and never emptied.
 */
#pragma once

#include <stdio.h>

#include "base/destination.h"
#include "base/temp_file.h"
#include "sim/error.h"

typedef struct {
    FILE *stream;
    char path[PATH_MAX]; /* as it was given */
    Destination destination;
    TempFile *temp;    /* or NULL */
    bool in_place;     /* a new file could not be all that the old one is */
    bool non_blocking; /* a descriptor was, and will be again */
} AtomicFile;

/* Errors name the path and the cause. A FIFO waits for a reader, or a signal. */
bool atomic_file_open(AtomicFile *file, const char *path, SimError *error);

/* Each closes the stream. A commit fails if any write to it did. */
bool atomic_file_commit(AtomicFile *file, SimError *error);
void atomic_file_abandon(AtomicFile *file);

/* Whether the path could be written now. It changes nothing, and a FIFO's reader sees nothing. */
bool atomic_file_check(const char *path, SimError *error);
