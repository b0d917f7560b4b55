/* crimson solve. */
#include <string.h>

#include "base/atomic_file.h"
#include "base/compat.h"
#include "base/pool.h"
#include "base/progress.h"
#include "base/signals.h"
#include "capture/capture.h"
#include "cli/cli.h"
#include "cli/lab/run_operand.h"
#include "cli/report.h"
#include "search/search.h"

static const char help[] =
    "Usage: crimson solve [OPTION...] [RUN] -o OUT\n"
    "\n"
    "Searches for the best way to play RUN, with only what a player can do: a quest's\n"
    "least final time, Rush's longest life, or Survival's highest score. RUN is a\n"
    "mode, as in 'rush' or 'quest 2.8', a capture or a script.\n"
    "\n"
    "  -o, --output OUT   where to write the capture; gzipped if OUT ends in .gz\n"
    "  --at TICK          search from this tick, and keep all before it\n"
    "  --until EXPR       look for the earliest tick at which EXPR is true\n"
    "  --maximize EXPR    look for its greatest value at the end\n"
    "  --minimize EXPR    or for its least\n"
    "  --keep EXPR        take only lines on which EXPR is true at every tick\n"
    "  --within TICKS     end no later than this many ticks on\n"
    "  --effort N         try N million ticks at most (default: 8)\n"
    "  --jobs N           use N processors (default: all); the result is the same\n"
    "  --json             print one JSON object\n" SETTINGS_HELP
    "  --bot              let the bot play as far as --at\n"
    "\n"
    "An interrupt writes the best so far.\n"
    "Exit status: 0 found, 1 not found (OUT is the nearest miss), 2 bad input.\n";

enum { ROLE_UNTIL, ROLE_KEEP, ROLE_MAXIMIZE, ROLE_MINIMIZE, ROLES };
enum { ARG_ROLE = 512 };

static const char *const role_names[ROLES] = {"--until", "--keep", "--maximize", "--minimize"};

typedef struct {
    Launch launch;
    const char *output, *texts[ROLES];
    int32_t within, effort, threads;
    bool json, help;

    Expr *exprs[ROLES];
    Goal goal;
} Invocation;

static bool take_role(Invocation *invocation, int role, const char *text, SimError *error)
{
    if (invocation->texts[role])
        return error_set(error, "%s is given twice: make one expression of them", role_names[role]);
    invocation->texts[role] = text;
    return !invocation->texts[ROLE_MAXIMIZE] || !invocation->texts[ROLE_MINIMIZE] ||
           error_set(error, "give --maximize or --minimize, not both");
}

static bool take_option(Invocation *invocation, int option, const char *argument, SimError *error)
{
    if (option >= ARG_ROLE)
        return take_role(invocation, option - ARG_ROLE, argument, error);
    switch (option) {
    case 'o':
        invocation->output = argument;
        return true;
    case 'w':
        return option_number("--within", argument, 1, MAX_TICKS, &invocation->within, error);
    case 'f':
        return option_number("--effort", argument, 1, EFFORT_MAX_UNITS, &invocation->effort, error);
    case 'j':
        return option_number("--jobs", argument, 1, POOL_MAX_THREADS, &invocation->threads, error);
    case 'J':
        return invocation->json = true;
    case 'h':
        return invocation->help = true;
    case ARG_RECORD:
        return error_set(error, "the result is saved by -o OUT, not by --record");
    default:
        return launch_take_option(&invocation->launch, option, argument, error);
    }
}

static bool parse(Invocation *invocation, int argc, char **argv, SimError *error)
{
    static const struct option options[] = {
        {"output", required_argument, NULL, 'o'},
        {"until", required_argument, NULL, ARG_ROLE + ROLE_UNTIL},
        {"keep", required_argument, NULL, ARG_ROLE + ROLE_KEEP},
        {"maximize", required_argument, NULL, ARG_ROLE + ROLE_MAXIMIZE},
        {"minimize", required_argument, NULL, ARG_ROLE + ROLE_MINIMIZE},
        {"within", required_argument, NULL, 'w'},
        {"effort", required_argument, NULL, 'f'},
        {"jobs", required_argument, NULL, 'j'},
        {"json", no_argument, NULL, 'J'},
        HELP_OPTION,
        RUN_OPTIONS,
        AT_OPTION,
        {0},
    };

    for (int option; (option = getopt_long(argc, argv, ":o:j:h", options, NULL)) != -1;) {
        if (!take_option(invocation, option, option_argument(option, argv), error))
            return false;
    }
    return invocation->help ||
           (run_operand_parse(&invocation->launch, argv + optind, error) &&
            (invocation->output || error_set(error, "-o OUT must say where to write")));
}

