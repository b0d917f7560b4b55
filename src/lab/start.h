/* The RUN that a sweep or a search begins with: settings, a capture or a script. */
#pragma once

#include "lab/trial.h"

enum { SCRIPT_MAX_BYTES = 64 << 20 };

typedef struct {
    SimSettings settings;
    const char *capture; /* to open in their place; or NULL */
    ScriptSource script; /* that sets the run up, if it has contents */
    int32_t at;          /* 0 leaves a script's run where the script does */
    bool bot;
} Start;

/* Whether a file is there to be read, and is neither named nor begins as a capture. */
bool start_is_script(const char *path);

/* Fills in the contents of a file, or of "-", once and for all: a pipe can't be read again. */
bool start_read_script(ScriptSource *source, SimError *error);

/* Brings a new trial to the start. A script's own failure is also among the trial's errors. */
Status start_trial(const Start *start, Trial *trial, SimError *error);
