/* Nothing that a command printed is in a report, so the same runs give the same one. */
#include "cli/lab/fuzz_report.h"

#include <stdlib.h>
#include <string.h>

#include "cli/report.h"

enum { LINE_COLUMNS = 80 };

/* A command that succeeds has found nothing, so that end stands for an invariant's failure. */
static const char *const kinds[SHELL_ENDS] = {
    [SHELL_SUCCEEDED] = "assertion", [SHELL_FAILED] = "disagreement", [SHELL_CRASHED] = "crash",
    [SHELL_OVERDUE] = "timeout",     [SHELL_FLOODED] = "flood",
};

static int count_parts(const Reach *reach, PartKind kind, bool reached)
{
    int count = 0;

    for (int32_t id = 0; id < PART_IDS; id++)
        count += part_name(kind, id) && (reach->runs[kind][id] > 0) == reached;
    return count;
}

/* Items after a lead, with commas, in lines that fit a terminal. */
typedef struct {
    int column;
    bool any;
} Listing;

static Listing begin_listing(const char *lead)
{
    return (Listing){.column = printf("%s", lead)};
}

static void list(Listing *listing, const char *item)
{
    listing->column += printf("%s", listing->any ? "," : "");
    if (listing->column + (int)strlen(item) + 2 > LINE_COLUMNS)
        listing->column = printf("\n   ") - 1;
    listing->column += printf(" %s", item);
    listing->any = true;
}

static void print_suspect(const FuzzPlan *plan, const Suspect *suspect)
{
    const Failure *least = suspect->least;
    const Timeline *timeline = &least->timeline;

    report_line("FOUND: %s, in %s", kinds[least->result.end],
                text_counted(suspect->indices.count, "run").text);
    if (plan->invariant)
        report_line("Fault: at tick %d, %s", timeline->length, least->explanation.text);
    else
        report_line("Fault: the command %s", shell_phrase(&least->result).text);
    if (suspect->clues.count > 0) {
        Listing needs = begin_listing("Needs:");

        for (size_t i = 0; i < suspect->clues.count; i++)
            list(&needs, suspect->clues.items[i].text);
        putchar('\n');
    }
    report_line("Least: %s, of %s", least->path, shrink_describe(timeline).text);
    debug_command_print(stdout, least->path, timeline->length);
    putchar('\n');
}

static void print_reach(const Reach *reach)
{
    Listing reached = begin_listing("Reached:");

    for (PartKind kind = 0; kind < PART_KINDS; kind++) {
        const int count = count_parts(reach, kind, true);

        list(&reached, phrase("%d of %d %s", count, count + count_parts(reach, kind, false),
                              part_plural(kind))
                           .text);
    }
    putchar('\n');
    for (PartKind kind = 0; kind < PART_KINDS; kind++) {
        if (count_parts(reach, kind, false) == 0)
            continue;

        Listing missed = begin_listing(phrase("Not reached, of %s:", part_plural(kind)).text);
        const bool any = count_parts(reach, kind, true) > 0;

        for (int32_t id = 0; any && id < PART_IDS; id++) {
            if (part_name(kind, id) && reach->runs[kind][id] == 0)
                list(&missed, part_name(kind, id));
        }
        puts(any ? "" : " all");
    }
}

void fuzz_report_text(const FuzzPlan *plan, const FuzzResult *result)
{
    Suspects suspects = suspects_of(result->failures.items, result->failures.count);

    for (size_t i = 0; i < suspects.count; i++)
        print_suspect(plan, &suspects.items[i]);
    print_reach(&result->reach);
    if (result->unknown_ticks > 0)
        report_line("Not checked: %s, where the expression had no value: %s",
                    text_counted((size_t)result->unknown_ticks, "tick").text,
                    result->first_unknown.text);
    if (*plan->interrupt)
        printf("interrupted after ");
    printf("%s, %s: ", text_counted(result->runs, "run").text,
           text_counted((size_t)result->ticks, "tick").text);
    if (suspects.count == 0)
        puts("nothing was found");
    else
        printf("%zu failed, of %s\n", result->failures.count,
               text_counted(suspects.count, "cause").text);
    suspects_free(&suspects);
}

static json_t *suspect_json(const Suspect *suspect)
{
    const Failure *least = suspect->least;
    json_t *needs = json_array(), *runs = json_array();
    char *debug = debug_command_for(least->path, least->timeline.length);

    for (size_t i = 0; i < suspect->clues.count; i++)
        json_array_append_new(needs, json_string(suspect->clues.items[i].text));
    for (size_t i = 0; i < suspect->indices.count; i++)
        json_array_append_new(runs, json_integer((json_int_t)suspect->indices.items[i] + 1));

    json_t *object = json_pack("{ss so so so si so}", "kind", kinds[least->result.end], "needs",
                               needs, "runs", runs, "file", report_string(least->path), "ticks",
                               least->timeline.length, "debug", report_string(debug));

    if (*least->explanation.text)
        json_object_set_new(object, "explanation", report_string(least->explanation.text));
    if (least->result.code != 0)
        json_object_set_new(object, least->result.end == SHELL_CRASHED ? "signal" : "status",
                            json_integer(least->result.code));
    free(debug);
    return object;
}

static json_t *parts_json(const Reach *reach, bool reached)
{
    json_t *object = json_object();

    for (PartKind kind = 0; kind < PART_KINDS; kind++) {
        json_t *names = json_array();

        for (int32_t id = 0; id < PART_IDS; id++) {
            if (part_name(kind, id) && (reach->runs[kind][id] > 0) == reached)
                json_array_append_new(names, json_string(part_name(kind, id)));
        }
        json_object_set_new(object, part_plural(kind), names);
    }
    return object;
}

void fuzz_report_json(const FuzzPlan *plan, const FuzzResult *result)
{
    Suspects suspects = suspects_of(result->failures.items, result->failures.count);
    json_t *findings = json_array();

    for (size_t i = 0; i < suspects.count; i++)
        json_array_append_new(findings, suspect_json(&suspects.items[i]));
    report_json(json_pack("{sI sI sI sI sI sb so so so}",
                          /* clang-format off */
        "seed",            (json_int_t)plan->steering.seed,
        "runs",            (json_int_t)result->runs,
        "ticks",           (json_int_t)result->ticks,
        "unchecked_ticks", (json_int_t)result->unknown_ticks,
        "failed",          (json_int_t)result->failures.count,
        "interrupted",     *plan->interrupt != 0,
        "findings",        findings,
        "reached",         parts_json(&result->reach, true),
        "not_reached",     parts_json(&result->reach, false)));
    /* clang-format on */
    suspects_free(&suspects);
}
