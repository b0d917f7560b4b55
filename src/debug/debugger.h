/*
 * The interpreter behind the prompt, the in-game console and scripts. It knows no terminal.
 * Debuggers share nothing, so each may have a thread of its own, with a stack of 8 MiB.
 */
#pragma once

#include <stdio.h>

#include "base/status.h"
#include "expr/value.h"
#include "run/run.h"
#include "store/rc_file.h"

typedef struct Debugger Debugger;
typedef struct Attachment Attachment;

typedef enum { REPLY_TEXT, REPLY_NOTE, REPLY_ERROR } ReplyKind;

/* Takes replies a line at a time, made plain and with no newline. */
typedef struct {
    void (*line)(void *context, ReplyKind kind, const char *text);
    void *context;
    void (*pulse)(void *context); /* between the commands and rounds of a block; or NULL */
} ReplySink;

typedef struct {
    FILE *out, *err;
    ReplySink sink;        /* in place of those two */
    bool json;             /* one object a command on `out`, errors too */
    bool keep_going;       /* an error does not end a script */
    bool interactive;      /* a person is at a prompt */
    bool plain;            /* with no screen: motions end and displays are shown as in a script */
    bool kiosk;            /* no command may reach a file, or use unbounded time or memory */
    bool headless;         /* `new` and `load` make runs that nobody will see */
    bool must_finish;      /* a `continue` that is cut off at its limit fails, as an `until` does */
    int32_t horizon;       /* the last tick that may be played; 0 for the usual limit */
    int64_t time_limit_ms; /* of its thread's processor time, after which no command starts; or 0 */
    const char *folder;    /* where relative file names start; or NULL for the current one */
    const char *confiner;  /* what the errors of those limits blame, if not "a kiosk" */
    const SimSettings *defaults; /* what `new` starts from, but for the mode; or NULL */
    bool default_bot;            /* it also puts the bot on */
    const volatile sig_atomic_t *interrupt;
    Attachment *attachment; /* whose run this is, in another terminal; or NULL */
    SettingsHooks settings;
} DebuggerConfig;

/* For a run that is more than the debugger's to throw away. All zero has it freed. */
typedef struct {
    void (*replace)(void *context, Run *fresh); /* disposes of the run that `fresh` is to follow */
    void *context;
} RunOwner;

void debugger_set_owner(Debugger *debugger, RunOwner owner);

/* Works on `*run`, which stays the caller's; `new` and `load` free it and put another there. */
Debugger *debugger_new(Run **run, const DebuggerConfig *config);
void debugger_free(Debugger *debugger);

/*
 * Loads `file` unless that is NULL, then goes to `tick`, with a note if that is past its end. A
 * script is run as a Scenario, from the present run's settings; tick 0 then means where it ends.
 */
bool debugger_open(Debugger *debugger, const char *file, int32_t tick, SimError *error);

/* Runs one line, as typed at the prompt. */
Status debugger_execute(Debugger *debugger, const char *line);

/* Runs a script: from a stream, or text. Errors are "name:line: cause". */
Status debugger_run_stream(Debugger *debugger, FILE *stream, const char *name);
Status debugger_run_text(Debugger *debugger, const char *text, const char *name, int first_line);

/* The argument of a -x, where "-" is standard input; or of a -e. */
typedef struct {
    bool is_file;
    const char *text;
    char *contents; /* of a file that has been read already; or NULL */
} ScriptSource;

/* Runs them in order, until one fails. A block may span several -e in a row. */
Status debugger_run_sources(Debugger *debugger, const ScriptSource *sources, size_t count);

/*
 * Saves the run as `save` does, whatever interrupt has come. `warning` is empty if there is none.
 */
bool debugger_record(Debugger *debugger, const char *path, SimError *warning, SimError *error);

/* Whether nothing more should be run: after `quit`, the time limit, or output that was lost. */
bool debugger_finished(const Debugger *debugger);

/* Whether the run is a stand-in: a `load` or a `new` failed before anything had been played. */
bool debugger_lacks_run(const Debugger *debugger);

typedef struct {
    Status status;
    int32_t tick;
    char *file; /* as the script was named; NULL outside any */
    int line;
    SimError cause;
    bool timed_out;
} DebuggerFailure;

/* The first command that failed, or NULL. It lasts as long as the debugger. */
const DebuggerFailure *debugger_failure(const Debugger *debugger);

/* Sets $name, given without its `$`, to a word: a number, the name of an id, or any text. */
bool debugger_set_variable(Debugger *debugger, const char *name, const char *word, SimError *error);

typedef LIST(Value) Values;

/* Adds the value now of each of "EXPR, ...", which is VALUE_NOTHING if nearest() finds none. */
bool debugger_values(Debugger *debugger, const char *list, Values *values, SimError *error);

typedef LIST(char *) Words;

void words_free(Words *words);

/* Checks such a list before any variable or mark is set, and adds the text of each expression. */
bool debugger_headings(const char *list, Words *headings, SimError *error);
