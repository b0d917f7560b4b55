/* A debugger and a run that nobody sees, for one script on one thread. */
#pragma once

#include "debug/debugger.h"

/* Makes settings for `option` and `bind` to work on. free() releases their context. */
typedef SettingsHooks SettingsMaker(void);

/* What a trial begins with. */
typedef struct {
    SimSettings settings;
    const char *file; /* a capture in their place, or a script that starts from them; or NULL */
    int32_t at;       /* 0 leaves a script's run where the script does */
    bool bot;
} Start;

typedef struct {
    Start start;
    SettingsMaker *make_settings;
    const char *folder;   /* where the script's file names start, or NULL */
    size_t output_limit;  /* what it prints past this is dropped */
    const char *expected; /* the output, or NULL; a script that overflows it is stopped */
    bool stops_at_difference;
    bool is_case; /* `new` starts from the start's settings, and a `continue` that is cut off fails
                   */
    volatile sig_atomic_t *stop;
} TrialPlan;

/* The start of what was written to a stream. */
typedef struct {
    FILE *stream;
    LIST(char) text;
    size_t limit;
    bool overflowed;
} Printout;

typedef struct {
    TrialPlan plan;
    Run *run;
    Debugger *debugger;
    SettingsHooks settings;
    Printout output, errors;
    int32_t differs_at; /* the tick where the output first left what was expected, or -1 */
} Trial;

Trial *trial_new(const TrialPlan *plan);
void trial_free(Trial *trial);

/* Opens the start's file, and goes to its tick. */
bool trial_begin(Trial *trial, SimError *error);

/* Frees all but its run, which is then the caller's. */
Run *trial_finish(Trial *trial);

const char *trial_output(const Trial *trial);

/* Prints the script's errors and warnings; of very many, the first few and the failure. */
void trial_print_errors(const Trial *trial, FILE *out);

/* Prints an error that is not the script's own, and returns the status of bad input. */
Status trial_refuse(FILE *out, const SimError *error);
