/* crimson replay diff. */
#include <stdlib.h>

#include "base/text.h"
#include "cli/cli.h"
#include "cli/options.h"
#include "cli/report.h"

static const char help[] =
    "Usage: crimson replay diff [--json] A B\n"
    "\n"
    "Plays two captures side by side, and reports the first tick at which they differ: in what\n"
    "their checkpoints store, or else in their worlds. Expected is A, and Actual is B.\n"
    "\n"
    "  --json             print one JSON object\n"
    "\n"
    "Exit status: 0 if they are the same run, 1 if not, 2 if either cannot be read.\n";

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
        size_t count;
        const TimedEdit *edits = timeline_edits(&captures[side].timeline, tick, &count);

        for (size_t i = 0; i < count; i++) {
            char line[EDIT_LINE_SIZE];

            edit_format(&edits[i].edit, line);
            printf("Command: %c has '%s' at tick %d\n", "AB"[side], line, tick);
        }
    }
}

static void print_text(const Capture captures[2], char **paths, Parting parting,
                       const Verdict *verdict)
{
    if (parting == PART_NOWHERE) {
        printf("SAME: All %d ticks match\n", verdict->tick);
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

static void print_json(Parting parting, const Verdict *verdict)
{
    json_t *object = json_pack("{ss}", "result", verdict->diverged ? "different" : "same");

    if (verdict->diverged) {
        json_object_set_new(object, "in", json_string(partings[parting]));
        report_divergence_json(verdict, object);
    } else {
        json_object_set_new(object, "ticks", json_integer(verdict->tick));
    }
    report_json(object);
}

Status replay_diff_main(int argc, char **argv)
{
    Operands operands = {"crimson replay diff", help, .least = 2, .most = 2, .takes_json = true};
    Capture captures[2] = {0};
    Status status = STATUS_BAD_INPUT;
    SimError error;

    if (!operands_parse(&operands, argc, argv))
        return operands.status;
    if (capture_read(&captures[0], operands.files[0], READ_STRICT, &error) &&
        capture_read(&captures[1], operands.files[1], READ_STRICT, &error)) {
        Verdict verdict;
        const Parting parting = capture_diff(&captures[0], &captures[1], &verdict);

        if (operands.json)
            print_json(parting, &verdict);
        else
            print_text(captures, operands.files, parting, &verdict);
        status = verdict.diverged ? STATUS_FAILED : STATUS_OK;
        verdict_free(&verdict);
    } else {
        text_complain("%s", error.text);
    }
    capture_free(&captures[0]);
    capture_free(&captures[1]);
    return status;
}
