/* crimson test. */
#include <stdlib.h>

#include "base/compat.h"
#include "cli/cli.h"
#include "cli/debug.h"
#include "cli/replay/verify_options.h"
#include "lab/test/junit.h"

static const char help[] =
    "Usage: crimson test [OPTION...] PATH...\n"
    "\n"
    "Runs each NAME.crimson script under the paths, and verifies each capture. If\n"
    "NAME.out stands beside a script, the script must print what it holds. A script's\n"
    "file names start from its own folder.\n"
    "\n"
    "  --update           write each NAME.out from what its script prints\n"
    "  --tap              print TAP, as for prove\n"
    "  --junit FILE       also write the results as JUnit XML\n"
    "  --timeout SECONDS  fail a test that takes longer (default: 30; 0 for no limit)\n" VERIFY_HELP
    "  --jobs N           run N tests at once (default: the processors)\n"
    "\n"
    "Exit status: 0 if all pass, 1 if any fails, 2 for bad input or no test.\n";

enum { DEFAULT_SECONDS = 30 };

typedef struct {
    TestOptions options;
    bool tap, help;
    const char *junit_path;
    int32_t threads;

    FoundList tests;
    JUnit junit;
    size_t counts[STATUS_BAD_INPUT + 1], updated;
    Status worst;
} Suite;

/* In TAP, a name's # would begin a directive, and "# TODO" hides a failure. */
static void print_tap(size_t number, const char *path, const TestResult *result)
{
    char *name = memory_strdup(path);

    text_make_plain(name);
    printf("%s %zu - ", result->status == STATUS_OK ? "ok" : "not ok", number);
    for (const char *at = name; *at; at++)
        printf(*at == '#' || *at == '\\' ? "\\%c" : "%c", *at);
    putchar('\n');
    text_print_lines(stdout, "# ", result->details);
    free(name);
}

static void print_text(const char *path, const TestResult *result)
{
    static const char *const words[] = {"PASS", "FAIL", "ERROR"};

    report_line("%s: %s", result->updated ? "UPDATED" : words[result->status], path);
    text_print_lines(stdout, "", result->details);
}

static void run(const void *context, Task *task)
{
    const Suite *suite = context;

    *(TestResult *)task->result = test_run(&suite->tests.items[task->index], &suite->options, task);
}

static bool report(void *context, size_t index, void *test_result)
{
    Suite *suite = context;
    const TestResult *result = test_result;
    const char *path = suite->tests.items[index].path;

    suite->counts[result->status]++;
    suite->updated += result->updated;
    suite->worst = status_worse(suite->worst, result->status);
    if (suite->tap)
        print_tap(index + 1, path, result);
    else
        print_text(path, result);
    if (suite->junit_path)
        junit_add(&suite->junit, path, result);

    /* A reader that has gone must not leave a report that lacks the later failures. */
    return fflush(stdout) == 0 || suite->junit_path;
}

static void release(void *result)
{
    test_result_free(result);
}

static void summarise(const Suite *suite)
{
    const size_t *counts = suite->counts, total = suite->tests.count;

    printf("%s%zu test%s: %zu passed, %zu failed", suite->tap ? "# " : "", total,
           total == 1 ? "" : "s", counts[STATUS_OK], counts[STATUS_FAILED]);
    if (counts[STATUS_BAD_INPUT] > 0)
        printf(", %zu with bad input", counts[STATUS_BAD_INPUT]);
    if (suite->options.update)
        printf("; %zu updated", suite->updated);
    putchar('\n');
}

static bool run_all(Suite *suite, char **paths, SimError *error)
{
    if (suite->junit_path && !junit_begin(&suite->junit, suite->junit_path, error))
        return false;
    for (; *paths; paths++)
        test_find(&suite->tests, *paths);
    if (suite->tap)
        printf("TAP version 13\n1..%zu\n", suite->tests.count);
    pool_run(&(Pool){.count = suite->tests.count,
                     .result_size = sizeof(TestResult),
                     .threads = suite->threads,
                     .seconds = suite->options.seconds,
                     .activity = "Testing",
                     .work = run,
                     .take = report,
                     .release = release,
                     .context = suite});
    summarise(suite);
    return !suite->junit_path || junit_finish(&suite->junit, suite->junit_path, error);
}

static bool take_option(Suite *suite, int option, const char *argument, SimError *error)
{
    TestOptions *options = &suite->options;

    switch (option) {
    case 'u':
        return options->update = true;
    case 't':
        return suite->tap = true;
    case 'x': /* `--junit *.crimson` must not write over the first script */
        suite->junit_path = argument;
        return !test_is_named(argument) ||
               error_set(error, "--junit needs a file for its report, and %s is a test's name",
                         argument);
    case 's':
        return option_number("--timeout", argument, 0, POOL_MAX_SECONDS, &options->seconds, error);
    case 'j':
        return option_number("--jobs", argument, 1, POOL_MAX_THREADS, &suite->threads, error);
    case 'h':
        return suite->help = true;
    default:
        return verify_take_option(&options->verify, option, argument, error);
    }
}

static bool parse(Suite *suite, int argc, char **argv, SimError *error)
{
    static const struct option options[] = {
        {"update", no_argument, NULL, 'u'},
        {"tap", no_argument, NULL, 't'},
        {"junit", required_argument, NULL, 'x'},
        {"timeout", required_argument, NULL, 's'},
        VERIFY_OPTIONS,
        {"jobs", required_argument, NULL, 'j'},
        HELP_OPTION,
        {0},
    };

    for (int option; (option = getopt_long(argc, argv, ":j:h", options, NULL)) != -1;) {
        if (!take_option(suite, option, option_argument(option, argv), error))
            return false;
    }
    return suite->help || optind < argc ||
           error_set(error, "there is no path to look for tests in");
}

Status test_main(int argc, char **argv)
{
    Suite suite = {.options = {.seconds = DEFAULT_SECONDS, .make_settings = script_settings},
                   .threads = compat_processors()};
    SimError error;

    if (!parse(&suite, argc, argv, &error)) {
        suite.worst = usage_error("crimson test", &error);
    } else if (suite.help) {
        fputs(help, stdout);
    } else if (!run_all(&suite, argv + optind, &error)) {
        text_complain("%s", error.text);
        suite.worst = STATUS_BAD_INPUT;
    }
    walk_free(&suite.tests);
    leeway_free(&suite.options.verify.leeway);
    return suite.worst;
}
