/* crimson replay diff. */
#include <string.h>

#include "base/text.h"
#include "cli/cli.h"
#include "cli/replay/verify_options.h"

static const char help[] =
    "Usage: crimson replay diff [OPTION...] A B\n"
    "\n"
    "Plays two captures side by side, and reports the first tick at which they differ: in what\n"
    "their checkpoints store, or else in their worlds. Expected is A, and Actual is B.\n"
    "\n" LEEWAY_HELP "  --json             print one JSON object\n"
    "\n"
    "Exit status: 0 if they are the same run, 1 if not, 2 if either cannot be read.\n";

typedef struct {
    VerifyOptions options;
    bool json, help;
} Invocation;

static const char *const partings[] = {[PART_IN_CHECKPOINTS] = "checkpoints",
                                       [PART_IN_WORLDS] = "worlds",
                                       [PART_IN_LENGTH] = "lengths"};

/* What each side was given in the tick before the worlds parted is usually the cause. */
static void report_causes(const Capture captures[2], int32_t tick)
{
    FOR_EACH_PLAYER (player, &captures[0].timeline) {
        const SimInput a = timeline_input(&captures[0].timeline, player, tick);
        const SimInput b = timeline_input(&captures[1].timeline, player, tick);

        if (!timeline_same_input(&a, &b))
            printf("Input: player %d's differs at tick %d\n", player, tick);
    }
    for (int side = 0; side < 2; side++) {
        const TimedEdit *entry;

        for (size_t i = 0; (entry = timeline_edit(&captures[side].timeline, tick, i)); i++) {
            char line[EDIT_LINE_SIZE];

            edit_format(&entry->edit, line);
            printf("Command: %c has '%s' at tick %d\n", "AB"[side], line, tick);
        }
    }
}

static void print_text(const Capture captures[2], char **paths, Parting parting,
                       const Verdict *verdict)
{
    if (parting == PART_NOWHERE) {
        printf("SAME: All %d ticks match\n", verdict->tick);
        leeway_print(stdout, captures[0].leeway, &verdict->tally);
        return;
    }
    report_line("DIFFERENT: the %s of %s (expected) and %s (actual)", partings[parting], paths[0],
                paths[1]);
    divergence_print(stdout, verdict);
    if (parting == PART_IN_WORLDS)
        report_causes(captures, verdict->tick - 1);
    for (int side = 0; side < 2; side++)
        debug_command_print(stdout, paths[side], verdict->tick);
}

static void print_json(const Leeway *leeway, Parting parting, const Verdict *verdict)
{
    json_t *object = json_pack("{ss}", "result", verdict->diverged ? "different" : "same");

    if (verdict->diverged) {
        json_object_set_new(object, "in", json_string(partings[parting]));
        report_divergence_json(verdict, object);
    } else {
        json_object_set_new(object, "ticks", json_integer(verdict->tick));
        verify_report_leeway(object, leeway, &verdict->tally);
    }
    report_json(object);
}

static Status diff(const Invocation *invocation, char **paths)
{
    Capture captures[2] = {0};
    Status status = STATUS_BAD_INPUT;
    SimError error;

    if (capture_read(&captures[0], paths[0], READ_STRICT, &error) &&
        capture_read(&captures[1], paths[1], READ_STRICT, &error)) {
        Verdict verdict;

        captures[0].leeway = &invocation->options.leeway;

        const Parting parting = capture_diff(&captures[0], &captures[1], &verdict);

        if (invocation->json)
            print_json(captures[0].leeway, parting, &verdict);
        else
            print_text(captures, paths, parting, &verdict);
        status = verdict.diverged ? STATUS_FAILED : STATUS_OK;
        verdict_free(&verdict);
    } else {
        text_complain("%s", error.text);
    }
    capture_free(&captures[0]);
    capture_free(&captures[1]);
    return status;
}

static bool parse(Invocation *invocation, int argc, char **argv, SimError *error)
{
    static const struct option options[] = {
        LEEWAY_OPTIONS, {"json", no_argument, NULL, 'J'}, HELP_OPTION, {0}};

    for (int option; (option = getopt_long(argc, argv, ":h", options, NULL)) != -1;) {
        if (option == 'J')
            invocation->json = true;
        else if (option == 'h')
            invocation->help = true;
        else if (!verify_take_option(&invocation->options, option, option_argument(option, argv),
                                     error))
            return false;
    }
    if (leeway_ignores_all(&invocation->options.leeway))
        return error_set(error, "nothing to compare: every field is left out");
    return invocation->help || argc - optind == 2 ||
           error_set(error, "%.*s", (int)strcspn(help, "\n"), help);
}

Status replay_diff_main(int argc, char **argv)
{
    Invocation invocation = {0};
    Status status = STATUS_OK;
    SimError error;

    if (!parse(&invocation, argc, argv, &error))
        status = usage_error("crimson replay diff", &error);
    else if (invocation.help)
        fputs(help, stdout);
    else
        status = diff(&invocation, argv + optind);
    leeway_free(&invocation.options.leeway);
    return status;
}
