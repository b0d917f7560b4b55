/* crimson fuzz. */
#include <stdlib.h>
#include <string.h>

#include "base/compat.h"
#include "base/signals.h"
#include "cli/cli.h"
#include "cli/lab/fuzz_report.h"
#include "cli/options.h"
#include "lab/keep.h"

static const char help[] =
    "Usage: crimson fuzz (--against COMMAND | --assert EXPR) [OPTION...]\n"
    "\n"
    "Makes up varied runs to test another implementation, or an invariant. Each run\n"
    "that fails is shrunk and kept, and those with one cause are reported once.\n"
    "\n"
    "  --against COMMAND  is given a capture's name, and exits 0 if it agrees\n"
    "  --assert EXPR      must be true at every tick\n"
    "  --runs N           how many (default: 200)\n"
    "  --seed N           the same seed gives the same runs and report (default: 1)\n"
    "  --modes LIST       as in survival,quest (default: all five)\n"
    "  --player-actions-only\n"
    "                     make no edits, and play for longer\n"
    "  --every N          write a full checkpoint every N ticks (default: 10)\n"
    "  --keep FOLDER      where the failures go (default: fuzz-failures)\n"
    "  --timeout SECONDS  for each run of COMMAND (default: 30; 0 for no limit)\n"
    "  --jobs N           try N runs at once (default: the processors)\n"
    "  --json             print one JSON object\n"
    "\n"
    "Exit status: 0 if nothing was found, 1 if anything was, 2 for bad input or a\n"
    "COMMAND that can't tell a right capture from a wrong one.\n";

enum { DEFAULT_RUNS = 200, MAX_RUNS = 10000000, DEFAULT_EVERY = 10, DEFAULT_SECONDS = 30 };

typedef struct {
    FuzzPlan plan;
    bool json, help;
} Invocation;

static bool take_modes(unsigned *modes, const char *list, SimError *error)
{
    for (;; list += strcspn(list, ",") + 1) {
        const char *word = list + strspn(list, " ");
        int32_t mode;

        if (!name_lookup(NAMES_MODE, phrase("%.*s", (int)strcspn(word, ", "), word).text, &mode,
                         error))
            return error_locate(error, "--modes");
        *modes |= 1U << mode;
        word += strcspn(word, ", ");
        word += strspn(word, " ");
        if (*word != ',')
            return !*word || error_set(error, "--modes: expected ',' before '%.64s'", word);
    }
}

static bool take_check(FuzzPlan *plan, const char **check, const char *argument, SimError *error)
{
    if (plan->command || plan->invariant)
        return error_set(error, "give one --against or one --assert, and not both");
    *check = argument;
    return argument[strspn(argument, " \t\n")] ||
           error_set(error, check == &plan->command ? "--against needs a command"
                                                    : "--assert needs an expression");
}

static bool take_option(Invocation *invocation, int option, const char *argument, SimError *error)
{
    FuzzPlan *plan = &invocation->plan;

    switch (option) {
    case 'c':
        return take_check(plan, &plan->command, argument, error);
    case 'a':
        return take_check(plan, &plan->invariant, argument, error) &&
               (fault_check(&(Fault){.until = argument}, error) || error_locate(error, "--assert"));
    case 'r':
        return option_number("--runs", argument, 1, MAX_RUNS, &plan->runs, error);
    case 's':
        return option_number("--seed", argument, 0, UINT32_MAX, (int32_t *)&plan->steering.seed,
                             error);
    case 'm':
        return take_modes(&plan->steering.modes, argument, error);
    case 'p':
        plan->steering.edits = false;
        return true;
    case 'v':
        return option_number("--every", argument, 1, MAX_TICKS, &plan->full_every, error);
    case 'k':
        plan->folder = argument;
        return *argument || error_set(error, "--keep needs a folder");
    case 't':
        return option_number("--timeout", argument, 0, POOL_MAX_SECONDS, &plan->seconds, error);
    case 'j':
        return option_number("--jobs", argument, 1, POOL_MAX_THREADS, &plan->threads, error);
    case 'J':
        return invocation->json = true;
    case 'h':
        return invocation->help = true;
    default:
        return option_error(option, argument, error);
    }
}

static bool parse(Invocation *invocation, int argc, char **argv, SimError *error)
{
    static const struct option options[] = {
        {"against", required_argument, NULL, 'c'},
        {"assert", required_argument, NULL, 'a'},
        {"runs", required_argument, NULL, 'r'},
        {"seed", required_argument, NULL, 's'},
        {"modes", required_argument, NULL, 'm'},
        {"player-actions-only", no_argument, NULL, 'p'},
        {"every", required_argument, NULL, 'v'},
        {"keep", required_argument, NULL, 'k'},
        {"timeout", required_argument, NULL, 't'},
        {"jobs", required_argument, NULL, 'j'},
        {"json", no_argument, NULL, 'J'},
        HELP_OPTION,
        {0},
    };
    FuzzPlan *plan = &invocation->plan;

    for (int option; (option = getopt_long(argc, argv, ":j:h", options, NULL)) != -1;) {
        if (!take_option(invocation, option, option_argument(option, argv), error))
            return false;
    }
    if (!plan->steering.modes)
        plan->steering.modes = ~0U;
    if (optind < argc)
        return error_set(error, "unexpected '%s': put a command of several words in quotes",
                         argv[optind]);
    return invocation->help || plan->command || plan->invariant ||
           error_set(error, "there is nothing to test: give --against COMMAND or --assert EXPR");
}

/* A folder that was asked for is checked first. The usual one is made only if it is needed. */
static Status fuzz(Invocation *invocation)
{
    FuzzPlan *plan = &invocation->plan;
    FuzzResult result = {0};
    SimError error;
    const bool ready = !plan->folder || keep_prepare(plan->folder, &error);
    Status status = STATUS_BAD_INPUT;

    plan->folder = plan->folder ? plan->folder : "fuzz-failures";
    plan->interrupt = signals_defer();
    if (ready && fuzz_run(plan, &result, &error)) {
        (invocation->json ? fuzz_report_json : fuzz_report_text)(plan, &result);
        fflush(stdout);
        status = result.failures.count > 0 ? STATUS_FAILED : STATUS_OK;
    } else {
        text_complain("%s", error.text);
    }
    fuzz_result_free(&result);
    signals_deliver();
    return status;
}

Status fuzz_main(int argc, char **argv)
{
    Invocation invocation = {.plan = {.steering = {.seed = 1, .edits = true},
                                      .runs = DEFAULT_RUNS,
                                      .full_every = DEFAULT_EVERY,
                                      .threads = compat_processors(),
                                      .seconds = DEFAULT_SECONDS}};
    SimError error;

    if (!parse(&invocation, argc, argv, &error))
        return usage_error("crimson fuzz", &error);
    if (!invocation.help)
        return fuzz(&invocation);
    fputs(help, stdout);
    return STATUS_OK;
}
