/* crimson replay shrink. */
#include <string.h>

#include "base/atomic_file.h"
#include "base/compat.h"
#include "base/progress.h"
#include "base/signals.h"
#include "cli/cli.h"
#include "cli/replay/verify_options.h"
#include "cli/report.h"
#include "lab/shrink/shrink.h"

static const char help[] =
    "Usage: crimson replay shrink [OPTION...] FILE -o OUT\n"
    "\n"
    "Writes the smallest capture that it can find with the same fault as FILE. With\n"
    "neither --until nor --test, it cuts FILE at its first divergence.\n"
    "\n"
    "  -o, --output OUT   where to write; gzipped if OUT ends in .gz\n"
    "  --until EXPR       the fault is that EXPR is true at the last tick\n"
    "  --test COMMAND     the fault is that COMMAND, given a capture's name, exits 0\n"
    "  --every N          write a full checkpoint every N ticks, for COMMAND to read\n"
    "  --timeout SECONDS  for each run of COMMAND (default: 60; 0 for no limit)\n"
    "  --effort N         stop after trying N million ticks (default: 50)\n" VERIFY_HELP
    "  --jobs N           try N captures at once (default: the processors)\n"
    "\n"
    "FILE is never changed, and an interrupt writes the best so far.\n"
    "Exit status: 0 if OUT was written, 2 for bad input or a FILE without the fault.\n";

enum { DEFAULT_SECONDS = 60, DEFAULT_EFFORT = 50, MAX_EFFORT = 1000000, EFFORT_TICKS = 1000000 };

typedef struct {
    const char *file, *output;
    Fault fault;
    VerifyOptions options;
    int32_t threads, seconds, effort;
    bool help;
} Invocation;

static bool take_option(Invocation *invocation, int option, const char *argument, SimError *error)
{
    switch (option) {
    case 'o':
        invocation->output = argument;
        return true;
    case 'u':
        invocation->fault.until = argument;
        return true;
    case 't':
        invocation->fault.command = argument;
        return argument[strspn(argument, " \t\n")] || error_set(error, "--test needs a command");
    case 'v':
        return option_number("--every", argument, 1, MAX_TICKS,
                             &invocation->fault.recipe.full_every, error);
    case 's':
        return option_number("--timeout", argument, 0, POOL_MAX_SECONDS, &invocation->seconds,
                             error);
    case 'f':
        return option_number("--effort", argument, 1, MAX_EFFORT, &invocation->effort, error);
    case 'j':
        return option_number("--jobs", argument, 1, POOL_MAX_THREADS, &invocation->threads, error);
    case 'h':
        return invocation->help = true;
    default:
        return verify_take_option(&invocation->options, option, argument, error);
    }
}

static bool check(const Invocation *invocation, SimError *error)
{
    const Fault *fault = &invocation->fault;

    if (!invocation->output)
        return error_set(error, "-o OUT must say where to write");
    if (fault->until && fault->command)
        return error_set(error, "give --until or --test, not both");
    if (fault->recipe.full_every && !fault->until && !fault->command)
        return error_set(error, "--every goes with --until or --test: a cut keeps its checkpoints");
    if (invocation->options.leeway.rules.count > 0 && (fault->until || fault->command))
        return error_set(
            error,
            "--ignore and --tolerance are for finding a divergence, and not for --until or --test");
    return fault_check(fault, error) || error_locate(error, "--until");
}

static bool parse(Invocation *invocation, int argc, char **argv, SimError *error)
{
    static const struct option options[] = {
        {"output", required_argument, NULL, 'o'},
        {"until", required_argument, NULL, 'u'},
        {"test", required_argument, NULL, 't'},
        {"every", required_argument, NULL, 'v'},
        {"timeout", required_argument, NULL, 's'},
        {"effort", required_argument, NULL, 'f'},
        {"jobs", required_argument, NULL, 'j'},
        VERIFY_OPTIONS,
        HELP_OPTION,
        {0},
    };

    for (int option; (option = getopt_long(argc, argv, ":o:j:h", options, NULL)) != -1;) {
        if (!take_option(invocation, option, option_argument(option, argv), error))
            return false;
    }
    invocation->file = argv[optind];
    if (optind == argc)
        return invocation->help || error_set(error, "there is no file to shrink");
    if (optind + 1 < argc)
        return error_set(error, "unexpected '%s': one file is shrunk at a time", argv[optind + 1]);
    invocation->fault.zipped = invocation->output && text_ends_with(invocation->output, ".gz");
    return invocation->help || check(invocation, error);
}

static bool check_output(const Invocation *invocation, SimError *error)
{
    if (is_same_file(invocation->file, invocation->output))
        return error_set(error, "%s is the file to be shrunk: give -o another name",
                         invocation->output);
    return atomic_file_check(invocation->output, error);
}

static bool cut_at_divergence(const Invocation *invocation, Capture *capture, SimError *error)
{
    capture->leeway = &invocation->options.leeway;
    progress_show("Looking for the first divergence");

    Verdict verdict = capture_verify(capture, invocation->options.comparison);

    progress_clear();
    verdict_free(&verdict);
    if (!verdict.diverged)
        return error_set(error, "%s does not diverge; --until or --test can name another fault",
                         invocation->file);

    Timeline start = capture->timeline;

    start.length = verdict.tick;
    if (!fault_write(&(Fault){.recipe = {.source = capture, .cut = true}}, &start,
                     invocation->output, error))
        return false;
    text_print_line(report_stream(invocation->output),
                    "%s: cut at the first divergence, tick %d of %d", invocation->output,
                    verdict.tick, capture->duration);
    debug_command_print(report_stream(invocation->output), invocation->output, verdict.tick);
    return true;
}

