/* Finding, making and locking the folders of saved things. */
#include "store/store.h"
#include "base/destination.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/descriptor.h"

static const struct {
    const char *variable, *under_home;
} xdg[FOLDERS] = {
    [FOLDER_CONFIG] = {"XDG_CONFIG_HOME", ".config/crimson"},
    [FOLDER_DATA] = {"XDG_DATA_HOME", ".local/share/crimson"},
    [FOLDER_STATE] = {"XDG_STATE_HOME", ".local/state/crimson"},
    [FOLDER_SHARED] = {"XDG_DATA_HOME", ".local/share/crimson"},
    [FOLDER_LIVE] = {"XDG_STATE_HOME", ".local/state/crimson"},
};

bool path_join(Path *path, const char *folder, const char *name)
{
    return snprintf(path->text, sizeof path->text, "%s/%s", folder, name) < PATH_MAX;
}

/* The XDG specification has a relative path ignored. */
static bool join_to_variable(Path *path, const char *variable, const char *name)
{
    const char *folder = getenv(variable);

    return folder && folder[0] == '/' && path_join(path, folder, name);
}

void store_locate(Store *store)
{
    for (int folder = 0; folder < FOLDERS; folder++) {
        Path *path = &store->folders[folder];

        if (!join_to_variable(path, xdg[folder].variable, "crimson") &&
            !join_to_variable(path, "HOME", xdg[folder].under_home))
            path->text[0] = '\0';
    }
}

bool store_complain(const Store *store, const char *format, ...)
{
    char text[2 * sizeof(SimError)];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    store->complain(store->context, text);
    return false;
}

bool store_not_saved(const Store *store, const char *what, const SimError *cause)
{
    return store_complain(store, "could not save %s: %s", what, cause->text);
}

bool store_find(const Store *store, Folder folder, const char *name, Path *path)
{
    return store->folders[folder].text[0] && path_join(path, store->folders[folder].text, name);
}

bool store_make_way(const Store *store, Folder folder, const char *name, Path *path,
                    SimError *error)
{
    if (store_find(store, folder, name, path))
        return folders_make(path->text, S_IRWXU, error);
    return error_set(error, "neither HOME nor %s names a folder", xdg[folder].variable);
}

bool store_prepare(const Store *store, Folder folder, const char *name, const char *what,
                   Path *path)
{
    SimError error;

    if (store->guest && !store->folders[folder].text[0])
        return false;
    return store_make_way(store, folder, name, path, &error) ||
           store_not_saved(store, what, &error);
}

void store_stamp(const char *prefix, const char *suffix, char name[STAMPED_NAME_SIZE])
{
    struct timespec now;
    struct tm date;
    char second[sizeof "20261225-143455"];

    clock_gettime(CLOCK_REALTIME, &now);
    strftime(second, sizeof second, "%Y%m%d-%H%M%S", gmtime_r(&now.tv_sec, &date));
    snprintf(name, STAMPED_NAME_SIZE, "%s%s-%08lx%s", prefix, second, now.tv_nsec, suffix);
}

/* Saving replaces a file, and its lock would go with it, so the folder is what is locked. */
int store_lock(const Path *file)
{
    Path folder = *file;
    const int lock = open(dirname(folder.text), O_RDONLY | O_DIRECTORY | O_CLOEXEC);

    if (lock >= 0)
        descriptor_lock(lock, LOCK_EX);
    return lock;
}

void store_unlock(int lock)
{
    if (lock >= 0)
        close(lock);
}

static bool name_aside(const Store *store, const Path *file, const SimError *damage,
                       int (*name)(const char *old, const char *new))
{
    char suffix[STAMPED_NAME_SIZE], aside[PATH_MAX + STAMPED_NAME_SIZE];

    store_stamp(".damaged-", "", suffix);
    snprintf(aside, sizeof aside, "%s%s", file->text, suffix);
    if (name(file->text, aside) != 0)
        return store_complain(store, "%s; it could not be set aside: %s", damage->text,
                              strerror(errno));
    store_complain(store, "%s; it was set aside as %s", damage->text, strrchr(aside, '/') + 1);
    return true;
}

bool store_set_aside(const Store *store, const Path *file, const SimError *damage)
{
    return name_aside(store, file, damage, rename);
}

bool store_copy_aside(const Store *store, const Path *file, const SimError *damage)
{
    return name_aside(store, file, damage, link);
}