static bool parse_goal(Invocation *invocation, SimError *error)
{
    Expr **exprs = invocation->exprs;

    for (int role = 0; role < ROLES; role++) {
        const char *text = invocation->texts[role];

        if (!text)
            continue;
        exprs[role] = expr_parse(&text, (ExprSyntax){0}, error);
        text += strspn(text, " \t\r\n");
        if (!exprs[role] || (*text && !error_set(error, "unexpected '%s'", text)))
            return error_locate(error, "%s", role_names[role]);
    }
    invocation->goal = (Goal){
        .until = exprs[ROLE_UNTIL],
        .keep = exprs[ROLE_KEEP],
        .measure = exprs[exprs[ROLE_MINIMIZE] ? ROLE_MINIMIZE : ROLE_MAXIMIZE],
        .minimize = exprs[ROLE_MINIMIZE],
        .within = invocation->within,
    };
    return true;
}

static bool check_output(const Invocation *invocation, SimError *error)
{
    if (invocation->launch.file && is_same_file(invocation->launch.file, invocation->output))
        return error_set(error, "%s is the run to be solved: give -o another name",
                         invocation->output);
    return atomic_file_check(invocation->output, error);
}

static bool show_progress(void *context, const Standing *best)
{
    const Invocation *invocation = context;
    const int64_t effort = (int64_t)invocation->effort * EFFORT_UNIT;

    progress_show("%s", standing_progress(best, &invocation->goal, effort).text);
    return true;
}

static void report(const Invocation *invocation, const Standing *standing)
{
    FILE *out = report_stream(invocation->output);

    if (invocation->json) {
        json_t *object = standing_json(standing);

        json_object_set_new(object, "output", report_string(invocation->output));
        json_dumpf(object, out, JSON_COMPACT);
        json_decref(object);
        fputc('\n', out);
    } else if (standing->found) {
        text_print_line(out, "%s: %s, at tick %d", invocation->output,
                        standing_phrase(standing, &invocation->goal).text, standing->ticks);
    }
    fflush(out);
    if (*signals_flag())
        text_complain("interrupted: that is the best so far");
    if (!standing->found)
        text_complain("not found in %lld ticks tried; %s is the nearest miss, to tick %d",
                      (long long)standing->tried, invocation->output, standing->ticks);
}

static Status solve_run(Invocation *invocation, const Run *run, SimError *error)
{
    const Means means = {.effort = (int64_t)invocation->effort * EFFORT_UNIT,
                         .threads = invocation->threads,
                         .interrupt = signals_defer(),
                         .report = show_progress,
                         .context = invocation};
    Solution solution;

    if (!search_solve(run, &invocation->goal, &means, &solution, error))
        return STATUS_BAD_INPUT;
    progress_clear();

    Run *solved = run_open_headless(&solution.timeline, KEYFRAME_BYTES_PLAY);
    const bool written = capture_write(solved, invocation->output, 0, error);

    run_free(solved);
    if (!written)
        return STATUS_BAD_INPUT;
    report(invocation, &solution.standing);
    return solution.standing.found ? STATUS_OK : STATUS_FAILED;
}

static Status solve(Invocation *invocation)
{
    SimError error;
    Run *run = parse_goal(invocation, &error) && check_output(invocation, &error)
                   ? run_operand_open(&invocation->launch, &error)
                   : NULL;
    const Status status = run ? solve_run(invocation, run, &error) : STATUS_BAD_INPUT;

    if (status == STATUS_BAD_INPUT)
        text_complain("%s", error.text);
    run_free(run);
    for (int role = 0; role < ROLES; role++)
        expr_free(invocation->exprs[role]);
    signals_deliver();
    return status;
}

Status solve_main(int argc, char **argv)
{
    Invocation invocation = {.launch = launch_defaults(LAUNCH_DEBUG),
                             .effort = SOLVE_EFFORT / EFFORT_UNIT,
                             .threads = compat_processors()};
    SimError error;

    if (!parse(&invocation, argc, argv, &error))
        return usage_error("crimson solve", &error);
    if (!invocation.help)
        return solve(&invocation);
    fputs(help, stdout);
    return STATUS_OK;
}
