/* The folder of unfinished runs, and their locks. */
#include "store/suspended.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/descriptor.h"
#include "capture/capture.h"
#include "store/quota.h"
#include "store/scores.h"

#define CAPTURE_SUFFIX ".json.gz"
#define LOG_SUFFIX ".log"

static bool name_files(Suspended *files, const char *stem, size_t length)
{
    *files = (Suspended){0};
    return snprintf(files->capture.text, PATH_MAX, "%.*s" CAPTURE_SUFFIX, (int)length, stem) <
               PATH_MAX &&
           snprintf(files->log.text, PATH_MAX, "%.*s" LOG_SUFFIX, (int)length, stem) < PATH_MAX;
}

bool suspended_name(const Store *store, Suspended *files, SimError *error)
{
    char name[STAMPED_NAME_SIZE];
    Path stem;

    store_stamp(SUSPENDED_FOLDER "/", "", name);
    return store_make_way(store, FOLDER_STATE, name, &stem, error) &&
           (name_files(files, stem.text, strlen(stem.text)) ||
            error_set(error, "%s", strerror(ENAMETOOLONG)));
}

/* Claiming a capture makes an empty log to lock, which is no run. */
static bool holds_anything(const Path *path, struct stat *status)
{
    return stat(path->text, status) == 0 && status->st_size > 0;
}

static bool is_locked(const char *path)
{
    const int log = open(path, O_RDONLY | O_CLOEXEC);
    const bool locked = log >= 0 && !descriptor_lock(log, LOCK_SH | LOCK_NB);

    if (log >= 0)
        close(log);
    return locked;
}

bool suspended_is_locked(const char *path)
{
    return fnmatch("*" LOG_SUFFIX "*", path, 0) == 0 && is_locked(path);
}

/* A run with both files is listed for its log. */
static void list_entry(SuspendedList *list, const Path *folder, const char *name)
{
    const bool is_log = fnmatch("*" LOG_SUFFIX, name, FNM_PERIOD) == 0;
    Suspended files;
    struct stat status;
    Path path;

    if ((!is_log && fnmatch("*" CAPTURE_SUFFIX, name, FNM_PERIOD) != 0) ||
        !path_join(&path, folder->text, name) ||
        !name_files(&files, path.text,
                    strlen(path.text) - strlen(is_log ? LOG_SUFFIX : CAPTURE_SUFFIX)))
        return;
    files.has_log = holds_anything(&files.log, &status);
    if (files.has_log != is_log || stat(path.text, &status) != 0)
        return;
    files.left = status.st_mtime;
    files.in_play = is_locked(files.log.text);
    LIST_PUSH(list, files);
}

static int newest_first(const void *left, const void *right)
{
    const Suspended *a = left, *b = right;

    if (a->left != b->left)
        return a->left < b->left ? 1 : -1;
    return strcmp(b->log.text, a->log.text);
}

const char *suspended_id(const Suspended *files)
{
    const char *slash = strrchr(files->capture.text, '/');

    return slash ? slash + 1 : NULL;
}

/* A crash between saving a score and dropping the log leaves a run that is not unfinished. */
static void drop_scored(SuspendedList *list, const Store *store)
{
    Scores scores = {0};
    size_t kept = 0;

    scores_load(store, &scores);
    for (size_t i = 0; i < list->count; i++) {
        if (result_with_replay(&scores, suspended_id(&list->items[i])))
            suspended_drop(&list->items[i]);
        else
            list->items[kept++] = list->items[i];
    }
    list->count = kept;
    free(scores.items);
}

/* Trying a lock takes it for a moment, so nobody may be claiming meanwhile. */
SuspendedList suspended_list(const Store *store)
{
    SuspendedList list = {0};
    Path folder, within;
    DIR *listing = store_find(store, FOLDER_STATE, SUSPENDED_FOLDER, &folder) &&
                           path_join(&within, folder.text, ".")
                       ? opendir(folder.text)
                       : NULL;

    if (!listing)
        return list;

    const int lock = store_lock(&within);

    for (const struct dirent *entry; (entry = readdir(listing));)
        list_entry(&list, &folder, entry->d_name);
    store_unlock(lock);
    closedir(listing);
    if (list.count > 0) {
        qsort(list.items, list.count, sizeof *list.items, newest_first);
        drop_scored(&list, store);
    }
    return list;
}

int suspended_find(const Store *store, int nth, Suspended *files)
{
    SuspendedList list = store->guest ? (SuspendedList){0} : suspended_list(store);
    int count = 0;

    for (size_t i = 0; i < list.count; i++) {
        if (!list.items[i].in_play)
            list.items[count++] = list.items[i];
    }
    if (count)
        *files = list.items[nth % count];
    free(list.items);
    return count;
}

/* Its player replaces a log now and then, so the file that was opened may no longer be it. */
static bool lock_log(int log, const Suspended *files, SimError *error)
{
    struct stat held, named;

    if (!descriptor_lock(log, LOCK_EX | LOCK_NB) || fstat(log, &held) != 0 ||
        stat(files->log.text, &named) != 0 || held.st_ino != named.st_ino)
        return error_set(error, "that run is being played in another terminal");
    if (held.st_size > 0 || access(files->capture.text, F_OK) == 0)
        return true;
    unlink(files->log.text);
    return error_set(error, "that run has been finished or dropped in another terminal");
}

int suspended_claim(const Suspended *files, SimError *error)
{
    const int lock = store_lock(&files->log);
    int log = open(files->log.text, O_RDWR | O_CREAT | O_CLOEXEC, 0600);

    if (log < 0) {
        error_set(error, "%s: %s", files->log.text, strerror(errno));
    } else if (!lock_log(log, files, error)) {
        close(log);
        log = -1;
    }
    store_unlock(lock);
    return log;
}

Run *suspended_open(const Store *store, const Suspended *files)
{
    const Path *path = &files->capture;
    Capture capture;
    SimError error;

    if (!capture_read(&capture, path->text, READ_LENIENT, &error)) {
        if (capture.newer || access(path->text, R_OK) != 0)
            store_complain(store, "%s", error.text);
        else
            store_set_aside(store, path, &error);
        return NULL;
    }

    Run *run = capture_open_run(&capture, KEYFRAME_BYTES_PLAY);

    capture_free(&capture);
    return run;
}

bool suspended_save(const Store *store, const Suspended *files, Run *run)
{
    SimError error;

    return quota_write(run, &files->capture, &error) ||
           store_not_saved(store, "the run in progress", &error);
}

/* The log goes last, since its lock is what keeps others from the capture. */
void suspended_discard(const Suspended *files)
{
    char *temp = memory_format("%s" SUSPENDED_TEMP, files->log.text);

    unlink(files->capture.text);
    unlink(temp);
    unlink(files->log.text);
    free(temp);
}

void suspended_drop(const Suspended *files)
{
    const int lock = suspended_claim(files, NULL);

    if (lock < 0)
        return;
    suspended_discard(files);
    close(lock);
}

void suspended_prune(const Store *store)
{
    const SuspendedList list = suspended_list(store);
    int kept = 0;

    for (size_t i = 0; i < list.count; i++) {
        if (!list.items[i].in_play && ++kept > SUSPENDED_RUNS)
            suspended_drop(&list.items[i]);
    }
    free(list.items);
    scores_fit_quota(store);
}
