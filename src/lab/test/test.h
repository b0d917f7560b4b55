/* One test: a script, with the output beside it if there is one, or a capture. */
#pragma once

#include "base/pool.h"
#include "lab/test/find.h"
#include "lab/trial.h"
#include "lab/verification.h"

typedef struct {
    VerifyOptions verify;
    bool update;
    int seconds; /* the pool's limit */
    SettingsMaker *make_settings;
} TestOptions;

typedef struct {
    Status status;
    bool updated;  /* its file of output was written */
    char *details; /* lines, of which the first says what went wrong; or warnings */
    char *output;  /* the start of what a failed script printed, unless a diff shows it; or NULL */
} TestResult;

TestResult test_run(const Found *test, const TestOptions *options, Task *task);
void test_result_free(TestResult *result);

/* Whether a file has a script's name, and isn't a capture that was saved under it. */
bool test_is_script(const char *path);

/* Runs a script as a test, as far as the first thing that goes wrong, and saves its run. */
bool test_save_run(const char *script, SettingsMaker *make_settings, const char *capture,
                   SimError *error);
