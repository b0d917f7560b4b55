/* The life of an unfinished run's files. */
#include "play/keeper.h"
#include "store/quota.h"

#include <sys/stat.h>
#include <unistd.h>

/* The log is the later of the two, if it holds anything. */
static Run *recover(Keeper *keeper, const Store *store, bool *is_unread)
{
    const Path *log = &keeper->files.log;
    SimError error;

    keeper->sealed = (Mirror){.keyframe_bytes = KEYFRAME_BYTES_PLAY};

    const LogReading reading = run_log_read(log->text, &keeper->sealed, &keeper->party, &error);

    if (reading == LOG_UNREAD)
        store_complain(store, "%s", error.text);
    if (reading == LOG_DAMAGED)
        store_copy_aside(store, log, &error);
    *is_unread = reading == LOG_UNREAD;
    return keeper->sealed.run;
}

Run *keeper_resume(Keeper *keeper, const Store *store, const Suspended *files)
{
    SimError error;
    const int lock = suspended_claim(files, &error);
    bool is_unread = false;

    *keeper = (Keeper){.files = *files};
    if (lock < 0) {
        store_complain(store, "%s", error.text);
        return NULL;
    }

    Run *run = recover(keeper, store, &is_unread);

    if (!run && !is_unread && access(files->capture.text, F_OK) != 0)
        store_complain(store, "%s: no tick of the run was written whole", files->log.text);
    else if (!run && !is_unread)
        run = suspended_open(store, files);
    if (run) {
        keeper->log.file = log_file_open(&files->log, lock);
        return run;
    }
    if (!is_unread)
        unlink(files->log.text);
    close(lock);
    return NULL;
}

void keeper_check(Keeper *keeper, const Store *store)
{
    Run *run = keeper->sealed.run;
    SimError error;

    if (run && !mirror_seek(&keeper->sealed, run_now(run), run_timeline(run)->length, &error))
        store_complain(store, "%s: %s", keeper->files.log.text, error.text);
    if (run && run_has_bot(run))
        run_set_bot(run, false);
    keeper->sealed.run = NULL;
}

static bool is_captured(const Suspended *files)
{
    struct stat capture;

    return stat(files->capture.text, &capture) == 0 && capture.st_mtime > files->left;
}

Run *keeper_salvage(const Store *store, const Suspended *files)
{
    const int lock = files->has_log && !is_captured(files) ? suspended_claim(files, NULL) : -1;
    Mirror mirror = {.keyframe_bytes = KEYFRAME_BYTES_PLAY};
    SimError error;

    if (files->has_log && run_log_read(files->log.text, &mirror, &(Party){0}, &error) != LOG_READ)
        store_complain(store, "%s", error.text);
    if (mirror.run && lock >= 0)
        suspended_save(store, files, mirror.run);
    if (lock >= 0)
        close(lock);
    return mirror.run || access(files->capture.text, F_OK) != 0 ? mirror.run
                                                                : suspended_open(store, files);
}

static bool begin_log(Keeper *keeper, const Store *store, SimError *error)
{
    if (!suspended_name(store, &keeper->files, error))
        return false;
    keeper->log.file = log_file_open(&keeper->files.log, -1);
    return true;
}

bool keeper_update(Keeper *keeper, const Store *store, const Run *run, SimError *error)
{
    SimError cause;

    if (!quota_admits(store, run)) {
        keeper_discard(keeper);
        return true;
    }
    if (!keeper->log.file && (keeper->has_failed || store->guest || !run_timeline(run)->length))
        return true;
    if ((keeper->log.file || begin_log(keeper, store, &cause)) &&
        run_log_update(&keeper->log, run, &keeper->party, &cause))
        return true;
    if (keeper->has_failed)
        return true;
    keeper->has_failed = true;
    return error_set(error, "A crash would lose this run, since its log can't be written: %.300s",
                     cause.text);
}

/* Returns the lock, or -1. */
static int close_log(Keeper *keeper)
{
    const int lock = keeper->log.file ? log_file_close(keeper->log.file) : -1;

    keeper->log.file = NULL;
    return lock;
}

static void unlock(Keeper *keeper, int lock)
{
    if (lock >= 0)
        close(lock);
    *keeper = (Keeper){.party = keeper->party};
}

void keeper_let_go(Keeper *keeper)
{
    unlock(keeper, close_log(keeper));
}

void keeper_discard(Keeper *keeper)
{
    const int lock = close_log(keeper);

    if (keeper->files.log.text[0])
        suspended_discard(&keeper->files);
    unlock(keeper, lock);
}

/* A capture has no place for the party, so a run with a guest keeps its log as well. */
void keeper_suspend(Keeper *keeper, const Store *store, Run *run)
{
    SimError error;

    keeper_update(keeper, store, run, NULL);
    if (store->guest || !quota_admits(store, run))
        return;

    const bool is_logged = keeper->log.file && !log_file_error(keeper->log.file);
    const int lock = close_log(keeper);

    if (!keeper->files.log.text[0] && !suspended_name(store, &keeper->files, &error))
        store_not_saved(store, "the run in progress", &error);
    else if (suspended_save(store, &keeper->files, run) && !(is_logged && keeper->party.invited))
        unlink(keeper->files.log.text);
    unlock(keeper, lock);
    suspended_prune(store);
}
