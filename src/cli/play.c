/*
 * The subcommands that go straight to the full screen: the menu, play, replay play, watch and join.
 */
#include <stdio.h>

#include "cli/cli.h"
#include "cli/live.h"
#include "cli/options.h"
#include "debug/scenario.h"

typedef struct {
    LaunchKind kind;
    const char *command, *help;
    const struct option *options;
} Form;

static Status call_host(Launch request, const char *id)
{
    Path socket;

    if (!live_find(request.socket, id, request.kind == LAUNCH_JOIN ? ROLE_GUEST : ROLE_WATCHER,
                   &socket))
        return STATUS_BAD_INPUT;
    request.socket = socket.text;
    return launch(&request);
}

/* A script starts from the run's options, where a capture has settings of its own. */
static bool take_file_to_play(Launch *request, SimError *error)
{
    if (!request->file)
        return request->at == 0 || error_set(error, "--at needs a file");
    if (request->daily || request->ghost || request->kiosk)
        return error_set(error, "give a file or %s, not both",
                         request->daily   ? "--daily"
                         : request->ghost ? "--ghost"
                                          : "--kiosk");
    if (scenario_is_script(request->file)) {
        request->script = request->file;
        request->file = NULL;
    }
    return true;
}

static Status launch_from(const Form *form, int argc, char **argv)
{
    const bool calls = form->kind == LAUNCH_WATCH || form->kind == LAUNCH_JOIN;
    const bool plays = form->kind == LAUNCH_PLAY;
    const int least = form->kind == LAUNCH_REPLAY, operands = least || calls || plays;
    Launch request = launch_defaults(form->kind);
    SimError error;

    for (int option; (option = getopt_long(argc, argv, ":h", form->options, NULL)) != -1;) {
        if (option == 'h' || option == 'V') {
            fputs(option == 'h' ? form->help : "crimson " PACKAGE_VERSION "\n", stdout);
            return STATUS_OK;
        }
        if (!launch_take_option(&request, option, option < ARG_MODE ? argv[optind - 1] : optarg,
                                &error))
            return usage_error(form->command, &error);
    }
    request.file = calls ? NULL : argv[optind];
    if (argc - optind < least)
        error_set(&error, "there is no file to play");
    else if (argc - optind > operands)
        error_set(&error, "unexpected '%.64s'", argv[optind + operands]);
    else if ((!plays || take_file_to_play(&request, &error)) && launch_check(&request, &error))
        return calls ? call_host(request, argv[optind]) : launch(&request);
    return usage_error(form->command, &error);
}

Status menu_main(int argc, char **argv)
{
    static const struct option options[] = {
        TERMINAL_OPTIONS, SOCKET_OPTION, HELP_OPTION, {"version", no_argument, NULL, 'V'}, {0}};

    return launch_from(&(Form){LAUNCH_MENU, "crimson", cli_help(), options}, argc, argv);
}

Status play_main(int argc, char **argv)
{
    static const struct option options[] = {
        RUN_OPTIONS, PLAY_OPTIONS, AT_OPTION, SOCKET_OPTION, TERMINAL_OPTIONS, HELP_OPTION, {0}};
    static const char help[] =
        "Usage: crimson play [FILE] [OPTION...]\n"
        "\n"
        "Starts a run at once. In it, ? shows the keys and Esc the menu.\n"
        "FILE is a script, such as a custom quest, to play on from its end; or a capture,\n"
        "to take over. See crimson-quests(7).\n"
        "\n" RUN_HELP PLAY_HELP AT_HELP SOCKET_HELP TERMINAL_HELP;

    return launch_from(&(Form){LAUNCH_PLAY, "crimson play", help, options}, argc, argv);
}

Status replay_play_main(int argc, char **argv)
{
    static const struct option options[] = {AT_OPTION, TERMINAL_OPTIONS, HELP_OPTION, {0}};
    static const char help[] =
        "Usage: crimson replay play FILE [OPTION...]\n"
        "\n"
        "Plays a capture. You can pause, step, seek, take over, or open the debugger.\n"
        "\n" AT_HELP TERMINAL_HELP;

    return launch_from(&(Form){LAUNCH_REPLAY, "crimson replay play", help, options}, argc, argv);
}

static const struct option caller_options[] = {SOCKET_OPTION, TERMINAL_OPTIONS, HELP_OPTION, {0}};

Status watch_main(int argc, char **argv)
{
    static const char help[] =
        "Usage: crimson watch [ID] [OPTION...]\n"
        "\n"
        "Shows a run that is being played in another terminal. You can pause, rewind\n"
        "and debug your copy of it, and l returns to now.\n" ID_HELP "\n" SOCKET_HELP TERMINAL_HELP;

    return launch_from(&(Form){LAUNCH_WATCH, "crimson watch", help, caller_options}, argc, argv);
}

Status join_main(int argc, char **argv)
{
    static const char help[] =
        "Usage: crimson join [ID] [OPTION...]\n"
        "\n"
        "Takes the second seat of a run begun with 'crimson play --invite'.\n" ID_HELP
        "\n" SOCKET_HELP TERMINAL_HELP;

    return launch_from(&(Form){LAUNCH_JOIN, "crimson join", help, caller_options}, argc, argv);
}
