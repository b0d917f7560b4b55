/* Weighing a kiosk's saved runs, and deleting what doesn't fit. */
#include "store/quota.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "capture/capture.h"
#include "store/suspended.h"

enum {
    KIOSK_ASSISTED_ENTRIES = 100000, /* inputs and commands */
    BLOCK_BYTES = 4096,              /* what the smallest file takes */
};

typedef struct {
    char *path;
    int64_t bytes;
    bool spared;
} Saved;

typedef struct {
    LIST(Saved) files;
    int64_t bytes;
} Ledger;

bool quota_admits(const Store *store, const Run *run)
{
    const Timeline *timeline = run_timeline(run);
    size_t entries = 0;

    for (int i = 0; i < run_branch_count(run); i++) {
        const Timeline *branch = run_branch_timeline(run, i);

        entries += branch->inputs[0].count + branch->inputs[1].count + branch->edits.count;
    }
    return !store->kiosk_bytes || (timeline->length <= KIOSK_TICKS &&
                                   (!timeline->assisted || entries <= KIOSK_ASSISTED_ENTRIES));
}

bool quota_write(Run *run, const Path *path, SimError *error)
{
    static const volatile sig_atomic_t hurry = 1;

    run_set_interrupt(run, &hurry);

    const bool written = capture_write(run, path->text, 0, error);

    run_set_interrupt(run, NULL);
    return written;
}

static void weigh_folder(Ledger *ledger, const Path *folder, QuotaSpares *spares,
                         const void *context)
{
    DIR *listing = opendir(folder->text);
    struct stat status;
    Path path;

    if (!listing)
        return;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        if (!path_join(&path, folder->text, entry->d_name) || lstat(path.text, &status) != 0 ||
            !S_ISREG(status.st_mode))
            continue;

        const int64_t bytes = (status.st_size / BLOCK_BYTES + 1) * BLOCK_BYTES;

        LIST_PUSH(&ledger->files, (Saved){memory_strdup(path.text), bytes,
                                          spares && spares(context, entry->d_name)});
        ledger->bytes += bytes;
    }
    closedir(listing);
}

static void weigh_players(Ledger *ledger, const Store *store)
{
    Path players, player, runs;
    DIR *listing =
        store_find(store, FOLDER_SHARED, PLAYER_FOLDER, &players) ? opendir(players.text) : NULL;

    if (!listing)
        return;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        if (entry->d_name[0] != '.' && path_join(&player, players.text, entry->d_name) &&
            path_join(&runs, player.text, SUSPENDED_FOLDER))
            weigh_folder(ledger, &runs, NULL, NULL);
    }
    closedir(listing);
}

/* Names sort by age, so among files of a size the oldest goes first. */
static int by_turn_to_go(const void *left, const void *right)
{
    const Saved *a = left, *b = right;

    if (a->spared != b->spared)
        return a->spared - b->spared;
    if (a->bytes != b->bytes)
        return a->bytes > b->bytes ? -1 : 1;
    return strcmp(strrchr(a->path, '/'), strrchr(b->path, '/'));
}

void quota_enforce(const Store *store, QuotaSpares *spares, const void *context)
{
    Ledger ledger = {0};
    Path replays;

    if (!store->kiosk_bytes || !store_find(store, FOLDER_SHARED, REPLAY_FOLDER, &replays))
        return;
    weigh_folder(&ledger, &replays, spares, context);
    weigh_players(&ledger, store);
    if (ledger.files.count > 0)
        qsort(ledger.files.items, ledger.files.count, sizeof(Saved), by_turn_to_go);
    for (size_t i = 0; i < ledger.files.count; i++) {
        const Saved *file = &ledger.files.items[i];

        if (ledger.bytes > store->kiosk_bytes && !suspended_is_locked(file->path) &&
            unlink(file->path) == 0)
            ledger.bytes -= file->bytes;
        free(file->path);
    }
    free(ledger.files.items);
}
