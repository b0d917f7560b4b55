/* crimson replay shrink. */
#include <string.h>
#include <sys/stat.h>

#include "base/atomic_file.h"
#include "base/compat.h"
#include "base/interrupt.h"
#include "base/progress.h"
#include "cli/cli.h"
#include "cli/options.h"
#include "lab/cut.h"
#include "lab/shrink.h"
#include "lab/verification.h"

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
    "  --effort N         stop after trying N million ticks (default: 50)\n"
    "  --exact            in finding a divergence, allow floats no tolerance\n"
    "  --lenient          pass over unknown names\n"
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
} Request;

static bool take_option(Request *request, int option, const char *argument, SimError *error)
{
    switch (option) {
    case 'o':
        request->output = argument;
        return true;
    case 'u':
        request->fault.until = argument;
        return true;
    case 't':
        request->fault.command = argument;
        return argument[strspn(argument, " \t\n")] || error_set(error, "--test needs a command");
    case 'v':
        return option_number("--every", argument, 1, MAX_TICKS, &request->fault.full_every, error);
    case 's':
        return option_number("--timeout", argument, 0, POOL_MAX_SECONDS, &request->seconds, error);
    case 'f':
        return option_number("--effort", argument, 1, MAX_EFFORT, &request->effort, error);
    case 'j':
        return option_number("--jobs", argument, 1, POOL_MAX_THREADS, &request->threads, error);
    case 'e':
        request->options.comparison |= COMPARE_EXACT;
        return true;
    case 'l':
        request->options.strictness = READ_LENIENT;
        return true;
    case 'h':
        return request->help = true;
    default:
        return option_error(option, argument, error);
    }
}

static bool check(const Request *request, SimError *error)
{
    const Fault *fault = &request->fault;

    if (!request->output)
        return error_set(error, "-o OUT must say where to write");
    if (fault->until && fault->command)
        return error_set(error, "give --until or --test, not both");
    if (fault->full_every && !fault->until && !fault->command)
        return error_set(error, "--every goes with --until or --test: a cut keeps its checkpoints");
    return fault_check(fault, error) || error_locate(error, "--until");
}

static bool parse(Request *request, int argc, char **argv, SimError *error)
{
    static const struct option options[] = {
        {"output", required_argument, NULL, 'o'},
        {"until", required_argument, NULL, 'u'},
        {"test", required_argument, NULL, 't'},
        {"every", required_argument, NULL, 'v'},
        {"timeout", required_argument, NULL, 's'},
        {"effort", required_argument, NULL, 'f'},
        {"jobs", required_argument, NULL, 'j'},
        {"exact", no_argument, NULL, 'e'},
        {"lenient", no_argument, NULL, 'l'},
        HELP_OPTION,
        {0},
    };

    for (int option; (option = getopt_long(argc, argv, ":o:j:h", options, NULL)) != -1;) {
        if (!take_option(request, option, option_argument(option, argv), error))
            return false;
    }
    request->file = argv[optind];
    if (optind == argc)
        return request->help || error_set(error, "there is no file to shrink");
    if (optind + 1 < argc)
        return error_set(error, "unexpected '%s': one file is shrunk at a time", argv[optind + 1]);
    request->fault.zipped = request->output && text_ends_with(request->output, ".gz");
    return request->help || check(request, error);
}

