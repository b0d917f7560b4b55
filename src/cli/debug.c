/* `crimson debug`: runs scripts here, and leaves a terminal to the screens. */
#include "cli/debug.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "capture/capture.h"
#include "cli/options.h"
#include "debug/debugger.h"
#include "sim/array.h"
#include "ui/settings.h"

static const char help[] =
    "Usage: crimson debug [OPTION...] [FILE]\n"
    "Debug a new run, or the capture FILE. On a terminal this opens the debugger's\n"
    "screen; otherwise, and with -x, -e or --json, it runs commands as a script.\n"
    "\n"
    "  -x SCRIPT          run the commands in SCRIPT; - is standard input\n"
    "  -e COMMAND         run one command. -x and -e may be repeated, and run in order\n"
    "  --json             answer each command with one line of JSON, errors too\n"
    "  --keep-going       go on after an error, and exit with the worst status\n"
    "%s"
    "\n"
    "The status is 0, or 1 for a failed assertion, or 2 for bad input.\n"
    "'crimson debug -e help' lists the commands, and crimson-debugger(7) explains them.\n";

typedef struct {
    Launch launch;
    LIST(ScriptSource) sources;
    bool json, keep_going, help;
} Request;

static volatile sig_atomic_t ending_signal;

static bool take_option(Request *request, int option, char **argv, SimError *error)
{
    switch (option) {
    case 'x':
    case 'e':
        LIST_PUSH(&request->sources, (ScriptSource){option == 'x', optarg});
        return true;
    case 'j':
        return request->json = true;
    case 'k':
        return request->keep_going = true;
    case 'h':
        return request->help = true;
    default:
        return launch_take_option(&request->launch, option,
                                  option == '?' || option == ':' ? argv[optind - 1] : optarg,
                                  error);
    }
}

static bool parse(Request *request, int argc, char **argv, SimError *error)
{
    static const struct option options[] = {
        {"json", no_argument, NULL, 'j'},
        {"keep-going", no_argument, NULL, 'k'},
        HELP_OPTION,
        LAUNCH_OPTIONS,
        {0},
    };

    for (int option; (option = getopt_long(argc, argv, ":x:e:h", options, NULL)) != -1;) {
        if (!take_option(request, option, argv, error))
            return false;
    }
    if (optind < argc)
        request->launch.file = argv[optind++];
    if (optind < argc)
        return error_set(error, "unexpected '%s': a script is given with -x", argv[optind]);
    return request->help || launch_check(&request->launch, error);
}

static void on_signal(int number)
{
    ending_signal = number;
}

/* So that a recording is written before the signal has its way. */
static void defer_signals(void)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};

    for (int i = 0; i < COUNT_OF(signals); i++)
        sigaction(signals[i], &(struct sigaction){.sa_handler = on_signal}, NULL);
}

static Status run_sources(Debugger *debugger, const Request *request)
{
    if (request->sources.count == 0)
        return debugger_run_stream(debugger, stdin, "stdin");
    return debugger_run_sources(debugger, request->sources.items, request->sources.count);
}

static bool record(Run *run, const char *path, SimError *error)
{
    run_set_interrupt(run, NULL);
    return capture_write(run, path, 0, error) || error_locate(error, "the recording was not saved");
}

static Status run_script(const Request *request)
{
    const Launch *launch = &request->launch;
    Run *run = run_new(&launch->settings, keyframe_bytes_to_seek(launch->kiosk));
    Settings settings; /* only so that `option` and `bind` can be checked */
    const DebuggerConfig config = {
        .out = stdout,
        .err = stderr,
        .json = request->json,
        .keep_going = request->keep_going,
        .kiosk = launch->kiosk,
        .interrupt = &ending_signal,
        .settings = settings_hooks(&settings),
    };
    Debugger *debugger = debugger_new(&run, &config);
    Status status = STATUS_OK;
    SimError error;

    settings_reset(&settings);
    if (launch->record)
        defer_signals();
    if (launch->bot)
        run_set_bot(run, true);

    const bool opened = debugger_open(debugger, launch->file, launch->at, &error);

    if (opened)
        status = run_sources(debugger, request);
    if (!opened || (launch->record && !record(run, launch->record, &error))) {
        text_complain("%s", error.text);
        status = STATUS_BAD_INPUT;
    }
    debugger_free(debugger);
    run_free(run);
    return status;
}

Status debug_main(int argc, char **argv)
{
    Request request = {.launch = launch_defaults(LAUNCH_DEBUG)};
    Status status = STATUS_OK;
    SimError error;

    if (!parse(&request, argc, argv, &error)) {
        status = usage_error("crimson debug", &error);
    } else if (request.help) {
        printf(help, launch_options_help);
    } else if (request.sources.count > 0 || request.json || !isatty(STDIN_FILENO)) {
        status = run_script(&request);
    } else {
        status = launch(&request.launch);
    }
    free(request.sources.items);
    if (ending_signal) {
        signal(ending_signal, SIG_DFL);
        raise(ending_signal);
    }
    return status;
}
