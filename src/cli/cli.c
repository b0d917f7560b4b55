/* The table of subcommands. Dispatch and the help follow from it, and completion from the help. */
#include "cli/cli.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "cli/debug.h"
#include "cli/options.h"
#include "sim/array.h"
#include "sim/names.h"

typedef struct {
    const char *group; /* the word before its name, or "" */
    const char *name, *operands, *summary;
    Status (*run)(int argc, char **argv);
} Subcommand;

static const Subcommand subcommands[] = {
    {"", "play", "[OPTION...]", "straight into a run", play_main},
    {"", "debug", "[FILE]", "the debugger, on a terminal or in a script", debug_main},
    {"", "sweep", "[RUN]", "one script over many seeds and values, as CSV", sweep_main},
    {"", "solve", "[RUN] -o OUT", "search for the best way to play a run", solve_main},
    {"", "test", "PATH...", "run the scripts and verify the captures there", test_main},
    {"", "fuzz", "OPTION...", "make runs up, to test a port or an invariant", fuzz_main},
    {"", "live", "[--json]", "list the runs in progress", live_main},
    {"", "watch", "[ID]", "watch one from this terminal", watch_main},
    {"", "join", "[ID]", "take its second seat", join_main},
    {"", "attach", "[ID]", "debug it as it is played", attach_main},
    {"", "connect", "HOST [...]", "play on a server, with no round trip", connect_main},
    {"", "serve", "", "the far end of that, which ssh runs", serve_main},
    {"replay", "list", "[--json]", "list your finished and unfinished runs", replay_list_main},
    {"replay", "play", "FILE", "watch a capture", replay_play_main},
    {"replay", "verify", "FILE...", "check captures against their checkpoints", replay_verify_main},
    {"replay", "diff", "A B", "find where two captures part", replay_diff_main},
    {"replay", "info", "FILE", "say what a capture holds", replay_info_main},
    {"replay", "export", "FILE", "write a capture as a cast or a WAV", replay_export_main},
    {"replay", "shrink", "FILE", "find a smaller capture with the same fault", replay_shrink_main},
    {"kiosk", "reset", "NAME", "give a kiosk's player a new code", kiosk_reset_main},
    {"kiosk", "mute", "NAME", "keep one from sending messages", kiosk_mute_main},
    {"kiosk", "unmute", "NAME", "let them again", kiosk_unmute_main},
    {"kiosk", "upgrade", "", "hash the codes that release 1.0 stored", kiosk_upgrade_main},
    {"", "bench", "FILE...", "time the step", bench_main},
};

#define USAGE_ROW "%-6s crimson %-22s %s\n"

/* Lists those of a group, or all for "". The first row begins with `lead`. */
static void list_subcommands(FILE *out, const char *group, const char *lead)
{
    for (int i = 0; i < COUNT_OF(subcommands); i++) {
        const Subcommand *row = &subcommands[i];
        const Phrase form =
            phrase("%s%s%s %s", row->group, *row->group ? " " : "", row->name, row->operands);

        if (!*group || strcmp(row->group, group) == 0) {
            fprintf(out, USAGE_ROW, lead, form.text, row->summary);
            lead = "";
        }
    }
}

const char *cli_help(void)
{
    static char *text;
    size_t size;

    if (text)
        return text;

    FILE *out = memory_stream(&text, &size);

    fprintf(out, USAGE_ROW, "Usage:", "[OPTION...]", "the menu");
    list_subcommands(out, "", "");
    fputs("\n"
          "Crimsonland 1.9.93 for the terminal (unofficial), with a time-travelling\n"
          "debugger.\n"
          "\n" TERMINAL_HELP SOCKET_HELP "  --version          print the version\n"
          "  --help             print this; each command has its own\n"
          "\n"
          "Exit status: 0 success, 1 a failed assertion or a divergence, 2 bad input.\n",
          out);
    fclose(out);
    return text;
}

/* "replay needs play, verify or diff" */
static void say_what_group_needs(const char *group, SimError *error)
{
    Phrase names = {""};
    const char *last = NULL;

    for (int i = 0; i < COUNT_OF(subcommands); i++) {
        if (strcmp(subcommands[i].group, group) != 0)
            continue;
        if (last)
            names = phrase("%s%s%s", names.text, *names.text ? ", " : "", last);
        last = subcommands[i].name;
    }
    error_set(error, "%s needs %s or %s", group, names.text, last);
}

/* argv[1] is to be the name of a member of the group, or at the top, of a group. */
static Status dispatch(const char *group, int argc, char **argv)
{
    const Phrase parent = phrase("crimson%s%s", *group ? " " : "", group);
    Suggestion suggestion = {.wrong = argv[1]};
    SimError error;

    if (argc < 2) {
        say_what_group_needs(group, &error);
        return usage_error(parent.text, &error);
    }
    if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0) {
        list_subcommands(stdout, group, "Usage:");
        puts("\nEach takes --help.");
        return STATUS_OK;
    }
    for (int i = 0; i < COUNT_OF(subcommands); i++) {
        const Subcommand *row = &subcommands[i];
        const bool is_member = strcmp(row->group, group) == 0;
        const char *word = is_member ? row->name : row->group;

        if (*group && !is_member)
            continue;
        if (strcmp(word, argv[1]) == 0)
            return is_member ? row->run(argc - 1, argv + 1) : dispatch(word, argc - 1, argv + 1);
        suggestion_offer(&suggestion, word);
    }
    suggestion_fail(&suggestion, "command", &error);
    return usage_error(parent.text, &error);
}

Status cli_main(int argc, char **argv)
{
    /* As with tmux's -S, the socket may come before the command. */
    if (argc > 3 && strcmp(argv[1], "--socket") == 0 && argv[3][0] != '-') {
        char *command = argv[3];

        memmove(&argv[2], &argv[1], 2 * sizeof *argv);
        argv[1] = command;
    }
    if (argc > 0 && is_run_as_shell(argc, argv))
        return kiosk_shell_main(argc, argv);
    return argc < 2 || argv[1][0] == '-' ? menu_main(argc, argv) : dispatch("", argc, argv);
}