static bool is_regular(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

static bool check_output(const Request *request, SimError *error)
{
    if (is_same_file(request->file, request->output))
        return error_set(error, "%s is the file to be shrunk: give -o another name",
                         request->output);
    return atomic_file_check(request->output, error);
}

/* The capture itself may be going to standard output. */
static FILE *report_stream(const Request *request)
{
    Destination output;

    return destination_find(&output, request->output) && output.kind == DESTINATION_DESCRIPTOR
               ? stderr
               : stdout;
}

static bool cut_at_divergence(const Request *request, const Capture *capture, SimError *error)
{
    if (!is_regular(request->file))
        return error_set(error, "%s: a cut reads it twice, so it can't be a pipe", request->file);
    progress_show("Looking for the first divergence");

    Verdict verdict = capture_verify(capture, request->options.comparison);

    progress_clear();
    verdict_free(&verdict);
    if (!verdict.diverged)
        return error_set(error, "%s does not diverge; --until or --test can name another fault",
                         request->file);
    if (!cut_write(capture, request->file, verdict.tick, request->output, error))
        return false;
    text_print_line(report_stream(request), "%s: cut at the first divergence, tick %d of %d",
                    request->output, verdict.tick, capture->duration);
    debug_command_print(report_stream(request), request->output, verdict.tick);
    return true;
}

/* A command may find the fault in the file's own checkpoints, which a run written anew has lost. */
static bool find_fault(const Request *request, const Capture *capture, Shrinking *shrinking,
                       SimError *error)
{
    Finding finding = shrink_begin(shrinking, error);

    if (finding == FAULT_ABSENT && request->fault.command && is_regular(request->file) &&
        !*shrinking->interrupt) {
        shrinking->fault.source = capture;
        shrinking->fault.source_path = request->file;
        finding = shrink_begin(shrinking, error);
    }
    if (finding == FAULT_ABSENT && *shrinking->interrupt)
        return error_set(error, "interrupted before the fault was found, so nothing was written");
    if (finding == FAULT_ABSENT)
        error_locate(error, "%s does not have the fault", request->file);
    return finding == FAULT_SHOWN;
}

static void report(const Request *request, const Capture *capture, const Shrinking *shrinking)
{
    FILE *out = report_stream(request);

    text_print_line(out, "%s: %s (from %s)", request->output,
                    shrink_describe(&shrinking->best).text,
                    shrink_describe(&capture->timeline).text);
    debug_command_print(out, request->output, shrinking->best.length);
    fflush(out);
    if (shrinking->fault.source)
        text_complain("note: the fault goes with %s's own checkpoints, so it could only be cut",
                      request->file);
    if (*shrinking->interrupt)
        text_complain("interrupted: that is the best so far");
    else if (shrinking->effort <= 0)
        text_complain("note: the effort ran out; shrink the result again, or raise --effort");
}

static bool search(const Request *request, const Capture *capture, SimError *error)
{
    Shrinking shrinking = {
        .fault = request->fault,
        .threads = request->threads,
        .seconds = request->seconds,
        .effort = (int64_t)request->effort * EFFORT_TICKS,
        .interrupt = interrupt_defer(),
        .best = timeline_copy(&capture->timeline),
    };
    bool ok = find_fault(request, capture, &shrinking, error);

    if (ok) {
        ok = shrink_search(&shrinking, error);
        if (fault_write(&shrinking.fault, &shrinking.best, request->output, error))
            report(request, capture, &shrinking);
        else
            ok = false;
    }
    timeline_free(&shrinking.best);
    return ok;
}

static bool shrink(const Request *request, SimError *error)
{
    Capture capture;

    if (!check_output(request, error) ||
        !capture_read(&capture, request->file, request->options.strictness, error))
        return false;

    const bool ok = request->fault.until || request->fault.command
                        ? search(request, &capture, error)
                        : cut_at_divergence(request, &capture, error);

    capture_free(&capture);
    return ok;
}

Status replay_shrink_main(int argc, char **argv)
{
    Request request = {
        .threads = compat_processors(), .seconds = DEFAULT_SECONDS, .effort = DEFAULT_EFFORT};
    Status status = STATUS_OK;
    SimError error;

    if (!parse(&request, argc, argv, &error))
        return usage_error("crimson replay shrink", &error);
    if (request.help) {
        fputs(help, stdout);
    } else if (!shrink(&request, &error)) {
        text_complain("%s", error.text);
        status = STATUS_BAD_INPUT;
    }
    interrupt_deliver();
    return status;
}
