/* `crimson debug` and `crimson attach`: scripts run here, and a terminal goes to the screens. */
#include "cli/debug.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/destination.h"
#include "base/signals.h"
#include "base/temp_file.h"
#include "base/text.h"
#include "capture/capture.h"
#include "cli/live.h"
#include "cli/options.h"
#include "cli/plain_prompt.h"
#include "debug/attachment.h"
#include "debug/debugger.h"
#include "lab/test/test.h"
#include "term/term.h"
#include "ui/settings.h"

#define SCRIPT_HELP                                                                       \
    "  -x SCRIPT          run the commands in SCRIPT; - is standard input\n"              \
    "  -e COMMAND         run one command. -x and -e may be repeated, and run in order\n" \
    "  --json             answer each command with one line of JSON, errors too\n"        \
    "  --keep-going       go on after an error, and exit with the worst status\n"

#define STATUS_HELP                                                         \
    "\nThe status is 0, or 1 for a failed assertion, or 2 for bad input.\n" \
    "'crimson debug -e help' lists the commands, and crimson-debugger(7) explains them.\n"

/* clang-format off */
#define SCRIPT_OPTIONS {"json", no_argument, NULL, 'j'}, {"keep-going", no_argument, NULL, 'k'}, HELP_OPTION
/* clang-format on */

typedef struct {
    Launch launch;
    LIST(ScriptSource) sources;
    bool json, keep_going, help, at_given;
} Invocation;

static bool take_option(Invocation *invocation, int option, char **argv, SimError *error)
{
    switch (option) {
    case 'x':
    case 'e':
        LIST_PUSH(&invocation->sources, (ScriptSource){option == 'x', .text = optarg});
        return true;
    case 'j':
        return invocation->json = true;
    case 'k':
        return invocation->keep_going = true;
    case 'h':
        return invocation->help = true;
    default:
        invocation->at_given |= option == ARG_AT;
        return launch_take_option(&invocation->launch, option, option_argument(option, argv),
                                  error);
    }
}

static bool parse(Invocation *invocation, const struct option *options, int argc, char **argv,
                  SimError *error)
{
    for (int option; (option = getopt_long(argc, argv, ":x:e:h", options, NULL)) != -1;) {
        if (!take_option(invocation, option, argv, error))
            return false;
    }
    if (optind < argc)
        invocation->launch.file = argv[optind++];
    if (optind < argc)
        return error_set(error, "unexpected '%s': a script is given with -x", argv[optind]);
    return invocation->help || launch_check(&invocation->launch, error);
}

SettingsHooks script_settings(void)
{
    Settings *settings = memory_zeroed(sizeof *settings);

    settings_reset(settings);
    return settings_hooks(settings);
}

static bool is_scripted(const Invocation *invocation)
{
    return invocation->sources.count > 0 || invocation->json || !isatty(STDIN_FILENO);
}

static bool needs_screen(const Invocation *invocation)
{
    return !is_scripted(invocation) && term_can_draw();
}

static Status run_commands(Debugger *debugger, const Invocation *invocation)
{
    if (invocation->sources.count > 0)
        return debugger_run_sources(debugger, invocation->sources.items, invocation->sources.count);
    if (is_scripted(invocation))
        return debugger_run_stream(debugger, stdin, "stdin");
    plain_prompt_run(debugger, signals_defer());
    return STATUS_OK;
}

/* Whether there is a file with more in it than a capture of no ticks. */
static bool is_worth_keeping(const char *path)
{
    Destination there;
    Capture capture;
    SimError error;

    if (!destination_find(&there, path) || there.kind != DESTINATION_FILE ||
        there.status.st_size == 0)
        return false;
    if (!capture_read(&capture, path, READ_LENIENT, &error))
        return true;

    const bool has_ticks = capture.duration > 0;

    capture_free(&capture);
    return has_ticks;
}

static bool write_recording(Debugger *debugger, const char *path)
{
    SimError warning, error;

    if (!debugger_record(debugger, path, &warning, &error)) {
        text_complain("the recording was not saved: %s", error.text);
        return false;
    }
    if (*warning.text)
        text_complain("warning: %s", warning.text);
    return true;
}

/* Saves the run after commands that came to `status`, and returns the program's. */
static Status record(Debugger *debugger, Run *run, const char *path, Status status)
{
    const Timeline *timeline = run_timeline(run);
    const bool empty = timeline->length == 0 && (timeline->edits.count == 0 || status != STATUS_OK);

    if ((empty || debugger_lacks_run(debugger)) && is_worth_keeping(path)) {
        text_complain("%s is left as it was, since %s", path,
                      debugger_lacks_run(debugger) ? "the run to record could not be opened"
                                                   : "no tick was played");
        return status == STATUS_OK ? STATUS_BAD_INPUT : status;
    }
    return write_recording(debugger, path) ? status : STATUS_BAD_INPUT;
}

/* The settings are only so that `option` and `bind` can be checked. */
static Debugger *new_debugger(const Invocation *invocation, Run **run, Settings *settings)
{
    const Launch *launch = &invocation->launch;
    const DebuggerConfig config = {
        .out = stdout,
        .err = stderr,
        .json = invocation->json,
        .keep_going = invocation->keep_going,
        .interactive = !is_scripted(invocation),
        .plain = true,
        .kiosk = launch->kiosk,
        .interrupt = signals_flag(),
        .attachment = launch->attachment,
        .settings = settings_hooks(settings),
    };

    settings_reset(settings);
    return debugger_new(run, &config);
}

