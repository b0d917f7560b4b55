/* A debugger and a run that nobody sees, for one script on one thread. */
#pragma once

#include "debug/debugger.h"

/* Makes settings for `option` and `bind` to work on. free() releases their context. */
typedef SettingsHooks SettingsMaker(void);

typedef struct {
    SimSettings settings;
    SettingsMaker *make_settings;
    const char *folder;   /* where the script's file names start, or NULL */
    size_t output_limit;  /* what it prints past this is dropped */
    const char *expected; /* the output, or NULL; a script that overflows it is stopped */
    bool stops_at_difference;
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

/* Frees all but its run, which is then the caller's. */
Run *trial_finish(Trial *trial);

const char *trial_output(const Trial *trial);

/* Prints the script's errors and warnings; of very many, the first few and the failure. */
void trial_print_errors(const Trial *trial, FILE *out);

/* Prints an error that is not the script's own, and returns the status of bad input. */
Status trial_refuse(FILE *out, const SimError *error);
