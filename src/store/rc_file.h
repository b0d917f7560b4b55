/* crimsonrc: reading it, and changing one line while keeping all else that its owner wrote. */
#pragma once

#include "store/store.h"

#define RC_FILE "crimsonrc"

enum { RC_VERSION = 1 };

/* What `option` and `bind` act on. */
typedef bool SettingHook(void *context, const char *name, const char *value, SimError *error);

typedef struct {
    SettingHook *option, *bind;
    void *context;
} SettingsHooks;

/* Gives each line to its hook. A missing file is an empty one. Errors are "file:line: cause". */
bool rc_file_read(const Store *store, const SettingsHooks *hooks, SimError *error);

/* Gives the last line that starts "COMMAND NAME" a new value, or adds such a line at the end. */
bool rc_file_put(const Store *store, const char *command, const char *name, const char *value);
