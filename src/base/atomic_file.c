/*
 * A file is written as a temporary file beside its name, flushed to disk, and renamed or copied
 * over it.
 */
#include "base/atomic_file.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "base/descriptor.h"

enum { LONGEST_STEM = 200, READER_POLL_MS = 10, COPY_BYTES = 1 << 16 };

static bool fail(const char *path, int cause, SimError *error)
{
    error_set(error, "cannot be written: %s", cause == EINTR ? "interrupted" : strerror(cause));
    return error_locate(error, "%s", path);
}

/* A name that is nearly too long leaves no room for a suffix. */
static TempFile *temp_beside(const char *path, mode_t mode)
{
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    char stem[PATH_MAX];

    snprintf(stem, sizeof stem, "%.*s%s", (int)(name - path), path,
             strlen(name) > LONGEST_STEM ? "crimson" : name);
    return temp_file_create(stem, "tmp", mode);
}

static FILE *stream_on(int fd)
{
    return fd < 0 ? NULL : fdopen(fd, "w");
}

static FILE *open_new(AtomicFile *file)
{
    file->temp = temp_beside(file->destination.path, 0666);
    return file->temp ? stream_on(file->temp->fd) : NULL;
}

static FILE *open_replacement(AtomicFile *file)
{
    const struct stat *old = &file->destination.status;

    file->temp = temp_beside(file->destination.path, 0600);
    file->in_place = !file->temp || old->st_nlink > 1 ||
                     fchown(file->temp->fd, old->st_uid, old->st_gid) != 0 ||
                     fchmod(file->temp->fd, old->st_mode & 07777) != 0;
    if (file->temp)
        return stream_on(file->temp->fd);
    return errno == EACCES || errno == EROFS ? tmpfile() : NULL; /* only the file is ours */
}

/* A copy shares its place in the file, and whether it appends. */
static FILE *open_descriptor(AtomicFile *file)
{
    fflush(stdout);
    file->non_blocking = descriptor_block(file->destination.fd);
    return stream_on(fcntl(file->destination.fd, F_DUPFD_CLOEXEC, 0));
}

/* Unlike a waiting open(), poll() ends at any signal that is caught. */
static FILE *open_stream(AtomicFile *file)
{
    int fd;

    do
        fd = open(file->path, O_WRONLY | O_APPEND | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    while (fd < 0 && errno == ENXIO && S_ISFIFO(file->destination.status.st_mode) &&
           poll(NULL, 0, READER_POLL_MS) == 0);
    if (fd >= 0)
        descriptor_block(fd);
    return stream_on(fd);
}

bool atomic_file_open(AtomicFile *file, const char *path, SimError *error)
{
    static FILE *(*const openers[])(AtomicFile *) = {
        [DESTINATION_NEW] = open_new,
        [DESTINATION_FILE] = open_replacement,
        [DESTINATION_DESCRIPTOR] = open_descriptor,
        [DESTINATION_STREAM] = open_stream,
    };

    *file = (AtomicFile){0};
    snprintf(file->path, sizeof file->path, "%s", path);
    if (destination_find(&file->destination, path))
        file->stream = openers[file->destination.kind](file);
    if (file->stream)
        return true;
    fail(path, errno, error);
    temp_file_remove(file->temp);
    return false;
}

static bool copy_range(int from, int to, off_t start, off_t end)
{
    char bytes[COPY_BYTES];

    while (start < end) {
        ssize_t size =
            pread(from, bytes, end - start < COPY_BYTES ? end - start : COPY_BYTES, start);

        if (size <= 0 || (size = pwrite(to, bytes, (size_t)size, start)) < 0)
            return false;
        start += size;
    }
    return true;
}

/* What makes the file longer goes first, so that a full disk leaves the old contents whole. */
static bool overwrite(int from, int to)
{
    const off_t size = lseek(from, 0, SEEK_END), old_size = lseek(to, 0, SEEK_END);

    if (copy_range(from, to, old_size, size) && fsync(to) == 0)
        return copy_range(from, to, 0, size < old_size ? size : old_size) &&
               ftruncate(to, size) == 0 && fsync(to) == 0;

    const int cause = errno;

    if (ftruncate(to, old_size) == 0)
        errno = cause;
    return false;
}

/* Each of these two returns 0, or the cause of its failure. */

static int copy_in_place(const AtomicFile *file)
{
    const int fd = open(file->path, O_WRONLY | O_CLOEXEC);
    sigset_t usual;

    if (fd < 0)
        return errno;
    temp_files_hold(&usual);

    const int cause = overwrite(fileno(file->stream), fd) ? 0 : errno;

    temp_files_release(&usual);
    close(fd);
    return cause;
}

static int rename_temp(const AtomicFile *file)
{
    char folder[PATH_MAX];

    if (fsync(fileno(file->stream)) != 0)
        return errno;
    /* A file that is mounted by itself, as in a container, is busy. */
    if (rename(file->temp->path, file->destination.path) != 0)
        return errno == EBUSY ? copy_in_place(file) : errno;

    /* The new name is on disk only once its folder is. Not every folder can be read or synced. */
    folder_of(file->destination.path, folder);

    const int fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

    if (fd >= 0) {
        fsync(fd);
        close(fd);
    }
    return 0;
}

bool atomic_file_commit(AtomicFile *file, SimError *error)
{
    int cause = 0;

    if (fflush(file->stream) != 0 || ferror(file->stream))
        cause = errno ? errno : EIO;
    else if (file->in_place)
        cause = copy_in_place(file);
    else if (file->temp)
        cause = rename_temp(file);
    atomic_file_abandon(file);
    return cause == 0 || fail(file->path, cause, error);
}

void atomic_file_abandon(AtomicFile *file)
{
    fclose(file->stream);
    temp_file_remove(file->temp);
    if (file->non_blocking)
        descriptor_unblock(file->destination.fd);
}

bool atomic_file_check(const char *path, SimError *error)
{
    AtomicFile file;

    if (destination_find(&file.destination, path) && file.destination.kind == DESTINATION_STREAM)
        return true;
    if (!atomic_file_open(&file, path, error))
        return false;
    atomic_file_abandon(&file);
    return true;
}
