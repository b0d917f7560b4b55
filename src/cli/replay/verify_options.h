/* The options that say how a capture is compared. */
#pragma once

#include "cli/options.h"
#include "cli/report.h"

enum { ARG_EXACT = 512, ARG_LENIENT, ARG_IGNORE, ARG_TOLERANCE };

/* Rows of a getopt_long() table. */
/* clang-format off */
#define LEEWAY_OPTIONS                                      \
    {"ignore",    required_argument, NULL, ARG_IGNORE},     \
    {"tolerance", required_argument, NULL, ARG_TOLERANCE}

#define VERIFY_OPTIONS                                      \
    {"exact",     no_argument,       NULL, ARG_EXACT},      \
    {"lenient",   no_argument,       NULL, ARG_LENIENT},    \
    LEEWAY_OPTIONS
/* clang-format on */

#define LEEWAY_HELP                                                                   \
    "  --ignore PATH      leave out fields, such as creatures.heading or 'clock.*'\n" \
    "  --tolerance PATH=X let these differ by X. Both may be repeated\n"

#define VERIFY_HELP                                                \
    "  --exact            allow a capture's floats no tolerance\n" \
    "  --lenient          only warn of unknown names in a capture\n" LEEWAY_HELP

/* Adds `ignored` and `tolerances` to a report, if there are any: what leeway_print() prints. */
void verify_report_leeway(json_t *object, const Leeway *leeway, const Tally *tally);

/* Takes one of those; any other is an error, as from option_error(). Free the leeway afterwards. */
bool verify_take_option(VerifyOptions *options, int option, const char *argument, SimError *error);
