/* players/NAME/account.json, and the folder of saved things around it. */
#include "store/account.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <strings.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/clock.h"
#include "store/document.h"

#define PLAYERS_FOLDER PLAYER_FOLDER "/"

/* What the file holds. Version 1 has the code itself, and later ones its hash. */
typedef struct {
    Account account;
    char hash[CODE_HASH_SIZE];
} Record;

bool account_name_allows(uint32_t character)
{
    return character < 128 && (isalnum((int)character) || character == '-' || character == '_');
}

static bool find_folder(const Store *store, const char *name, Path *folder)
{
    char relative[sizeof PLAYERS_FOLDER + PLAYER_NAME_SIZE] = PLAYERS_FOLDER;
    char *end = relative + strlen(relative);

    if (!*name || strlen(name) >= PLAYER_NAME_SIZE)
        return false;
    for (; *name; name++) {
        if (!account_name_allows((unsigned char)*name))
            return false;
        *end++ = (char)(*name >= 'A' && *name <= 'Z' ? *name - 'A' + 'a' : *name);
    }
    return store_find(store, FOLDER_SHARED, relative, folder);
}

static void move_in(Store *store, const Path *folder)
{
    store->folders[FOLDER_CONFIG] = *folder;
    store->folders[FOLDER_DATA] = *folder;
    store->folders[FOLDER_STATE] = *folder;
    store->guest = !folder->text[0];
}

static bool decode(json_t *root, void *content, SimError *error)
{
    const bool hashed = json_integer_value(json_object_get(root, "version")) > 1;
    Record record = {0};
    Account *account = &record.account;

    if (!document_text(root, "name", account->name, sizeof account->name, error) ||
        !(hashed ? document_text(root, "hash", record.hash, sizeof record.hash, error)
                 : document_text(root, "code", account->code, sizeof account->code, error)))
        return false;
    *(Record *)content = record;
    return true;
}

static const DocumentKind kind = {
    FOLDER_DATA, "account.json", "crimson-account", "your name", 2, decode,
};

/* Makes `own` the store of a player. */
static bool visit(const Store *store, const char *name, Store *own)
{
    Path folder;

    if (!find_folder(store, name, &folder))
        return false;
    *own = *store;
    move_in(own, &folder);
    return true;
}

static bool has_hash(Record *record)
{
    return record->hash[0] || code_hash(record->account.code, record->hash);
}

static bool commit(Document *document, Record *record)
{
    document->writable = document->writable && record->account.name[0] && has_hash(record);
    return document_commit(
        document, json_pack("{ss ss}", "name", record->account.name, "hash", record->hash));
}

/* The name keeps the spelling that it has, if it has one. */
static bool issue_code(const Store *own, const char *name, Account *account)
{
    Record record = {0};

    snprintf(record.account.name, sizeof record.account.name, "%s", name);

    Document document = document_begin(own, &kind, &record);

    record.hash[0] = '\0';
    document.writable = document.writable && code_generate(record.account.code);
    *account = record.account;
    return commit(&document, &record);
}

bool account_exists(const Store *store, const char *name)
{
    Path folder;

    return find_folder(store, name, &folder) && access(folder.text, F_OK) == 0;
}

static int count_players(const Path *players)
{
    DIR *folder = opendir(players->text);
    int count = 0;

    if (!folder)
        return 0;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder))
        count += entry->d_name[0] != '.';
    closedir(folder);
    return count;
}

/* Making the folder is the claim: of two players who want one name, only one can. */
static bool reserve(const Store *store, const Path *folder, int capacity, SimError *error)
{
    Path players;

    if (!store_prepare(store, FOLDER_SHARED, PLAYERS_FOLDER, kind.what, &players))
        return error_set(error, "This server cannot save names just now.");
    if (count_players(&players) >= capacity)
        return error_set(error, "This server has no room for more names.");
    if (mkdir(folder->text, S_IRWXU) != 0)
        return error_set(error, "That name could not be claimed: %s.", strerror(errno));
    return true;
}

bool account_claim(Store *store, const char *name, int capacity, Account *account, SimError *error)
{
    Store own;

    if (!visit(store, name, &own))
        return error_set(error, "That name cannot be claimed on this server.");
    if (!reserve(store, &own.folders[FOLDER_DATA], capacity, error))
        return false;
    if (!issue_code(&own, name, account)) {
        rmdir(own.folders[FOLDER_DATA].text);
        return error_set(error, "This server cannot save names just now.");
    }
    *store = own;
    return true;
}

bool account_enter(Store *store, const char *name, const char *code, Account *account)
{
    Record record = {0};
    Store own;

    if (!visit(store, name, &own))
        return false;
    document_load(&own, &kind, &record);
    if (!has_hash(&record) || !code_matches(code, record.hash))
        return false;
    *account = record.account;
    account->code[0] = '\0';
    *store = own;
    return true;
}

bool account_reset(const Store *store, const char *name, Account *account, SimError *error)
{
    Store own;

    if (!account_exists(store, name) || !visit(store, name, &own))
        return error_set(error, "nobody is called '%.32s' in %.160s/" PLAYER_FOLDER, name,
                         store->folders[FOLDER_SHARED].text);
    return issue_code(&own, name, account) ||
           error_set(error, "the code of '%s' is as it was", name);
}

bool account_upgrade(const Store *store, const char *name)
{
    Record record = {0};
    Store own;

    if (!visit(store, name, &own))
        return false;
    document_load(&own, &kind, &record);
    if (!record.account.code[0])
        return false;
    record = (Record){0}; /* it may have been reset or freed since */

    Document document = document_begin(&own, &kind, &record);

    return commit(&document, &record);
}

int accounts_upgrade(const Store *store, int64_t deadline)
{
    Path players;
    DIR *folder =
        store_find(store, FOLDER_SHARED, PLAYER_FOLDER, &players) ? opendir(players.text) : NULL;
    int count = 0;

    if (!folder)
        return 0;
    for (const struct dirent *entry = readdir(folder);
         entry && (deadline == CLOCK_NEVER || clock_now() < deadline); entry = readdir(folder))
        count += account_upgrade(store, entry->d_name);
    closedir(folder);
    return count;
}

void account_enter_as_guest(Store *store)
{
    move_in(store, &(Path){""});
}

void account_shelter_guest(Store *store)
{
    store_find(store, FOLDER_SHARED, GUEST_FOLDER, &store->folders[FOLDER_STATE]);
}

/* An empty file for each. Only what account_exists() knows, or ANONYMOUS, may be given. */
static Phrase muting_file(const char *name)
{
    Phrase file = phrase("muted/%s", name);

    for (char *letter = file.text; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    return file;
}

bool account_set_muted(const Store *store, const char *name, bool muted, SimError *error)
{
    Path path;

    if (!account_exists(store, name) && strcasecmp(name, ANONYMOUS) != 0)
        return error_set(error, "nobody is called '%.64s'", name);
    if (!store_make_way(store, FOLDER_SHARED, muting_file(name).text, &path, error))
        return false;

    const bool is_done =
        muted ? close(creat(path.text, 0600)) == 0 : unlink(path.text) == 0 || errno == ENOENT;

    return is_done || error_set(error, "%s: %s", path.text, strerror(errno));
}

bool account_is_muted(const Store *store, const char *name)
{
    Path path;

    return store_find(store, FOLDER_SHARED, muting_file(name).text, &path) &&
           access(path.text, F_OK) == 0;
}