static Status debug_without_screen(const Invocation *invocation)
{
    const Launch *launch = &invocation->launch;
    Run *run = run_new(&launch->settings, keyframe_bytes_to_seek(launch->kiosk));
    Settings settings;
    Debugger *debugger = new_debugger(invocation, &run, &settings);
    Status status = STATUS_BAD_INPUT;
    SimError error;

    if (launch->record)
        signals_defer(); /* so that the recording is written first */
    if (launch->bot)
        run_set_bot(run, true);
    if (debugger_open(debugger, launch->file, launch->at, &error)) {
        status = run_commands(debugger, invocation);
        if (launch->record)
            status = record(debugger, run, launch->record, status);
    } else {
        text_complain("%s", error.text);
    }
    debugger_free(debugger);
    run_free(run);
    return status;
}

static Status debug(const Invocation *invocation)
{
    return needs_screen(invocation) ? launch(&invocation->launch)
                                    : debug_without_screen(invocation);
}

static bool names_test(const Invocation *invocation)
{
    const Launch *launch = &invocation->launch;

    return !launch->kiosk && launch->file && test_is_script(launch->file);
}

static Status debug_test(Invocation *invocation)
{
    SimError error;
    TempFile *temp = temp_file_private("json", &error);
    Status status = STATUS_BAD_INPUT;

    if (temp)
        close(temp->fd);
    if (temp && test_save_run(invocation->launch.file, script_settings, temp->path, &error)) {
        invocation->launch.file = temp->path;
        status = debug(invocation);
    } else {
        text_complain("%s", error.text);
    }
    temp_file_remove(temp);
    return status;
}

Status debug_main(int argc, char **argv)
{
    static const struct option options[] = {SCRIPT_OPTIONS, LAUNCH_OPTIONS, {0}};
    static const char help[] =
        "Usage: crimson debug [OPTION...] [FILE]\n"
        "Debug a new run, or the capture FILE. On a terminal this opens the debugger's\n"
        "screen; otherwise, and with -x, -e or --json, it runs commands as a script.\n"
        "With --at, FILE may be a test's NAME.crimson: the run is the one it failed in.\n"
        "\n" SCRIPT_HELP RUN_HELP AT_HELP TERMINAL_HELP STATUS_HELP;
    Invocation invocation = {.launch = launch_defaults(LAUNCH_DEBUG)};
    Status status = STATUS_OK;
    SimError error;

    if (!parse(&invocation, options, argc, argv, &error)) {
        status = usage_error("crimson debug", &error);
    } else if (invocation.help) {
        fputs(help, stdout);
    } else if (!names_test(&invocation)) {
        status = debug(&invocation);
    } else if (invocation.at_given) {
        status = debug_test(&invocation);
    } else { /* a script that lacks its -x must not seem to pass */
        error_set(&error, "%s is a script: -x runs it, and --at TICK opens its run",
                  invocation.launch.file);
        status = usage_error("crimson debug", &error);
    }
    free(invocation.sources.items);
    signals_deliver();
    return status;
}

static Status attach_without_screen(const Invocation *invocation)
{
    Settings settings;
    Debugger *debugger =
        new_debugger(invocation, &invocation->launch.attachment->follower.reader.run, &settings);
    const Status status = run_commands(debugger, invocation);

    debugger_free(debugger);
    return status;
}

static Status attach(Invocation invocation)
{
    Launch *terminal = &invocation.launch;
    Attachment attachment;
    Path socket;
    SimError error;

    if (!live_find(terminal->socket, terminal->file, ROLE_DEBUGGER, &socket))
        return STATUS_BAD_INPUT;
    if (!attachment_open(&attachment, &socket, &error)) {
        text_complain("cannot attach: %s", error.text);
        return STATUS_BAD_INPUT;
    }
    terminal->attachment = &attachment;
    terminal->socket = terminal->file = NULL;

    const Status status =
        needs_screen(&invocation) ? launch(terminal) : attach_without_screen(&invocation);

    attachment_close(&attachment);
    return status;
}

Status attach_main(int argc, char **argv)
{
    static const struct option options[] = {SCRIPT_OPTIONS, SOCKET_OPTION, DRAWING_OPTIONS, {0}};
    static const char help[] =
        "Usage: crimson attach [OPTION...] [ID]\n"
        "Debug a run that is being played in another terminal. It is held until you\n"
        "detach or quit, and 'continue' gives it back to the player until the next stop.\n" ID_HELP
        "\n" SCRIPT_HELP SOCKET_HELP DRAWING_HELP STATUS_HELP;
    Invocation invocation = {.launch = launch_defaults(LAUNCH_DEBUG)};
    Status status = STATUS_OK;
    SimError error;

    if (!parse(&invocation, options, argc, argv, &error))
        status = usage_error("crimson attach", &error);
    else if (invocation.help)
        fputs(help, stdout);
    else
        status = attach(invocation);
    free(invocation.sources.items);
    return status;
}