/* Whether the command finds its fault in a run of no ticks, which has these settings. */
static bool shows_in_empty_run(const Shrinking *shrinking, SimSettings settings, Evidence *evidence)
{
    Shrinking control = *shrinking;

    control.best = (Timeline){.settings = settings};

    const bool shown = shrink_begin(&control, evidence) == FAULT_SHOWN;

    timeline_free(&control.best);
    return shown;
}

/* A test that can't fail, such as '! ./missing', would shrink anything to nothing. */
static bool check_command(const Shrinking *shrinking, SimError *error)
{
    const SimSettings *own = &shrinking->best.settings;
    SimSettings other = sim_default_settings(own->mode == SIM_SURVIVAL ? SIM_RUSH : SIM_SURVIVAL);
    Evidence evidence;

    other.seed = own->seed + 1;
    if (!shows_in_empty_run(shrinking, *own, &evidence) ||
        !shows_in_empty_run(shrinking, other, &evidence))
        return true;
    return shell_explain(&evidence.result,
                         " even for an empty run of another mode and seed, so it tests nothing",
                         error);
}

/* A command may find the fault in the file's own checkpoints, which a run written anew has lost. */
static bool find_fault(const Invocation *invocation, Capture *capture, Shrinking *shrinking,
                       SimError *error)
{
    const char *command = invocation->fault.command;
    Evidence evidence;

    progress_show("Shrinking: %s", shrink_describe(&shrinking->best).text);

    Finding finding = shrink_begin(shrinking, &evidence);

    if (finding == FAULT_SHOWN)
        return !command || check_command(shrinking, error);
    if (finding == FAULT_ABSENT && command && !*shrinking->interrupt) {
        shrinking->fault.recipe = (Recipe){.source = capture, .cut = true};
        finding = shrink_begin(shrinking, &evidence);
    }
    *error = evidence.why;
    if (finding == FAULT_ABSENT && *shrinking->interrupt)
        return error_set(error, "interrupted before the fault was found, so nothing was written");
    if (finding == FAULT_ABSENT)
        error_locate(error, "%s does not have the fault", invocation->file);
    return finding == FAULT_SHOWN;
}

static void report(const Invocation *invocation, const Capture *capture, const Shrinking *shrinking)
{
    FILE *out = report_stream(invocation->output);

    text_print_line(out, "%s: %s (from %s)", invocation->output,
                    shrink_describe(&shrinking->best).text,
                    shrink_describe(&capture->timeline).text);
    debug_command_print(out, invocation->output, shrinking->best.length);
    fflush(out);
    if (shrinking->fault.recipe.cut)
        text_complain("note: the fault goes with %s's own checkpoints, so it could only be cut",
                      invocation->file);
    if (*shrinking->interrupt)
        text_complain("interrupted: that is the best so far");
    else if (shrinking->effort <= 0)
        text_complain("note: the effort ran out; shrink the result again, or raise --effort");
}

static bool search(const Invocation *invocation, Capture *capture, SimError *error)
{
    Shrinking shrinking = {
        .fault = invocation->fault,
        .threads = invocation->threads,
        .seconds = invocation->seconds,
        .effort = (int64_t)invocation->effort * EFFORT_TICKS,
        .interrupt = signals_defer(),
        .best = timeline_copy(&capture->timeline),
    };
    const bool found = find_fault(invocation, capture, &shrinking, error);
    const bool searched = found && shrink_search(&shrinking, error);

    progress_clear();

    const bool written =
        found && fault_write(&shrinking.fault, &shrinking.best, invocation->output, error);

    if (written)
        report(invocation, capture, &shrinking);
    timeline_free(&shrinking.best);
    return searched && written;
}

static bool shrink(const Invocation *invocation, SimError *error)
{
    Capture capture;

    if (!check_output(invocation, error) ||
        !capture_read_verbatim(&capture, invocation->file, invocation->options.strictness, error))
        return false;

    const bool ok = invocation->fault.until || invocation->fault.command
                        ? search(invocation, &capture, error)
                        : cut_at_divergence(invocation, &capture, error);

    capture_free(&capture);
    return ok;
}

Status replay_shrink_main(int argc, char **argv)
{
    Invocation invocation = {.fault.ends = 1 << SHELL_SUCCEEDED,
                             .threads = compat_processors(),
                             .seconds = DEFAULT_SECONDS,
                             .effort = DEFAULT_EFFORT};
    Status status = STATUS_OK;
    SimError error;

    if (!parse(&invocation, argc, argv, &error)) {
        status = usage_error("crimson replay shrink", &error);
    } else if (invocation.help) {
        fputs(help, stdout);
    } else if (!shrink(&invocation, &error)) {
        text_complain("%s", error.text);
        status = STATUS_BAD_INPUT;
    }
    leeway_free(&invocation.options.leeway);
    signals_deliver();
    return status;
}
