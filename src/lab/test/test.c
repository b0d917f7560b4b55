/* Running one test, and putting into words what went wrong. */
#include "lab/test/test.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/destination.h"
#include "base/text.h"
#include "debug/scenario.h"
#include "lab/test/golden.h"

enum { OUTPUT_SHOWN_BYTES = 8 << 10 };

typedef struct {
    const char *path;
    char folder[PATH_MAX];
    FILE *stream;
    char *golden_path;
    char *golden; /* NULL if there is none */
    Trial *trial;
} Script;

void test_result_free(TestResult *result)
{
    free(result->details);
    free(result->output);
}

/* A file of output that is to be written again need not be readable. */
static bool open_script(Script *script, const char *path, bool updating, SimError *error)
{
    *script = (Script){.path = path};
    folder_of(path, script->folder);
    script->stream = fopen(path, "re");
    if (!script->stream)
        return error_set(error, "%s: %s", path, strerror(errno));
    script->golden_path = test_golden_path(path, error);
    return script->golden_path &&
           (golden_read(script->golden_path, &script->golden, error) || updating);
}

static void close_script(Script *script)
{
    if (script->trial)
        trial_free(script->trial);
    if (script->stream)
        fclose(script->stream);
    free(script->golden_path);
    free(script->golden);
}

static Status play_script(Script *script, TrialPlan plan)
{
    plan.start.settings = sim_default_settings(SIM_SURVIVAL);
    plan.folder = script->folder;
    plan.output_limit = plan.expected ? GOLDEN_MAX_BYTES : OUTPUT_SHOWN_BYTES;
    script->trial = trial_new(&plan);
    return debugger_run_stream(script->trial->debugger, script->stream, script->path);
}

static Status say_overdue(FILE *details, const char *path, const TestOptions *options)
{
    text_print_line(details, "%s: stopped, since it had not ended after %d s (see --timeout)", path,
                    options->seconds);
    return STATUS_FAILED;
}

static bool output_matches(const Script *script, const char *output)
{
    return strcmp(script->golden ? script->golden : "", output) == 0;
}

static Status update_golden(const Script *script, const char *output, TestResult *result,
                            FILE *details)
{
    const bool unreadable = !script->golden && access(script->golden_path, F_OK) == 0;
    SimError error;

    if (output_matches(script, output) && !unreadable)
        return STATUS_OK;
    result->updated = golden_write(script->golden_path, trial_output(script->trial), &error);
    return result->updated ? STATUS_OK : trial_refuse(details, &error);
}

static void print_difference(const Script *script, const char *output, FILE *details)
{
    text_print_line(details, "%s: the output differs from %s", script->path, script->golden_path);
    text_print_line(details, "--- %s", script->golden_path);
    text_print_line(details, "+++ the output of %s", script->path);
    golden_print_diff(details, script->golden, output);
}

/* For a script that came to its end, or to its first error. */
static Status judge_script(const Script *script, Status status, bool updating, TestResult *result,
                           FILE *details)
{
    const Trial *trial = script->trial;
    const DebuggerFailure *failure = debugger_failure(trial->debugger);
    char *output = golden_tidy(trial_output(trial));
    int32_t tick = failure ? failure->tick : run_world(trial->run)->tick;

    /* A script that stops early has not gone wrong a second time by printing no more. */
    const bool differs = script->golden && !updating && !output_matches(script, output) &&
                         (status == STATUS_OK || trial->differs_at >= 0);

    if (status != STATUS_OK || !differs)
        trial_print_errors(trial, details);
    if (differs) {
        print_difference(script, output, details);
        status = status_worse(status, STATUS_FAILED);
        tick = trial->differs_at >= 0 ? trial->differs_at : tick;
    } else if (status != STATUS_OK) {
        result->output = memory_format("%.*s", OUTPUT_SHOWN_BYTES, output);
    }
    if (status != STATUS_OK)
        debug_command_print(details, script->path, tick);
    else if (updating)
        status = update_golden(script, output, result, details);
    free(output);
    return status;
}

static Status test_script(Script *script, const TestOptions *options, Task *task,
                          TestResult *result, FILE *details)
{
    const Status status = play_script(
        script, (TrialPlan){.make_settings = options->make_settings,
                            .expected = options->update && !script->golden ? "" : script->golden,
                            .stop = &task->stop});

    if (script->trial->plan.expected && script->trial->output.overflowed) {
        text_print_line(details, "%s: stopped, since its output passed the limit of %d MiB",
                        script->path, GOLDEN_MAX_BYTES >> 20);
        return STATUS_FAILED;
    }
    if (task->stop)
        return say_overdue(details, script->path, options);
    return judge_script(script, status, options->update, result, details);
}

static Status test_capture(const char *path, const TestOptions *options, const Task *task,
                           FILE *details)
{
    Verification result = verification_of(path, &options->verify, &task->stop);

    if (task->stop) {
        result.status = say_overdue(details, path, options);
    } else if (result.status == STATUS_FAILED) {
        text_print_line(details, "%s diverges at tick %d", path, result.verdict.tick);
        divergence_print(details, &result.verdict);
        debug_command_print(details, path, result.verdict.tick);
    } else if (result.message.text[0]) {
        text_print_line(details, "%s", result.message.text);
    }
    if (result.status == STATUS_OK)
        leeway_print(details, &options->verify.leeway, &result.verdict.tally);
    verdict_free(&result.verdict);
    return result.status;
}

static bool is_test(const Found *test, SimError *error)
{
    if (test->problem || access(test->path, F_OK) != 0)
        return error_set(error, "%s: %s", test->path,
                         test->problem ? test->problem : strerror(errno));
    return test_is_named(test->path) ||
           error_set(error, "%s: a test's name ends in .crimson, .json or .json.gz", test->path);
}

TestResult test_run(const Found *test, const TestOptions *options, Task *task)
{
    TestResult result = {0};
    Script script = {0};
    SimError error;
    size_t size;
    FILE *details = memory_stream(&result.details, &size);
    const bool known = is_test(test, &error);

    if (known && !text_ends_with(test->path, SCRIPT_ENDING))
        result.status = test_capture(test->path, options, task, details);
    else if (known && open_script(&script, test->path, options->update, &error))
        result.status = test_script(&script, options, task, &result, details);
    else
        result.status = trial_refuse(details, &error);
    close_script(&script);
    fclose(details);
    return result;
}

bool test_is_script(const char *path)
{
    return text_ends_with(path, SCRIPT_ENDING) && scenario_is_script(path);
}

bool test_save_run(const char *path, SettingsMaker *make_settings, const char *capture,
                   SimError *error)
{
    volatile sig_atomic_t stop = 0;
    Script script;
    bool ok = open_script(&script, path, false, error);

    if (ok) {
        play_script(&script, (TrialPlan){.make_settings = make_settings,
                                         .expected = script.golden,
                                         .stops_at_difference = true,
                                         .stop = &stop});
        stop = 0;
        ok = capture_write(script.trial->run, capture, 0, error);
    }
    close_script(&script);
    return ok;
}
