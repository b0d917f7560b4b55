/* The options that subcommands share: those that describe a run, and how it looks. */
#pragma once

#include <getopt.h>

#include "screens/launch.h"
#include "sim/error.h"

enum {
    ARG_MODE = 256,
    ARG_QUEST,
    ARG_SEED,
    ARG_PLAYERS,
    ARG_HARDCORE,
    ARG_UNLOCKED,
    ARG_RECORD,
    ARG_BOT,
    ARG_DAILY,
    ARG_GHOST,
    ARG_INVITE,
    ARG_SOCKET,
    ARG_AT,
    ARG_COLORS,
    ARG_LOOK,
    ARG_ASCII,
    ARG_LAYOUT,
    ARG_KIOSK,
};

/* Rows of a getopt_long() table. */
/* clang-format off */
#define RUN_OPTIONS                                         \
    {"mode",     required_argument, NULL, ARG_MODE},        \
    {"quest",    required_argument, NULL, ARG_QUEST},       \
    {"seed",     required_argument, NULL, ARG_SEED},        \
    {"players",  required_argument, NULL, ARG_PLAYERS},     \
    {"hardcore", no_argument,       NULL, ARG_HARDCORE},    \
    {"unlocked", required_argument, NULL, ARG_UNLOCKED},    \
    {"record",   required_argument, NULL, ARG_RECORD},      \
    {"bot",      no_argument,       NULL, ARG_BOT}

#define PLAY_OPTIONS                                        \
    {"daily",    no_argument,       NULL, ARG_DAILY},       \
    {"invite",   no_argument,       NULL, ARG_INVITE},      \
    {"ghost",    required_argument, NULL, ARG_GHOST}

#define DRAWING_OPTIONS                                     \
    {"colors",   required_argument, NULL, ARG_COLORS},      \
    {"look",     required_argument, NULL, ARG_LOOK},        \
    {"ascii",    no_argument,       NULL, ARG_ASCII},       \
    {"layout",   required_argument, NULL, ARG_LAYOUT}

#define TERMINAL_OPTIONS DRAWING_OPTIONS, {"kiosk", no_argument, NULL, ARG_KIOSK}

#define AT_OPTION      {"at", required_argument, NULL, ARG_AT}
#define SOCKET_OPTION  {"socket", required_argument, NULL, ARG_SOCKET}
#define HELP_OPTION    {"help", no_argument, NULL, 'h'}
#define LAUNCH_OPTIONS RUN_OPTIONS, TERMINAL_OPTIONS, AT_OPTION
/* clang-format on */

#define SETTINGS_HELP                                                                     \
    "  --mode MODE        survival (the default), rush, quest, typo, tutorial or arena\n" \
    "  --quest N.N        1.1 to 5.10; implies --mode quest\n"                            \
    "  --seed N           0 to 4294967295\n"                                              \
    "  --players N        1 or 2\n"                                                       \
    "  --hardcore         stronger creatures, and more of them\n"                         \
    "  --unlocked N       play as if N quests, 0 to 50, were completed\n"

#define BOT_HELP "  --bot              let the bot play\n"

#define RUN_HELP  \
    SETTINGS_HELP \
    "  --record FILE      save the run as a capture; gzipped if FILE ends in .gz\n" BOT_HELP

#define PLAY_HELP                                                                 \
    "  --daily            today's Survival run, the same for everyone\n"          \
    "  --invite           two players: wait for the second to run crimson join\n" \
    "  --ghost FILE       race a capture, with its settings and seed\n"

#define DRAWING_HELP                                                           \
    "  --colors DEPTH     24bit, 256, 8 or none, whatever the terminal says\n" \
    "  --look LOOK        letters or sprites\n"                                \
    "  --ascii            draw with ASCII alone\n"                             \
    "  --layout LAYOUT    qwerty, azerty, qwertz, dvorak or colemak\n"

#define TERMINAL_HELP \
    DRAWING_HELP "  --kiosk            for a public account: no files, no shell, a profile each\n"

#define SOCKET_HELP "  --socket PATH      meet at this socket, which another account may reach\n"

#define AT_HELP "  --at TICK          start at this tick\n"

Launch launch_defaults(LaunchKind kind);

/* Takes one of those options. getopt's '?' and ':' are errors that name `argument`. */
bool launch_take_option(Launch *launch, int option, const char *argument, SimError *error);

/* Settles what depends on several options, and checks that they go together. */
bool launch_check(Launch *launch, SimError *error);

/* The value of the option that getopt just returned; for '?' and ':', the word at fault. */
const char *option_argument(int option, char **argv);

/* Parses the value of the option `name` as a whole number within a range. */
bool option_number(const char *name, const char *text, long long min, long long max,
                   int32_t *number, SimError *error);

/* The error for getopt's '?' or ':'. */
bool option_error(int option, const char *argument, SimError *error);

/* Reports bad usage, and where the help is. */
Status usage_error(const char *command, const SimError *error);

/*
 * The command line of a subcommand that takes files, and no option but --help and perhaps --json.
 */
typedef struct {
    const char *command, *help;
    int least, most;
    bool takes_json;

    char **files; /* ends with NULL */
    bool json;
    Status status; /* to exit with, if the help or an error was printed instead */
} Operands;

bool operands_parse(Operands *operands, int argc, char **argv);
