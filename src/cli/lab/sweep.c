/* crimson sweep. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/compat.h"
#include "base/progress.h"
#include "base/signals.h"
#include "cli/cli.h"
#include "cli/debug.h"
#include "cli/lab/run_operand.h"
#include "lab/keep.h"
#include "lab/sweep/summary.h"

static const char help[] =
    "Usage: crimson sweep [OPTION...] [RUN]\n"
    "\n"
    "Starts a run for each seed and each value of every --vary, runs a script on it,\n"
    "and prints a row of CSV. Standard error gets the mean, the median and a 95%\n"
    "interval for each group. RUN is a mode, as in 'rush' or 'quest 1.1', a capture\n"
    "or a script.\n"
    "\n"
    "  --seeds LIST       as in 1..50 or 3,7,20..29; each is $seed in its turn\n"
    "  --vary NAME=LIST   as in w=shotgun,pistol or n=1..5; each is $NAME in its turn.\n"
    "                     LIST may be weapons, perks, bonuses, templates or 1.1..5.10\n"
    "  -e COMMAND         a line of the script\n"
    "  -x SCRIPT          a file of it; - is standard input, as is giving neither\n"
    "  --csv EXPR,...     the columns, worked out when the script ends\n"
    "  --sort COLUMN      order the summary by that column's mean, the highest first\n"
    "  --keep DIR         save the cases that fail there, as captures\n"
    "  --verbose          show what the script prints, on standard error\n"
    "  --timeout SECONDS  fail a case that takes longer (default: no limit)\n"
    "  --jobs N           run N cases at once (default: the processors)\n" SETTINGS_HELP BOT_HELP
        AT_HELP "\n"
    "Exit status: the worst case's, which is 1 for a failed assertion, 2 for bad input.\n";

enum { SCRIPT_MAX_BYTES = 64 << 20 };

typedef struct {
    Launch launch;
    Sweep sweep;
    int32_t threads;
    bool help;

    Summary summary;
    Status worst;
    char *last_warnings;
} Session;

static bool take_option(Session *session, int option, const char *argument, SimError *error)
{
    Sweep *sweep = &session->sweep;

    switch (option) {
    case 's':
    case ARG_SEED:
        session->launch.seed_given = true;
        return axis_add_seeds(&sweep->seeds, argument, error) || error_locate(error, "--seeds");
    case 'v':
        return sweep_vary(sweep, argument, error) || error_locate(error, "--vary");
    case 'e':
    case 'x':
        LIST_PUSH(&sweep->sources, (ScriptSource){.is_file = option == 'x', .text = argument});
        return true;
    case 'c':
        return debugger_headings(argument, &sweep->columns, error) || error_locate(error, "--csv");
    case 'o':
        sweep->sort = argument;
        return true;
    case 'k':
        sweep->keep = argument;
        return *argument || error_set(error, "--keep needs a folder");
    case 'V':
        return sweep->verbose = true;
    case 't':
        return option_number("--timeout", argument, 0, POOL_MAX_SECONDS, &sweep->seconds, error);
    case 'j':
        return option_number("--jobs", argument, 1, POOL_MAX_THREADS, &session->threads, error);
    case 'h':
        return session->help = true;
    case ARG_RECORD:
        return error_set(error, "a sweep has many runs: --keep DIR saves those that fail");
    default:
        return launch_take_option(&session->launch, option, argument, error);
    }
}

static bool parse(Session *session, int argc, char **argv, SimError *error)
{
    static const struct option options[] = {
        {"seeds", required_argument, NULL, 's'},
        {"vary", required_argument, NULL, 'v'},
        {"csv", required_argument, NULL, 'c'},
        {"sort", required_argument, NULL, 'o'},
        {"keep", required_argument, NULL, 'k'},
        {"verbose", no_argument, NULL, 'V'},
        {"timeout", required_argument, NULL, 't'},
        {"jobs", required_argument, NULL, 'j'},
        HELP_OPTION,
        RUN_OPTIONS,
        AT_OPTION,
        {0},
    };

    for (int option; (option = getopt_long(argc, argv, ":e:x:j:h", options, NULL)) != -1;) {
        if (!take_option(session, option, option_argument(option, argv), error))
            return false;
    }
    if (session->help)
        return true;
    if (session->sweep.sources.count == 0 && isatty(STDIN_FILENO))
        return error_set(error, "there is no script: give -e COMMAND or -x SCRIPT");
    if (session->sweep.sort && !sweep_settle_sort(&session->sweep, error))
        return error_locate(error, "--sort");
    return run_operand_parse(&session->launch, argv + optind, error);
}

/* Once and for all the cases, since a pipe can't be read again. */
static bool read_script(ScriptSource *source, SimError *error)
{
    const bool is_stdin = strcmp(source->text, "-") == 0;
    FILE *stream = is_stdin ? stdin : fopen(source->text, "re");

    if (!stream)
        return error_set(error, "%s: %s", source->text, strerror(errno));
    source->contents = text_read_all(stream, SCRIPT_MAX_BYTES, error);
    if (is_stdin)
        source->text = "stdin";
    else
        fclose(stream);
    return source->contents || error_locate(error, "%s", source->text);
}

