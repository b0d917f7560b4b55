/* Finding the subcommand. */
#include "cli/cli.h"

#include <stdio.h>
#include <string.h>

#include "cli/debug.h"
#include "cli/options.h"
#include "sim/array.h"
#include "sim/names.h"

typedef struct {
    const char *name;
    Status (*run)(int argc, char **argv);
} Subcommand;

static const char replay_help[] =
    "Usage: crimson replay play FILE       watch a capture\n"
    "       crimson replay verify FILE...  play captures again and compare their checkpoints\n"
    "       crimson replay diff A B        find where two captures part\n"
    "       crimson replay info FILE       say what a capture holds\n"
    "\n"
    "Each takes --help.\n";

static Status dispatch(const Subcommand *commands, int count, const char *parent, int argc,
                       char **argv)
{
    Suggestion suggestion = {.wrong = argv[1]};
    SimError error;

    for (int i = 0; i < count; i++) {
        if (strcmp(commands[i].name, argv[1]) == 0)
            return commands[i].run(argc - 1, argv + 1);
        suggestion_offer(&suggestion, commands[i].name);
    }
    suggestion_fail(&suggestion, "command", &error);
    return usage_error(parent, &error);
}

static Status replay_main(int argc, char **argv)
{
    static const Subcommand commands[] = {
        {"play", replay_play_main},
        {"verify", replay_verify_main},
        {"diff", replay_diff_main},
        {"info", replay_info_main},
    };

    if (argc < 2)
        return usage_error("crimson replay",
                           &(SimError){"replay needs play, verify, diff or info"});
    if (strcmp(argv[1], "--help") != 0 && strcmp(argv[1], "-h") != 0)
        return dispatch(commands, COUNT_OF(commands), "crimson replay", argc, argv);
    fputs(replay_help, stdout);
    return STATUS_OK;
}

Status cli_main(int argc, char **argv)
{
    static const Subcommand commands[] = {
        {"play", play_main},
        {"debug", debug_main},
        {"replay", replay_main},
        {"bench", bench_main},
    };

    if (argc < 2 || argv[1][0] == '-')
        return menu_main(argc, argv);
    return dispatch(commands, COUNT_OF(commands), "crimson", argc, argv);
}
