/* The interpreter behind the prompt, the in-game console and scripts. It knows no terminal. */
#pragma once

#include <stdio.h>

#include "base/status.h"
#include "run/run.h"

typedef struct Debugger Debugger;

/* What `option` and `bind` act on. The game supplies these; in a script they are NULL. */
typedef struct {
    bool (*option)(void *context, const char *name, const char *value, SimError *error);
    bool (*bind)(void *context, const char *key, const char *action, SimError *error);
    void *context;
} SettingsHooks;

typedef struct {
    FILE *out, *err;
    bool json;
    bool interactive; /* a person is at a prompt */
    bool kiosk;       /* no command may reach a file, or use unbounded time or memory */
    const volatile sig_atomic_t *interrupt;
    SettingsHooks settings;
} DebuggerConfig;

/* Works on `*run`, which stays the caller's; `new` and `load` free it and put another there. */
Debugger *debugger_new(Run **run, const DebuggerConfig *config);
void debugger_free(Debugger *debugger);

/* Runs one line. */
Status debugger_execute(Debugger *debugger, const char *line);

/* Runs a crimsonrc: a script of `option` and `bind` lines alone. Errors are "file:line: cause". */
bool debugger_read_settings(const char *path, const SettingsHooks *hooks, SimError *error);
