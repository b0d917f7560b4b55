/* The interpreter behind the prompt, the in-game console and scripts. It knows no terminal. */
#pragma once

#include <stdio.h>

#include "base/status.h"
#include "run/run.h"
#include "store/rc_file.h"

typedef struct Debugger Debugger;

typedef enum { REPLY_TEXT, REPLY_NOTE, REPLY_ERROR } ReplyKind;

/* Takes replies a line at a time, made plain and with no newline. */
typedef struct {
    void (*line)(void *context, ReplyKind kind, const char *text);
    void *context;
} ReplySink;

typedef struct {
    FILE *out, *err;
    ReplySink sink;   /* in place of those two */
    bool json;        /* one object a command on `out`, errors too */
    bool keep_going;  /* an error does not end a script */
    bool interactive; /* a person is at a prompt */
    bool kiosk;       /* no command may reach a file, or use unbounded time or memory */
    int32_t horizon;  /* the last tick that may be played; 0 for the usual limit */
    const volatile sig_atomic_t *interrupt;
    SettingsHooks settings;
} DebuggerConfig;

/* Works on `*run`, which stays the caller's; `new` and `load` free it and put another there. */
Debugger *debugger_new(Run **run, const DebuggerConfig *config);
void debugger_free(Debugger *debugger);

/* Loads `file` unless that is NULL, then goes to `tick`. It prints nothing. */
bool debugger_open(Debugger *debugger, const char *file, int32_t tick, SimError *error);

/* Runs one line, as typed at the prompt. */
Status debugger_execute(Debugger *debugger, const char *line);

/* Runs a script: from a file, a stream, or text. Errors are "name:line: cause". */
Status debugger_run_file(Debugger *debugger, const char *path);
Status debugger_run_stream(Debugger *debugger, FILE *stream, const char *name);
Status debugger_run_text(Debugger *debugger, const char *text, const char *name, int first_line);

/* Whether nothing more should be run: after `quit`, or once output could not be written. */
bool debugger_finished(const Debugger *debugger);
