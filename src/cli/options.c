/* The options that subcommands share. */
#include "cli/options.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "run/timeline.h"
#include "ui/settings.h"

Launch launch_defaults(LaunchKind kind)
{
    Launch launch = {.kind = kind, .settings = sim_default_settings(SIM_SURVIVAL)};

    launch.settings.mode = 0; /* launch_check() settles both, if they aren't given */
    launch.settings.quest = 0;
    return launch;
}

const char *option_argument(int option, char **argv)
{
    return option == '?' || option == ':' ? argv[optind - 1] : optarg;
}

bool option_error(int option, const char *argument, SimError *error)
{
    const char letter[] = {'-', (char)optopt, '\0'};

    if (option == ':')
        return error_set(error, "%.64s needs a value", argument);
    return error_set(error, "unknown option '%.64s'",
                     strncmp(argument, "--", 2) == 0 ? argument : letter);
}

Status usage_error(const char *command, const SimError *error)
{
    text_complain("%s", error->text);
    fprintf(stderr, "Try '%s --help'.\n", command);
    return STATUS_BAD_INPUT;
}

bool operands_parse(Operands *operands, int argc, char **argv)
{
    static const struct option options[] = {{"json", no_argument, NULL, 'J'}, HELP_OPTION, {0}};
    SimError error;
    int option;

    while ((option = getopt_long(argc, argv, ":h", options + !operands->takes_json, NULL)) == 'J')
        operands->json = true;
    operands->files = argv + optind;
    if (option == 'h') {
        fputs(operands->help, stdout);
        return false;
    }
    if (option != -1)
        option_error(option, argv[optind - 1], &error);
    else if (argc - optind < operands->least || argc - optind > operands->most)
        error_set(&error, "%.*s", (int)strcspn(operands->help, "\n"), operands->help);
    else
        return true;
    operands->status = usage_error(operands->command, &error);
    return false;
}

bool option_number(const char *name, const char *text, long long min, long long max,
                   int32_t *number, SimError *error)
{
    long long value;

    if (!text_to_int(text, min, max, &value, error))
        return error_locate(error, "%s", name);
    *number = (int32_t)value;
    return true;
}

static bool take_word(const char *name, const char *text, Option option, const char **word,
                      SimError *error)
{
    Suggestion suggestion = {.wrong = text};

    for (int value = 0; (*word = option_value(option, value)); value++) {
        if (strcasecmp(*word, text) == 0)
            return true;
        suggestion_offer(&suggestion, *word);
    }
    return suggestion_fail(&suggestion, name, error);
}

static bool take_run_option(Launch *launch, int option, const char *argument, SimError *error)
{
    SimSettings *settings = &launch->settings;
    int32_t number = 0;
    bool ok = true;

    switch (option) {
    case ARG_MODE:
        return settings_take_mode(settings, argument, error);
    case ARG_QUEST:
        return name_lookup(NAMES_QUEST, argument, &settings->quest, error);
    case ARG_SEED:
        ok = launch->seed_given = option_number("--seed", argument, 0, UINT32_MAX, &number, error);
        settings->seed = (uint32_t)number;
        break;
    case ARG_PLAYERS:
        return option_number("--players", argument, 1, SIM_MAX_PLAYERS, &settings->players, error);
    case ARG_UNLOCKED:
        ok = launch->unlocked_given =
            option_number("--unlocked", argument, 0, QUEST_COUNT, &number, error);
        settings->unlocked = settings->unlocked_hardcore = number;
        break;
    default:
        return option_error(option, argument, error);
    }
    return ok;
}

bool launch_take_option(Launch *launch, int option, const char *argument, SimError *error)
{
    switch (option) {
    case ARG_HARDCORE:
        return launch->settings.hardcore = true;
    case ARG_BOT:
        return launch->bot = true;
    case ARG_ASCII:
        return launch->ascii = true;
    case ARG_KIOSK:
        return launch->kiosk = true;
    case ARG_DAILY:
        return launch->daily = true;
    case ARG_INVITE:
        return launch->invite = true;
    case ARG_SOCKET:
        launch->socket = argument;
        return true;
    case ARG_GHOST:
        launch->ghost = argument;
        return true;
    case ARG_RECORD:
        launch->record = argument;
        return true;
    case ARG_AT:
        return option_number("--at", argument, 0, MAX_TICKS, &launch->at, error);
    case ARG_COLORS:
        return take_word("colour depth", argument, OPTION_COLORS, &launch->colors, error);
    case ARG_LOOK:
        return take_word("look", argument, OPTION_LOOK, &launch->look, error);
    case ARG_LAYOUT:
        return take_word("layout", argument, OPTION_LAYOUT, &launch->layout, error);
    default:
        return take_run_option(launch, option, argument, error);
    }
}

bool launch_check(Launch *launch, SimError *error)
{
    SimSettings *settings = &launch->settings;
    const bool describes_run = settings->mode || settings->quest || settings->hardcore ||
                               settings->players > 1 || launch->invite || launch->seed_given ||
                               launch->unlocked_given;

    if (launch->file && describes_run)
        return error_set(
            error, "a capture has its own settings: give a file or a run's options, not both");
    if (launch->daily && launch->ghost)
        return error_set(error, "give --daily or --ghost, not both");
    if ((launch->daily || launch->ghost) && describes_run)
        return error_set(error,
                         "%s sets the mode, seed, players and unlocks itself: leave those out",
                         launch->daily ? "--daily" : "--ghost");
    if (launch->invite)
        settings->players = SIM_MAX_PLAYERS;
    if (!settings->mode)
        settings->mode = settings->quest ? SIM_QUEST : SIM_SURVIVAL;
    if (settings->quest && settings->mode != SIM_QUEST)
        return error_set(error, "--quest goes only with --mode quest");
    if (!settings->quest)
        settings->quest = QUEST_LAND_HOSTILE;
    if (settings->players > 1 && (settings->mode == SIM_TYPO || settings->mode == SIM_TUTORIAL))
        return error_set(error, "%s is for one player",
                         name_of(NAMES_MODE, (int32_t)settings->mode));
    return settings_check(settings, error);
}
