/* The folder of runs waiting to be resumed. */
#include "store/suspended.h"

#include <dirent.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <unistd.h>

#include "capture/capture.h"
#include "store/quota.h"
#include "store/scores.h"

static int is_run(const struct dirent *entry)
{
    return fnmatch("*.json.gz", entry->d_name, FNM_PERIOD) == 0;
}

/* `age` is 0 for the newest. */
static bool find_by_age(const Store *store, int age, Path *path)
{
    struct dirent **entries = NULL;
    Path folder;

    if (!store_find(store, FOLDER_STATE, SUSPENDED_FOLDER, &folder))
        return false;

    const int count = scandir(folder.text, &entries, is_run, alphasort);
    const bool found =
        age < count && path_join(path, folder.text, entries[count - 1 - age]->d_name);

    for (int i = 0; i < count; i++)
        free(entries[i]);
    free(entries);
    return found;
}

bool suspended_find(const Store *store, Path *path)
{
    return find_by_age(store, 0, path);
}

bool suspended_save(const Store *store, Run *run)
{
    static const char what[] = "the run in progress";
    char name[STAMPED_NAME_SIZE];
    Path path;
    SimError error;

    store_stamp(SUSPENDED_FOLDER "/", ".json.gz", name);
    if (!quota_admits(store, run) || !store_prepare(store, FOLDER_STATE, name, what, &path))
        return false;
    if (!quota_write(run, &path, &error))
        return store_not_saved(store, what, &error);
    if (find_by_age(store, SUSPENDED_RUNS, &path))
        suspended_discard(&path);
    scores_fit_quota(store);
    return true;
}

Run *suspended_open(const Store *store, const Path *path)
{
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

void suspended_discard(const Path *path)
{
    unlink(path->text);
}
