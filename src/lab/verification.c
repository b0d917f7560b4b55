/* Verifying one file, and saying how it went. */
#include "lab/verification.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum { FIELDS_SHOWN = 40 }; /* one missed spawn can shift thousands */

Verification verification_of(const char *path, const VerifyOptions *options,
                             const volatile sig_atomic_t *interrupt)
{
    Verification result = {.status = STATUS_BAD_INPUT};
    Capture capture;

    if (!capture_read(&capture, path, options->strictness, &result.message))
        return result;
    capture.leeway = &options->leeway;
    if (capture_is_checkable(&capture))
        result.verdict = capture_verify_until(&capture, options->comparison, interrupt);
    if (result.verdict.tally.values == 0) {
        error_set(&result.message, "%s: nothing to compare: %s", path,
                  result.verdict.tally.ignored > 0 ? "all that it holds is left out"
                                                   : "it has no checkpoints and no final figures");
    } else {
        result.status = result.verdict.diverged ? STATUS_FAILED : STATUS_OK;
        if (capture.unknown_names > 0) {
            error_set(&result.message, "%s", capture.first_unknown.text);
            error_locate(&result.message, "%s: warning: %u not compared", path,
                         capture.unknown_names);
        }
    }
    capture_free(&capture);
    return result;
}

void leeway_print(FILE *out, const Leeway *leeway, const Tally *tally)
{
    char *ignored, *tolerated;
    size_t ignored_size, tolerated_size;
    FILE *left_out = memory_stream(&ignored, &ignored_size);
    FILE *forgiven = memory_stream(&tolerated, &tolerated_size);

    for (size_t i = 0; i < leeway->rules.count; i++) {
        const LeewayRule *rule = &leeway->rules.items[i];

        if (rule->allowance == LEEWAY_IGNORED)
            fprintf(left_out, ", %s", rule->pattern);
        else
            fprintf(forgiven, ", %s=%g", rule->pattern, rule->allowance);
    }
    for (GroupId id = 0; id < GROUP_COUNT; id++) {
        if (tally->digest_implied[id])
            fprintf(left_out, ", digests.%s", field_groups[id].name);
    }
    fclose(left_out);
    fclose(forgiven);
    if (*ignored)
        text_print_line(out, "Left out:%s", ignored + 1);
    if (*tolerated)
        text_print_line(out, "Tolerance:%s", tolerated + 1);
    free(ignored);
    free(tolerated);
}

static void print_value(FILE *out, const char *label, const Comparison *field, double value)
{
    char text[FIELD_TEXT_SIZE];

    comparison_format(field, value, text);
    fprintf(out, "  %s: %s\n", label, text);
}

static void print_draws(FILE *out, const Verdict *verdict)
{
    const Comparison *draws = &verdict->draws;

    if (!isnan(draws->expected))
        fprintf(out, "Draws: expected %.0f, actual %.0f\n", draws->expected, draws->actual);
    else if (!isnan(draws->actual))
        fprintf(out, "Draws: expected not given, actual %.0f\n", draws->actual);
    for (size_t i = 0; i < verdict->purposes.count; i++) {
        const Comparison *purpose = &verdict->purposes.items[i];

        fprintf(out, "  %s: expected %.0f, actual %.0f\n", purpose->name, purpose->expected,
                purpose->actual);
    }
}

void divergence_print(FILE *out, const Verdict *verdict)
{
    const size_t count = verdict->fields.count;

    fprintf(out, "Tick: %d\n", verdict->tick);
    for (size_t i = 0; i < count && i < FIELDS_SHOWN; i++) {
        const Comparison *field = &verdict->fields.items[i];

        fprintf(out, "Field: %s\n", field->name);
        print_value(out, "Expected", field, field->expected);
        print_value(out, "Actual", field, field->actual);
        print_value(out, "Delta", field, field->actual - field->expected);
    }
    if (count > FIELDS_SHOWN)
        fprintf(out, "... and %zu more fields, which --json lists\n", count - FIELDS_SHOWN);
    print_draws(out, verdict);
    if (verdict->last_agreed >= 0)
        fprintf(out, "Last match: %d\n", verdict->last_agreed);
}

char *debug_command_for(const char *path, int32_t tick)
{
    char *word = text_shell_word(path);
    char *command = memory_format("crimson debug %s --at %d", word, tick);

    free(word);
    return command;
}

void debug_command_print(FILE *out, const char *path, int32_t tick)
{
    char *command = debug_command_for(path, tick);

    text_print_line(out, "Debug: %s", command);
    free(command);
}
