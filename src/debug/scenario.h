/*
 * A script that sets a run up. It may be a stranger's, so it has a debugger of its own, confined as
 * a kiosk's is, and what it prints is dropped.
 */
#pragma once

#include "base/text.h"
#include "expr/variables.h"
#include "run/run.h"

#define SCENARIO_SUFFIX ".crimson"

enum { SCENARIO_MAX_BYTES = 256 << 10, SCENARIO_SECONDS = 5 };

typedef struct {
    const char *path;     /* which its mistakes name */
    const char *text;     /* of the file, if that has been read; or NULL */
    SimSettings settings; /* of the run that it starts with, and what its `new` leaves unsaid */
    int32_t at;           /* a tick to go to after it; or 0 */
    bool seen;            /* the run will be drawn */
    const Variables *variables;             /* that it starts with; or NULL */
    const volatile sig_atomic_t *interrupt; /* or NULL */
} Scenario;

/* Whether a file that stands for a run is a script, by its name and its start, or a capture. */
bool scenario_is_script(const char *path);

/* A script's text, for the caller to free. */
char *scenario_read(const char *path, SimError *error);

/* What its comments "# title: ..." and "# about: ..." say. A title may be the file's name. */
typedef struct {
    char title[TITLE_SIZE];
    Phrase about;
} ScenarioLabel;

ScenarioLabel scenario_label(const char *path, const char *text);

/*
 * The run that it leaves, as a custom quest for a person to play on. The script gets
 * SCENARIO_SECONDS, and a mistake is "FILE:LINE: cause".
 */
bool scenario_set_up(const Scenario *scenario, Timeline *setup, SimError *error);
