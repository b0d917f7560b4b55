/* A kiosk's players, each with a folder claimed by a name and a generated code. */
#pragma once

#include "store/scores.h"

enum { ACCOUNT_CODE_SIZE = sizeof "ABCDE-FGHJK" };

/* What a visitor with no account is called. */
#define ANONYMOUS "guest"

typedef struct {
    char name[PLAYER_NAME_SIZE]; /* as it was first typed; any letter case finds it */
    char code[ACCOUNT_CODE_SIZE];
} Account;

/* Names become folders and are shown to others, so they are letters, digits, '-' and '_'. */
bool account_name_allows(uint32_t character);

bool account_exists(const Store *store, const char *name);

/*
 * On success, each points the store's personal folders at the player's own. A claim fails once the
 * kiosk has `capacity` players. A code may be typed in any case, and without its dash.
 */
bool account_claim(Store *store, const char *name, int capacity, Account *account, SimError *error);
bool account_enter(Store *store, const char *name, const char *code, Account *account);

/* Leaves the store with no personal folders. */
void account_enter_as_guest(Store *store);
