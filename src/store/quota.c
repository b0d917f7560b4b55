/* Weighing a kiosk's saved runs, and deleting what doesn't fit. */
#include "store/quota.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/player_name.h"
#include "capture/capture.h"
#include "store/suspended.h"

enum {
    KIOSK_ASSISTED_ENTRIES = 100000, /* inputs and commands */
    LOG_SHARES = 16,                 /* of the quota, of which a log may take one */
    BLOCK_BYTES = 4096,              /* what the smallest file takes */
};

typedef struct {
    char *path;
    int64_t bytes;
    bool spared;
} Saved;

typedef struct {
    char name[PLAYER_NAME_SIZE];
    LIST(Saved) files;
    int64_t bytes;
} Visitor;

typedef struct {
    LIST(Visitor) visitors;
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

size_t quota_log_bytes(const Store *store)
{
    return (size_t)(store->kiosk_bytes / LOG_SHARES);
}

bool quota_write(Run *run, const Path *path, SimError *error)
{
    static const volatile sig_atomic_t hurry = 1;

    run_set_interrupt(run, &hurry);

    const bool written = capture_write(run, path->text, 0, error);

    run_set_interrupt(run, NULL);
    return written;
}

static Visitor *visitor_called(Ledger *ledger, const char *name)
{
    Visitor visitor = {0};

    for (size_t i = 0; i < ledger->visitors.count; i++) {
        if (!strcasecmp(ledger->visitors.items[i].name, name))
            return &ledger->visitors.items[i];
    }
    snprintf(visitor.name, sizeof visitor.name, "%.*s", PLAYER_NAME_SIZE - 1, name);
    LIST_PUSH(&ledger->visitors, visitor);
    return &ledger->visitors.items[ledger->visitors.count - 1];
}

static void weigh_folder(Ledger *ledger, const Path *folder, QuotaClaims *claims,
                         const void *context)
{
    DIR *listing = opendir(folder->text);
    struct stat status;
    Path path;

    if (!listing)
        return;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        if (!path_join(&path, folder->text, entry->d_name) || lstat(path.text, &status) != 0 ||
            !S_ISREG(status.st_mode) || suspended_is_locked(path.text))
            continue;

        const int64_t bytes = (status.st_size / BLOCK_BYTES + 1) * BLOCK_BYTES;
        const QuotaClaim claim = claims(context, entry->d_name);
        Visitor *visitor = visitor_called(ledger, claim.owner);

        LIST_PUSH(&visitor->files, (Saved){memory_strdup(path.text), bytes, claim.is_spared});
        visitor->bytes += bytes;
        ledger->bytes += bytes;
    }
    closedir(listing);
}

static QuotaClaim claim_of_player(const void *player, const char *name)
{
    (void)name;
    return (QuotaClaim){player, false};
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
            weigh_folder(ledger, &runs, claim_of_player, entry->d_name);
    }
    closedir(listing);
}

/* The first to go is last. Names sort by age, so among files of a size that is the oldest. */
static int by_turn_to_stay(const void *left, const void *right)
{
    const Saved *a = left, *b = right;

    if (a->spared != b->spared)
        return b->spared - a->spared;
    if (a->bytes != b->bytes)
        return a->bytes < b->bytes ? -1 : 1;
    return strcmp(strrchr(b->path, '/'), strrchr(a->path, '/'));
}

static void take_from_the_greediest(Ledger *ledger)
{
    Visitor *greediest = ledger->visitors.items;

    for (size_t i = 1; i < ledger->visitors.count; i++) {
        if (ledger->visitors.items[i].bytes > greediest->bytes)
            greediest = &ledger->visitors.items[i];
    }

    const Saved *file = &greediest->files.items[--greediest->files.count];

    unlink(file->path);
    greediest->bytes -= file->bytes;
    ledger->bytes -= file->bytes;
    free(file->path);
}

static void ledger_free(Ledger *ledger)
{
    for (size_t i = 0; i < ledger->visitors.count; i++) {
        const Visitor *visitor = &ledger->visitors.items[i];

        for (size_t j = 0; j < visitor->files.count; j++)
            free(visitor->files.items[j].path);
        free(visitor->files.items);
    }
    free(ledger->visitors.items);
}

void quota_enforce(const Store *store, QuotaClaims *claims, const void *context)
{
    Ledger ledger = {0};
    Path replays, guests;

    if (!store->kiosk_bytes || !store_find(store, FOLDER_SHARED, REPLAY_FOLDER, &replays))
        return;
    weigh_folder(&ledger, &replays, claims, context);
    weigh_players(&ledger, store);
    if (store_find(store, FOLDER_SHARED, GUEST_FOLDER "/" SUSPENDED_FOLDER, &guests))
        weigh_folder(&ledger, &guests, claim_of_player, ANONYMOUS);
    for (size_t i = 0; i < ledger.visitors.count; i++) {
        const Visitor *visitor = &ledger.visitors.items[i];

        qsort(visitor->files.items, visitor->files.count, sizeof(Saved), by_turn_to_stay);
    }
    while (ledger.visitors.count > 0 && ledger.bytes > store->kiosk_bytes)
        take_from_the_greediest(&ledger);
    ledger_free(&ledger);
}
