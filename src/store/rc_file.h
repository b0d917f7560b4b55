/* Changing one line of crimsonrc, which belongs to the player: everything else in it is kept. */
#pragma once

#include "store/store.h"

#define RC_FILE "crimsonrc"

enum { RC_VERSION = 1 };

/* Gives the last line that starts "COMMAND NAME" a new value, or adds such a line at the end. */
bool rc_file_put(const Store *store, const char *command, const char *name, const char *value);
