/* A kiosk's players, each with a folder claimed by a name and a generated code. */
#pragma once

#include "store/code.h"
#include "store/scores.h"

typedef struct {
    char name[PLAYER_NAME_SIZE]; /* as it was first typed; any letter case finds it */
    char code[CODE_SIZE];        /* only when it is new, since only its hash is kept */
} Account;

/* Names become folders and are shown to others, so they are letters, digits, '-' and '_'. */
bool account_name_allows(uint32_t character);

bool account_exists(const Store *store, const char *name);

/*
 * On success, each points the store's personal folders at the player's own. A claim fails once the
 * kiosk has `capacity` players.
 */
bool account_claim(Store *store, const char *name, int capacity, Account *account, SimError *error);
bool account_enter(Store *store, const char *name, const char *code, Account *account);

/* Gives a name a new code in place of its old one, and changes nothing else of the player's. */
bool account_reset(const Store *store, const char *name, Account *account, SimError *error);

/* Hashes the code of an account that release 1.0 saved. Returns whether there was one to hash. */
bool account_upgrade(const Store *store, const char *name);

/* The same for all of them, stopping early at `deadline`, if there is one. Returns how many. */
int accounts_upgrade(const Store *store, int64_t deadline);

/* Leaves the store with no personal folders. */
void account_enter_as_guest(Store *store);

/* Gives a guest the folder that all share for a run whose link drops. No title offers those. */
void account_shelter_guest(Store *store);

/* A kiosk's operator can keep a name, ANONYMOUS too, from sending messages. */
bool account_set_muted(const Store *store, const char *name, bool muted, SimError *error);
bool account_is_muted(const Store *store, const char *name);
