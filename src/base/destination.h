/* What a name that is to be written really is. */
#pragma once

#include <limits.h>
#include <stdbool.h>
#include <sys/stat.h>

#include "sim/error.h"

typedef enum {
    DESTINATION_NEW,        /* nothing yet, perhaps at the end of a link */
    DESTINATION_FILE,       /* a regular file */
    DESTINATION_DESCRIPTOR, /* one that we were started with, as /dev/stdout or /dev/fd/3 */
    DESTINATION_STREAM,     /* a FIFO, a device, or another process's descriptor */
} DestinationKind;

typedef struct {
    DestinationKind kind;
    char path[PATH_MAX]; /* with symbolic links followed */
    struct stat status;  /* of a file or a stream */
    int fd;              /* of a descriptor */
} Destination;

/* Opens nothing. False, with errno, if what is there may not be written. */
bool destination_find(Destination *destination, const char *name);

/* Whether both names lead to one file that exists. */
bool is_same_file(const char *one, const char *other);

/* Makes each folder that is missing on the way to a path's last name. */
bool folders_make(const char *path, mode_t mode, SimError *error);

/* The folder that holds a path. */
void folder_of(const char *path, char folder[PATH_MAX]);
