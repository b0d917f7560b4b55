/* Writing and syncing are two threads, since a sync can take longer than a crash may lose. */
#include "store/log_file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

#include "base/descriptor.h"
#include "store/suspended.h"

enum { SYNC_S = 4 };

struct LogFile {
    Path path;
    pthread_t writer, syncer;
    int threads;

    pthread_mutex_t mutex; /* for all that follows */
    pthread_cond_t has_work, has_written;
    int fd; /* changed only by the writer */
    Buffer waiting;
    bool replacing, unsynced, closing;
    int error;
};

static bool write_all(int fd, const Buffer *bytes)
{
    for (size_t done = 0; done < bytes->count;) {
        const ssize_t written = write(fd, bytes->items + done, bytes->count - done);

        if (written < 0)
            return false;
        done += (size_t)written;
    }
    return true;
}

static void sync_folder(Path path)
{
    const int folder = open(dirname(path.text), O_RDONLY | O_DIRECTORY | O_CLOEXEC);

    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

/* The new file is locked before it has the name, so that the run is never free to be resumed. */
static int write_anew(const LogFile *file, const Buffer *bytes)
{
    char temp[PATH_MAX + sizeof SUSPENDED_TEMP];

    snprintf(temp, sizeof temp, "%s" SUSPENDED_TEMP, file->path.text);

    const int fd = open(temp, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);

    /* Only a file that takes another's place has anything to lose by not being synced first. */
    if (fd < 0 || (descriptor_lock(fd, LOCK_EX) && write_all(fd, bytes) &&
                   (file->fd < 0 || fsync(fd) == 0) && rename(temp, file->path.text) == 0))
        return fd;

    const int cause = errno;

    unlink(temp);
    close(fd);
    errno = cause;
    return -1;
}

/* Called with the mutex, which it lets go of while it writes. */
static void write_waiting(LogFile *file)
{
    const Buffer bytes = file->waiting;
    const bool replacing = file->replacing, appending = !replacing && !file->error;

    file->waiting = (Buffer){0};
    file->replacing = false;
    pthread_mutex_unlock(&file->mutex);

    const int fd = replacing ? write_anew(file, &bytes) : -1;
    const int error =
        (replacing && fd < 0) || (appending && !write_all(file->fd, &bytes)) ? errno : 0;

    if (fd >= 0 && file->fd >= 0)
        dup2(fd, file->fd); /* so that the syncer's descriptor is never a closed one */
    if (fd >= 0 && file->fd >= 0)
        close(fd);
    free(bytes.items);
    pthread_mutex_lock(&file->mutex);
    file->fd = file->fd < 0 ? fd : file->fd;
    file->error = replacing || appending ? error : file->error;
    if (!file->unsynced)
        pthread_cond_signal(&file->has_written);
    file->unsynced = true;
}

static void *keep_writing(void *argument)
{
    LogFile *file = argument;

    pthread_mutex_lock(&file->mutex);
    while (file->waiting.count || !file->closing) {
        if (file->waiting.count)
            write_waiting(file);
        else
            pthread_cond_wait(&file->has_work, &file->mutex);
    }
    pthread_mutex_unlock(&file->mutex);
    return NULL;
}

/* Called with the mutex, which it lets go of while it waits and syncs. */
static void sync_soon(LogFile *file)
{
    const struct timespec due = {.tv_sec = time(NULL) + SYNC_S};

    while (!file->closing && pthread_cond_timedwait(&file->has_written, &file->mutex, &due) == 0)
        continue;
    if (file->closing)
        return;

    const int fd = file->fd;

    file->unsynced = false;
    pthread_mutex_unlock(&file->mutex);
    fsync(fd);
    sync_folder(file->path);
    pthread_mutex_lock(&file->mutex);
}

static void *keep_syncing(void *argument)
{
    LogFile *file = argument;

    pthread_mutex_lock(&file->mutex);
    while (!file->closing) {
        if (file->unsynced)
            sync_soon(file);
        else
            pthread_cond_wait(&file->has_written, &file->mutex);
    }
    pthread_mutex_unlock(&file->mutex);
    return NULL;
}

LogFile *log_file_open(const Path *path, int lock)
{
    LogFile *file = memory_zeroed(sizeof *file);
    sigset_t all, usual;

    file->path = *path;
    file->fd = lock;
    pthread_mutex_init(&file->mutex, NULL);
    pthread_cond_init(&file->has_work, NULL);
    pthread_cond_init(&file->has_written, NULL);

    sigfillset(&all); /* signals are the loop's */
    pthread_sigmask(SIG_BLOCK, &all, &usual);
    file->threads = pthread_create(&file->writer, NULL, keep_writing, file) == 0;
    file->threads += file->threads && pthread_create(&file->syncer, NULL, keep_syncing, file) == 0;
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
    return file;
}

static void hand_over(LogFile *file, Buffer *bytes, bool replacing)
{
    Buffer *waiting = &file->waiting;

    pthread_mutex_lock(&file->mutex);
    file->replacing |= replacing;
    waiting->count = replacing ? 0 : waiting->count;
    LIST_RESERVE(waiting, waiting->count + bytes->count);
    memcpy(waiting->items + waiting->count, bytes->items, bytes->count);
    waiting->count += bytes->count;
    pthread_cond_signal(&file->has_work);
    pthread_mutex_unlock(&file->mutex);
    free(bytes->items);
    *bytes = (Buffer){0};
}

void log_file_append(LogFile *file, Buffer *bytes)
{
    hand_over(file, bytes, false);
}

void log_file_replace(LogFile *file, Buffer *bytes)
{
    hand_over(file, bytes, true);
}

int log_file_error(LogFile *file)
{
    pthread_mutex_lock(&file->mutex);

    const int error = file->threads < 2 ? EAGAIN : file->error;

    pthread_mutex_unlock(&file->mutex);
    return error;
}

int log_file_close(LogFile *file)
{
    pthread_mutex_lock(&file->mutex);
    file->closing = true;
    pthread_cond_signal(&file->has_work);
    pthread_cond_signal(&file->has_written);
    pthread_mutex_unlock(&file->mutex);
    if (file->threads > 0)
        pthread_join(file->writer, NULL);
    if (file->threads > 1)
        pthread_join(file->syncer, NULL);

    const int fd = file->fd;

    pthread_cond_destroy(&file->has_work);
    pthread_cond_destroy(&file->has_written);
    pthread_mutex_destroy(&file->mutex);
    free(file->waiting.items);
    free(file);
    return fd;
}