static bool read_scripts(Sweep *sweep, SimError *error)
{
    if (sweep->sources.count == 0)
        LIST_PUSH(&sweep->sources, (ScriptSource){.is_file = true, .text = "-"});
    for (size_t i = 0; i < sweep->sources.count; i++) {
        if (sweep->sources.items[i].is_file && !read_script(&sweep->sources.items[i], error))
            return false;
    }
    return true;
}

static bool settle_start(Sweep *sweep, const Launch *launch, SimError *error)
{
    if (!run_operand_read(launch, &sweep->start, error))
        return false;
    return sweep->seeds.count > 0 ||
           axis_add_seeds(&sweep->seeds, phrase("%u", sweep->start.settings.seed).text, error);
}

static bool prepare(Session *session, SimError *error)
{
    Sweep *sweep = &session->sweep;

    if (!settle_start(sweep, &session->launch, error))
        return false;
    if (sweep_cases(sweep) > SWEEP_MAX_CASES)
        return error_set(error, "more than the limit of %d cases", SWEEP_MAX_CASES);
    return read_scripts(sweep, error) && (!sweep->keep || keep_prepare(sweep->keep, error));
}

static void run_case(const void *context, Task *task)
{
    *(SweepRow *)task->result = sweep_run_case(&((const Session *)context)->sweep, task);
}

/* A warning about the script would come with every case. */
static bool is_news(Session *session, const SweepRow *row)
{
    if (row->status != STATUS_OK || session->sweep.verbose)
        return true;
    if (!*row->messages ||
        (session->last_warnings && strcmp(session->last_warnings, row->messages) == 0))
        return false;
    free(session->last_warnings);
    session->last_warnings = memory_strdup(row->messages);
    return true;
}

static bool take_row(void *context, size_t index, void *result)
{
    Session *session = context;
    const SweepRow *row = result;

    session->worst = status_worse(session->worst, row->status);
    summary_add(&session->summary, row);
    sweep_print_row(&session->sweep, index, row, stdout);
    if (fflush(stdout) != 0)
        return false;
    if (is_news(session, row))
        sweep_print_messages(&session->sweep, index, row, stderr);
    return true;
}

static void release(void *row)
{
    sweep_row_free(row);
}

static bool run_cases(Session *session, SimError *error)
{
    const Sweep *sweep = &session->sweep;

    if (!summary_open(&session->summary, sweep, error))
        return false;
    sweep_print_header(sweep, stdout);

    const Pool pool = {.count = (size_t)sweep_cases(sweep),
                       .result_size = sizeof(SweepRow),
                       .threads = session->threads,
                       .seconds = sweep->seconds,
                       .interrupt = signals_defer(),
                       .activity = "Sweeping",
                       .work = run_case,
                       .take = take_row,
                       .release = release,
                       .context = session};

    if (pool_run(&pool) || *pool.interrupt)
        summary_print(&session->summary, progress_columns(), stderr);
    return summary_close(&session->summary, error);
}

Status sweep_main(int argc, char **argv)
{
    Session session = {.launch = launch_defaults(LAUNCH_DEBUG),
                       .sweep.make_settings = script_settings,
                       .threads = compat_processors()};
    SimError error;

    if (!parse(&session, argc, argv, &error)) {
        session.worst = usage_error("crimson sweep", &error);
    } else if (session.help) {
        fputs(help, stdout);
    } else if (!prepare(&session, &error) || !run_cases(&session, &error)) {
        text_complain("%s", error.text);
        session.worst = STATUS_BAD_INPUT;
    }
    sweep_free(&session.sweep);
    free(session.last_warnings);
    signals_deliver();
    return session.worst;
}
