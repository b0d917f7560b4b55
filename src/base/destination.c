/* Following a name a link at a time, since realpath() would go straight through a descriptor. */
#include "base/destination.h"

#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"

enum { MAX_LINKS = 40 };

static bool refuse(int cause)
{
    errno = cause;
    return false;
}

/* The length of what comes before a path's last name, with its slash. */
static int lead_length(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? (int)(slash + 1 - path) : 0;
}

void folder_of(const char *path, char folder[PATH_MAX])
{
    snprintf(folder, PATH_MAX, "%.*s.", lead_length(path), path);
}

bool folders_make(const char *path, mode_t mode, SimError *error)
{
    char folder[PATH_MAX];

    for (const char *slash = path; *slash && (slash = strchr(slash + 1, '/'));) {
        snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        if (mkdir(folder, mode) != 0 && errno != EEXIST)
            return error_set(error, "%s: %s", folder, strerror(errno));
    }
    return true;
}

/* A descriptor that closes on exec is one of the program's own files, and none of the user's. */
static bool take_descriptor(Destination *destination, int fd)
{
    destination->kind = DESTINATION_DESCRIPTOR;
    destination->fd = fd;
    return (fcntl(fd, F_GETFD) == 0 && (fcntl(fd, F_GETFL) & O_ACCMODE) != O_RDONLY) ||
           refuse(EBADF);
}

/* Whether the path is in a folder of descriptors. `*fd` is -1 if they are another process's. */
static bool names_descriptor(const char *path, int *fd)
{
    char folder[PATH_MAX], real[PATH_MAX], ours[PATH_MAX];
    long long number;

    folder_of(path, folder);
    if (!text_to_int(path + lead_length(path), 0, INT_MAX, &number, NULL) ||
        !realpath(folder, real))
        return false;
    *fd = realpath("/dev/fd", ours) && strcmp(real, ours) == 0 ? (int)number : -1;
    return *fd >= 0 || fnmatch("/proc/*/fd", real, 0) == 0;
}

/* To replace the file that output goes to would lose what is there, and all that follows. */
static bool take_file(Destination *destination)
{
    const struct stat *file = &destination->status;

    for (int fd = STDOUT_FILENO; fd <= STDERR_FILENO; fd++) {
        struct stat output;

        if (fstat(fd, &output) == 0 && output.st_dev == file->st_dev &&
            output.st_ino == file->st_ino && take_descriptor(destination, fd))
            return true;
    }
    destination->kind = DESTINATION_FILE;
    return true;
}

static bool take_name(Destination *destination, const char *name, bool foreign)
{
    /* By the name as given, so that the system may refuse a stranger's link in a shared folder. */
    if (stat(name, &destination->status) != 0)
        return errno == ENOENT && *name;
    if (S_ISDIR(destination->status.st_mode))
        return refuse(EISDIR);
    destination->kind = DESTINATION_STREAM;
    return access(name, W_OK) == 0 &&
           (foreign || !S_ISREG(destination->status.st_mode) || take_file(destination));
}

bool destination_find(Destination *destination, const char *name)
{
    char *path = destination->path, target[PATH_MAX];
    int fd;

    *destination = (Destination){.kind = DESTINATION_NEW};
    if (snprintf(path, PATH_MAX, "%s", name) >= PATH_MAX)
        return refuse(ENAMETOOLONG);
    for (int links = 0; links < MAX_LINKS; links++) {
        if (names_descriptor(path, &fd))
            return fd >= 0 ? take_descriptor(destination, fd) : take_name(destination, name, true);

        const ssize_t length = readlink(path, target, sizeof target);

        if (length <= 0)
            return take_name(destination, name, false);

        const int kept = target[0] == '/' ? 0 : lead_length(path);

        if (kept + length >= PATH_MAX)
            return refuse(ENAMETOOLONG);
        memcpy(path + kept, target, (size_t)length);
        path[kept + length] = '\0';
    }
    return refuse(ELOOP);
}

bool is_same_file(const char *one, const char *other)
{
    struct stat first, second;

    return stat(one, &first) == 0 && stat(other, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}
