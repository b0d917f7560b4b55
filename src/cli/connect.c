/* The subcommands at the two ends of a link: connect and serve. */
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "capture/capture.h"
#include "cli/cli.h"
#include "cli/options.h"
#include "run/setup.h"
#include "screens/remote/connect.h"

enum { ARG_VIA = 'v' };

static const char connect_help[] =
    "Usage: crimson connect [USER@]HOST [play [OPTION...] | join [ID] | watch [ID]]\n"
    "       crimson connect --via COMMAND [...]\n"
    "\n"
    "Plays on a server with no round trip. This machine runs the game and draws it,\n"
    "only inputs cross SSH, and the server keeps the run and scores it. Both need\n"
    "crimson. With no more words, it opens the server's title.\n"
    "\n"
    "  --via COMMAND      have sh run this, in place of 'ssh -T HOST " SERVE_COMMAND
    "'\n" DRAWING_HELP "\n"
    "After play:\n" RUN_HELP PLAY_HELP;

typedef struct {
    Launch launch;
    Route route;
    Errand errand;
    bool describes_run;
} Call;

static bool take_errand(Call *call, char **words, SimError *error)
{
    static const char *const verbs[] = {
        [ERRAND_PLAY] = "play", [ERRAND_JOIN] = "join", [ERRAND_WATCH] = "watch"};
    Errand *errand = &call->errand;
    Suggestion suggestion = {.wrong = *words};

    for (ErrandKind kind = ERRAND_PLAY; *words && kind <= ERRAND_WATCH; kind++) {
        errand->kind = strcmp(*words, verbs[kind]) == 0 ? kind : errand->kind;
        suggestion_offer(&suggestion, verbs[kind]);
    }
    if (*words && errand->kind == ERRAND_TITLE)
        return suggestion_fail(&suggestion, "command", error);
    words += *words != NULL;
    if (*words && errand->kind != ERRAND_PLAY)
        snprintf(errand->live_id, sizeof errand->live_id, "%s", *words++);
    if (*words)
        return error_set(error, "unexpected '%.64s'", *words);
    return errand->kind == ERRAND_PLAY || !call->describes_run ||
           error_set(error, "a run's options go with 'play'");
}

/* ssh would take such a name for an option, some of which run commands. */
static bool take_operands(Call *call, char **words, SimError *error)
{
    if (!call->route.via && !*words)
        return error_set(error, "give a host, or --via COMMAND");
    if (!call->route.via && (**words == '-' || !**words))
        return error_set(error, "'%.64s' is not a host; give ssh its options with --via", *words);
    if (!call->route.via)
        call->route.host = *words++;
    return take_errand(call, words, error) && launch_check(&call->launch, error);
}

static bool take_option(Call *call, int option, char **argv, SimError *error)
{
    if (option == ARG_VIA) {
        call->route.via = optarg;
        return true;
    }
    call->describes_run |= option < ARG_COLORS && option != ARG_RECORD;
    return launch_take_option(&call->launch, option, option_argument(option, argv), error);
}

static void describe_run(Errand *errand, const Launch *launch, const Run *ghost)
{
    errand->settings = ghost ? run_timeline(ghost)->settings : launch->settings;
    errand->keep_seed = ghost || launch->seed_given;
    errand->keep_unlocked = ghost || launch->unlocked_given;
    errand->is_daily = launch->daily;
    errand->bot = launch->bot;
    errand->invites = launch->invite;
}

static bool load_ghost(const char *path, Run **ghost, SimError *error)
{
    Capture capture;

    if (!path || !capture_read(&capture, path, READ_LENIENT, error))
        return !path;

    const bool is_custom =
        setup_end(&capture.timeline) || settings_are_arena(&capture.timeline.settings);

    *ghost = is_custom ? NULL : capture_open_run(&capture, KEYFRAME_BYTES_PLAY);
    capture_free(&capture);
    return !is_custom ||
           error_set(error, "%s: a custom quest can be raced only from the server's own scores",
                     path);
}

/* The call comes before the screen changes, since ssh may have questions to ask. */
static Status place_call(Call *call)
{
    Launch request = call->launch;
    Recording recording = {.path = call->launch.record};
    Connection connection = {.uplink.record = &recording};
    Uplink *uplink = &connection.uplink;
    Status status = STATUS_BAD_INPUT;
    SimError error;

    if (!recording_check(&recording, &error) ||
        !load_ghost(call->launch.ghost, &uplink->ghost, &error)) {
        text_complain("%s", error.text);
        return status;
    }
    describe_run(&call->errand, &call->launch, uplink->ghost);
    uplink->ticket = call->errand;
    request.record = request.ghost = NULL;
    request.screen = &connect_screen;
    request.argument = &(Connection *){&connection};
    dial_begin(&connection.dial, &call->route, true, &uplink->tunnel);
    dial_settle(&connection.dial, &uplink->tunnel);
    if (connection.dial.state == DIAL_ANSWERED)
        status = launch(&request);
    else
        text_complain("%s", connection.dial.why.text);
    if (recording.written && recording.earlier.text[0])
        text_complain("replaced %s; what it held is kept as %s", recording.path,
                      recording.earlier.text);
    dial_end(&connection.dial, &uplink->tunnel);
    uplink_free(uplink);
    return status;
}

Status connect_main(int argc, char **argv)
{
    static const struct option options[] = {{"via", required_argument, NULL, ARG_VIA},
                                            RUN_OPTIONS,
                                            PLAY_OPTIONS,
                                            DRAWING_OPTIONS,
                                            HELP_OPTION,
                                            {0}};
    Call call = {.launch = launch_defaults(LAUNCH_MENU)};
    SimError error;

    for (int option; (option = getopt_long(argc, argv, ":h", options, NULL)) != -1;) {
        if (option == 'h') {
            fputs(connect_help, stdout);
            return STATUS_OK;
        }
        if (!take_option(&call, option, argv, &error))
            return usage_error("crimson connect", &error);
    }
    return take_operands(&call, argv + optind, &error) ? place_call(&call)
                                                       : usage_error("crimson connect", &error);
}

Status serve_main(int argc, char **argv)
{
    static const struct option options[] = {
        {"kiosk", no_argument, NULL, ARG_KIOSK}, HELP_OPTION, {0}};
    static const char help[] =
        "Usage: crimson serve [--kiosk]\n"
        "\n"
        "Is the far end of 'crimson connect', on standard input and output. ssh runs it.\n"
        "\n"
        "  --kiosk            for a public account: no files, no shell, a profile each\n";
    Launch request = launch_defaults(LAUNCH_MENU);
    SimError error;
    int option;

    request.serves = true;
    while ((option = getopt_long(argc, argv, ":h", options, NULL)) == ARG_KIOSK)
        request.kiosk = true;
    if (option == 'h') {
        fputs(help, stdout);
        return STATUS_OK;
    }
    if (option == -1 && optind == argc)
        return launch(&request);
    if (option == -1)
        error_set(&error, "unexpected '%.64s'", argv[optind]);
    else
        option_error(option, argv[optind - 1], &error);
    return usage_error("crimson serve", &error);
}
