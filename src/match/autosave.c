/* The life of an unfinished run's files. */
#include "match/autosave.h"

#include <sys/stat.h>
#include <unistd.h>

#include "store/log_recovery.h"
#include "store/quota.h"

/* The log is the later of the two, if it holds anything. */
static Run *recover(Autosave *autosave, const Store *store, bool *is_unread)
{
    const Path *log = &autosave->files.log;
    SimError error;

    autosave->recovered = (RunReader){.keyframe_bytes = KEYFRAME_BYTES_PLAY};

    const LogReading reading =
        log_recover(log->text, &autosave->recovered, &autosave->party, &error);

    if (reading == LOG_UNREAD)
        store_complain(store, "%s", error.text);
    if (reading == LOG_DAMAGED)
        store_copy_aside(store, log, &error);
    *is_unread = reading == LOG_UNREAD;
    return autosave->recovered.run;
}

Run *autosave_resume(Autosave *autosave, const Store *store, const Suspended *files)
{
    SimError error;
    const int lock = suspended_claim(files, &error);
    bool is_unread = false;

    *autosave = (Autosave){.files = *files};
    if (lock < 0) {
        store_complain(store, "%s", error.text);
        return NULL;
    }

    Run *run = recover(autosave, store, &is_unread);

    if (!run && !is_unread && access(files->capture.text, F_OK) != 0)
        store_complain(store, "%s: no tick of the run was written whole", files->log.text);
    else if (!run && !is_unread)
        run = suspended_open(store, files);
    if (run) {
        autosave->log =
            (RunLog){log_file_open(&files->log, lock), .most_bytes = quota_log_bytes(store)};
        return run;
    }
    if (!is_unread)
        unlink(files->log.text);
    close(lock);
    return NULL;
}

void autosave_check(Autosave *autosave, const Store *store)
{
    Run *run = autosave->recovered.run;
    SimError error;

    if (run &&
        !run_reader_seek(&autosave->recovered, run_now(run), run_timeline(run)->length, &error))
        store_complain(store, "%s: %s", autosave->files.log.text, error.text);
    autosave->recovered.run = NULL;
}

static bool is_captured(const Suspended *files)
{
    struct stat capture;

    return stat(files->capture.text, &capture) == 0 && capture.st_mtime > files->left;
}

Run *autosave_salvage(const Store *store, const Suspended *files)
{
    const int lock = files->has_log && !is_captured(files) ? suspended_claim(files, NULL) : -1;
    RunReader reader = {.keyframe_bytes = KEYFRAME_BYTES_PLAY};
    SimError error;

    if (files->has_log && log_recover(files->log.text, &reader, &(Party){0}, &error) != LOG_READ)
        store_complain(store, "%s", error.text);
    if (reader.run && lock >= 0)
        suspended_save(store, files, reader.run);
    if (lock >= 0)
        close(lock);
    return reader.run || access(files->capture.text, F_OK) != 0 ? reader.run
                                                                : suspended_open(store, files);
}

static bool begin_log(Autosave *autosave, const Store *store, SimError *error)
{
    if (!suspended_name(store, &autosave->files, error))
        return false;
    autosave->log =
        (RunLog){log_file_open(&autosave->files.log, -1), .most_bytes = quota_log_bytes(store)};
    return true;
}

static bool has_nowhere(const Store *store)
{
    return store->guest && !store->folders[FOLDER_STATE].text[0];
}

bool autosave_update(Autosave *autosave, const Store *store, Run *run, SimError *error)
{
    SimError cause;

    if (!quota_admits(store, run)) {
        autosave_discard(autosave);
        return true;
    }
    if (!autosave->log.file && (autosave->has_failed || has_nowhere(store)))
        return true;
    if ((autosave->log.file || begin_log(autosave, store, &cause)) &&
        run_log_update(&autosave->log, run, &autosave->party, &cause))
        return true;
    if (autosave->has_failed)
        return true;
    autosave->has_failed = true;
    return error_set(error, "A crash would lose this run, since its log can't be written: %.300s",
                     cause.text);
}

/* Returns the lock, or -1. */
static int close_log(Autosave *autosave)
{
    const int lock = autosave->log.file ? log_file_close(autosave->log.file) : -1;

    autosave->log.file = NULL;
    return lock;
}

static void unlock(Autosave *autosave, int lock)
{
    if (lock >= 0)
        close(lock);
    *autosave = (Autosave){.party = autosave->party};
}

void autosave_let_go(Autosave *autosave)
{
    unlock(autosave, close_log(autosave));
}

void autosave_discard(Autosave *autosave)
{
    const int lock = close_log(autosave);

    if (autosave->files.log.text[0])
        suspended_discard(&autosave->files);
    unlock(autosave, lock);
}

/* A capture has no place for the party, so a run with a guest keeps its log as well. */
bool autosave_suspend(Autosave *autosave, const Store *store, Run *run)
{
    SimError error;

    autosave_update(autosave, store, run, NULL);
    if (has_nowhere(store) || !quota_admits(store, run))
        return false;

    const bool is_logged =
        autosave->log.file && !log_file_error(autosave->log.file) && !autosave->log.is_full;
    const int lock = close_log(autosave);
    const bool is_named = autosave->files.log.text[0] ||
                          suspended_name(store, &autosave->files, &error) ||
                          store_not_saved(store, "the run in progress", &error);
    const bool is_saved = is_named && suspended_save(store, &autosave->files, run);

    if (is_saved && !(is_logged && autosave->party.invited))
        unlink(autosave->files.log.text);
    unlock(autosave, lock);
    suspended_prune(store);
    return is_saved || is_logged;
}
