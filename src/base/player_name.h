/* What people are called, on a board and by each other. */
#pragma once

#include <sys/types.h>

#include "base/text.h"

enum { PLAYER_NAME_SIZE = 17 };

/* What a kiosk's visitor with no account is called. */
#define ANONYMOUS "guest"

/* The name that others know this player by: the one given, or if that is empty the account's. */
Phrase public_name(const char *name);
Phrase public_account_name(uid_t uid);
