/* Where saved things live: the XDG folders, or a kiosk player's corner of them. */
#pragma once

#include <limits.h>
#include <stdint.h>

#include "sim/error.h"

typedef struct {
    char text[PATH_MAX];
} Path;

typedef enum {
    FOLDER_CONFIG, /* crimsonrc */
    FOLDER_DATA,   /* the profile and saved screens */
    FOLDER_STATE,  /* suspended runs and the prompt's history */
    FOLDER_SHARED, /* scores, replays and accounts, which a kiosk's players have in common */
    FOLDER_LIVE,   /* the sockets of runs in progress, which they have in common too */
    FOLDERS,
} Folder;

/* The first three are in FOLDER_SHARED, and the last in FOLDER_STATE. */
#define REPLAY_FOLDER "replays"
#define PLAYER_FOLDER "players"
#define GUEST_FOLDER "guests"
#define SUSPENDED_FOLDER "suspended"

/* Whatever takes a Store tells `complain` of any trouble, in a sentence that names the file. */
typedef struct {
    Path folders[FOLDERS]; /* empty if there is none */
    bool guest;            /* has no folders of their own, and expects nothing to be kept there */
    int64_t kiosk_bytes;   /* what a kiosk may spend on saved runs; 0 outside one */
    void (*complain)(void *context, const char *text);
    void *context;
} Store;

/* Takes the folders from the environment. Nothing is created until something is saved. */
void store_locate(Store *store);

/* Both return false, so that a caller can `return store_complain(...)`. */
bool store_complain(const Store *store, const char *format, ...) PRINTF_LIKE(2);
bool store_not_saved(const Store *store, const char *what, const SimError *cause);

/* Joins a folder and a relative name. False if the result is too long. */
bool path_join(Path *path, const char *folder, const char *name);

/* The path of `name`, for reading. False if there is no such folder. */
bool store_find(const Store *store, Folder folder, const char *name, Path *path);

/* The same for writing. It makes the folders on the way. */
bool store_make_way(const Store *store, Folder folder, const char *name, Path *path,
                    SimError *error);

/* The same, complaining that `what`, such as "the profile", could not be saved. */
bool store_prepare(const Store *store, Folder folder, const char *name, const char *what,
                   Path *path);

/* A name for a new file, such as "replays/20261225-143455-0badf00d.json.gz". They sort by age. */
enum { STAMPED_NAME_SIZE = 64 };
void store_stamp(const char *prefix, const char *suffix, char name[STAMPED_NAME_SIZE]);

/* Keeps other copies of the game out of the folder that holds `file`, until store_unlock(). */
int store_lock(const Path *file);
void store_unlock(int lock);

/* Each gives a damaged file a new name beside it, and says so. The second leaves it the old too. */
bool store_set_aside(const Store *store, const Path *file, const SimError *damage);
bool store_copy_aside(const Store *store, const Path *file, const SimError *damage);
