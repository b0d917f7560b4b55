/* players/NAME/account.json, and the folder of saved things around it. */
#include "store/account.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/document.h"

#define PLAYERS_FOLDER "players/"

/* Thirty-two characters, none of which looks like another: ten of them make 50 bits. */
static const char code_alphabet[] = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789";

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
    Account account;

    if (!document_text(root, "name", account.name, sizeof account.name, error) ||
        !document_text(root, "code", account.code, sizeof account.code, error))
        return false;
    *(Account *)content = account;
    return true;
}

static const DocumentKind kind = {
    FOLDER_DATA, "account.json", "crimson-account", "your name", 1, decode,
};

bool account_exists(const Store *store, const char *name)
{
    Path folder;

    return find_folder(store, name, &folder) && access(folder.text, F_OK) == 0;
}

static bool generate_code(char code[ACCOUNT_CODE_SIZE])
{
    unsigned char noise[ACCOUNT_CODE_SIZE - 1];

    if (getentropy(noise, sizeof noise) != 0)
        return false;
    for (size_t i = 0; i < sizeof noise; i++)
        code[i] = code_alphabet[noise[i] % strlen(code_alphabet)];
    code[sizeof noise / 2] = '-';
    code[sizeof noise] = '\0';
    return true;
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
    Store own = *store;
    Path folder;

    if (!find_folder(store, name, &folder) || !generate_code(account->code))
        return error_set(error, "That name cannot be claimed on this server.");
    if (!reserve(store, &folder, capacity, error))
        return false;
    snprintf(account->name, sizeof account->name, "%s", name);
    move_in(&own, &folder);

    Document document = document_begin(&own, &kind, account);

    if (!document_commit(&document, json_pack("{ss ss}", "name", name, "code", account->code))) {
        rmdir(folder.text);
        return error_set(error, "This server cannot save names just now.");
    }
    *store = own;
    return true;
}

static bool codes_match(const char *real, const char *typed)
{
    for (;; real++, typed++) {
        real += strspn(real, "- ");
        typed += strspn(typed, "- ");
        if (!*real || toupper((unsigned char)*real) != toupper((unsigned char)*typed))
            return !*real && !*typed;
    }
}

bool account_enter(Store *store, const char *name, const char *code, Account *account)
{
    Account saved = {0};
    Store own = *store;
    Path folder;

    if (!find_folder(store, name, &folder))
        return false;
    move_in(&own, &folder);
    document_load(&own, &kind, &saved);
    if (!saved.code[0] || !codes_match(saved.code, code))
        return false;
    *account = saved;
    *store = own;
    return true;
}

void account_enter_as_guest(Store *store)
{
    move_in(store, &(Path){""});
}
