/* A file is written as a draft beside its name, flushed to disk, and renamed over it. */
#include "base/atomic_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

static bool fail(const char *path, int cause, SimError *error)
{
    error_set(error, "cannot be written: %s", strerror(cause));
    return error_locate(error, "%s", path);
}

/* Unlike mkstemp(), this leaves the mode to the umask. */
static FILE *open_draft(AtomicFile *file)
{
    uint32_t tag = 0;

    if (getentropy(&tag, sizeof tag) != 0)
        return NULL;
    snprintf(file->draft, sizeof file->draft, "%s.%08x.tmp", file->path, tag);
    return fopen(file->draft, "wxe");
}

bool atomic_file_open(AtomicFile *file, const char *path, SimError *error)
{
    struct stat old;
    const bool exists = stat(path, &old) == 0, replaces = exists && S_ISREG(old.st_mode);

    *file = (AtomicFile){0};
    if ((size_t)snprintf(file->path, sizeof file->path, "%s", path) >= sizeof file->path)
        return fail(path, ENAMETOOLONG, error);
    /* Replace what a link points to, and only what could have been written in place. */
    if (!path[0] || (replaces && (access(path, W_OK) != 0 || !realpath(path, file->path))))
        return fail(path, errno, error);
    file->stream = exists && !replaces ? fopen(path, "we") : open_draft(file);
    if (!file->stream)
        return fail(path, errno, error);
    if (replaces)
        fchmod(fileno(file->stream), old.st_mode & 0777);
    return true;
}

bool atomic_file_commit(AtomicFile *file, SimError *error)
{
    const bool drafted = file->draft[0];
    bool written = fflush(file->stream) == 0 && !ferror(file->stream) &&
                   (!drafted || fsync(fileno(file->stream)) == 0);
    int cause = errno;

    if ((fclose(file->stream) != 0 ||
         (written && drafted && rename(file->draft, file->path) != 0)) &&
        written) {
        written = false;
        cause = errno;
    }
    if (!written && drafted)
        unlink(file->draft);
    return written || fail(file->path, cause, error);
}

void atomic_file_abandon(AtomicFile *file)
{
    fclose(file->stream);
    if (file->draft[0])
        unlink(file->draft);
}
