/* A sweep's cases: their values, their running, and their rows. */
#include "lab/sweep/sweep.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/csv.h"
#include "expr/variables.h"
#include "lab/keep.h"
#include "lab/verification.h"
#include "sim/array.h"

enum { VERBOSE_BYTES = 1 << 20, LONGEST_STEM = 160 };

#define PORTABLE_IN_NAMES "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.-"

/* Whether the debugger will take the name, and each word. */
static bool check_variable(const Axis *axis, SimError *error)
{
    Variables scratch = {.limit = 1};
    bool ok = true;

    for (size_t i = 0; ok && i < axis->spans.count; i++)
        ok = variables_set_word(&scratch, axis->name,
                                axis_value(axis, axis->spans.items[i].place).text, error);
    variables_free(&scratch);
    return ok;
}

bool sweep_vary(Sweep *sweep, const char *text, SimError *error)
{
    const char *name = text + (*text == '$'), *equals = strchr(name, '=');

    if (!equals || equals == name)
        return error_set(error, "'%s' is not NAME=VALUE,..., such as w=shotgun,pistol", text);
    LIST_PUSH(&sweep->variables, (Axis){.name = memory_format("%.*s", (int)(equals - name), name)});

    Axis *axis = &sweep->variables.items[sweep->variables.count - 1];

    if (strcasecmp(axis->name, "seed") == 0)
        return error_set(error, "$seed is varied with --seeds");
    for (const Axis *other = sweep->variables.items; other < axis; other++) {
        if (strcasecmp(other->name, axis->name) == 0)
            return error_set(error, "$%s is varied twice", axis->name);
    }
    return axis_add_words(axis, equals + 1, error) && check_variable(axis, error);
}

static bool is_same_expression(const char *a, const char *b)
{
    for (;; a++, b++) {
        a += strspn(a, " \t");
        b += strspn(b, " \t");
        if (!*a || strncasecmp(a, b, 1) != 0)
            return !*a && !*b;
    }
}

bool sweep_settle_sort(Sweep *sweep, SimError *error)
{
    Suggestion suggestion = {.wrong = sweep->sort};

    for (size_t i = 0; i < sweep->columns.count; i++) {
        if (is_same_expression(sweep->sort, sweep->columns.items[i])) {
            sweep->sort = sweep->columns.items[i];
            return true;
        }
        suggestion_offer(&suggestion, sweep->columns.items[i]);
    }
    return suggestion.best ? suggestion_fail(&suggestion, "column", error)
                           : error_set(error, "there is no column to sort by: give --csv too");
}

size_t sweep_groups(const Sweep *sweep)
{
    uint64_t groups = 1;

    for (size_t i = 0; i < sweep->variables.count && groups <= SWEEP_MAX_CASES; i++)
        groups *= sweep->variables.items[i].count;
    return groups <= SWEEP_MAX_CASES ? (size_t)groups : SWEEP_MAX_CASES + 1;
}

uint64_t sweep_cases(const Sweep *sweep)
{
    return (uint64_t)sweep->seeds.count * sweep_groups(sweep);
}

static Phrase sweep_value(const Sweep *sweep, size_t group, size_t variable)
{
    const Axis *axes = sweep->variables.items;

    for (size_t i = variable + 1; i < sweep->variables.count; i++)
        group /= axes[i].count;
    return axis_value(&axes[variable], group % axes[variable].count);
}

static Phrase seed_of(const Sweep *sweep, size_t index)
{
    return axis_value(&sweep->seeds, index / sweep_groups(sweep));
}

char *sweep_group_name(const Sweep *sweep, size_t group)
{
    char *name;
    size_t size;
    FILE *out = memory_stream(&name, &size);

    for (size_t i = 0; i < sweep->variables.count; i++)
        fprintf(out, "%s%s=%s", i ? " " : "", sweep->variables.items[i].name,
                sweep_value(sweep, group, i).text);
    fclose(out);
    text_make_plain(name);
    return name;
}

static char *case_name(const Sweep *sweep, size_t index)
{
    char *group = sweep_group_name(sweep, index % sweep_groups(sweep));
    char *name = memory_format("seed=%s%s%s", seed_of(sweep, index).text, *group ? " " : "", group);

    free(group);
    return name;
}

/* Whether the case's values can be told from any other's in a file's name. */
static bool has_portable_values(const Sweep *sweep, size_t index)
{
    for (size_t i = 0; i < sweep->variables.count; i++) {
        const Phrase value = sweep_value(sweep, index % sweep_groups(sweep), i);

        if (value.text[strspn(value.text, PORTABLE_IN_NAMES)])
            return false;
    }
    return true;
}

/* "DIR/seed-7-w-shotgun.json", with the number of its row if that leaves anything out. */
static char *kept_path(const Sweep *sweep, size_t index)
{
    char *stem = case_name(sweep, index);
    const bool whole = strlen(stem) <= LONGEST_STEM && has_portable_values(sweep, index);

    for (char *at = stem; *(at += strspn(at, PORTABLE_IN_NAMES));)
        *at = '-';

    char *name =
        memory_format("%.*s%s", LONGEST_STEM, stem, whole ? "" : phrase("+row%zu", index + 1).text);
    char *path = keep_path(sweep->keep, name);

    free(name);
    free(stem);
    return path;
}

static bool set_up(const Sweep *sweep, size_t index, Trial *trial, SimError *error)
{
    bool ok = debugger_set_variable(trial->debugger, "seed", seed_of(sweep, index).text, error);

    for (size_t i = 0; ok && i < sweep->variables.count; i++)
        ok = debugger_set_variable(trial->debugger, sweep->variables.items[i].name,
                                   sweep_value(sweep, index % sweep_groups(sweep), i).text, error);
    return ok && trial_begin(trial, error);
}

/* A `load`, or a `new` that says otherwise, would leave the rows under a false heading. */
static bool check_options(const SimSettings *asked, const SimSettings *played, SimError *error)
{
    const SimSettings usual = sim_default_settings(SIM_SURVIVAL);
    const struct {
        const char *name;
        int32_t usual, asked, played;
    } options[] = {
        {"--mode", (int32_t)usual.mode, (int32_t)asked->mode, (int32_t)played->mode},
        {"--quest", QUEST_LAND_HOSTILE, asked->quest, played->quest},
        {"--players", usual.players, asked->players, played->players},
        {"--hardcore", usual.hardcore, asked->hardcore, played->hardcore},
        {"--unlocked", usual.unlocked, asked->unlocked, played->unlocked},
    };

    for (int i = 0; i < COUNT_OF(options); i++) {
        if (options[i].asked != options[i].usual && options[i].asked != options[i].played)
            return error_set(error, "the script ends in a run that goes against %s",
                             options[i].name);
    }
    return true;
}

static Status play(const Sweep *sweep, const Task *task, Trial *trial, FILE *messages)
{
    SimError error;
    const bool ready = set_up(sweep, task->index, trial, &error);
    const Status status =
        ready ? debugger_run_sources(trial->debugger, sweep->sources.items, sweep->sources.count)
              : STATUS_BAD_INPUT;

    if (task->stop) {
        fprintf(messages, "stopped, since it had not ended after %d s\n", sweep->seconds);
        return STATUS_FAILED;
    }
    text_print_lines(messages, "", trial_output(trial));
    if (sweep->verbose && trial->output.overflowed)
        fputs("... and more\n", messages);
    trial_print_errors(trial, messages);
    if (!ready ||
        (status == STATUS_OK &&
         !check_options(&sweep->start.settings, &run_timeline(trial->run)->settings, &error)))
        return trial_refuse(messages, &error);
    return status;
}

/* A failed case has whatever values it had come to; one that was stopped has none. */
static void measure(const Sweep *sweep, const Task *task, Trial *trial, SweepRow *row,
                    FILE *messages)
{
    for (size_t i = 0; i < sweep->columns.count; i++) {
        const bool stopped = task->stop && row->status != STATUS_OK;
        SimError error;

        if (!stopped &&
            debugger_values(trial->debugger, sweep->columns.items[i], &row->cells, &error))
            continue;
        LIST_PUSH(&row->cells, (Value){.kind = VALUE_NOTHING});
        if (row->status == STATUS_OK) {
            error_locate(&error, "--csv %s", sweep->columns.items[i]);
            row->status = trial_refuse(messages, &error);
        }
    }
}

static Status keep(const Sweep *sweep, size_t index, Trial *trial, FILE *messages)
{
    const DebuggerFailure *failure = debugger_failure(trial->debugger);
    const int32_t tick = failure ? failure->tick : run_world(trial->run)->tick;
    char *path = kept_path(sweep, index);
    SimError error;
    const bool saved = capture_write(trial->run, path, 0, &error);

    if (saved)
        debug_command_print(messages, path, tick);
    free(path);
    return saved ? STATUS_OK : trial_refuse(messages, &error);
}

SweepRow sweep_run_case(const Sweep *sweep, Task *task)
{
    TrialPlan plan = {.start = sweep->start,
                      .make_settings = sweep->make_settings,
                      .output_limit = sweep->verbose ? VERBOSE_BYTES : 0,
                      .is_case = true,
                      .stop = &task->stop};
    SweepRow row = {0};
    size_t size;
    FILE *messages = memory_stream(&row.messages, &size);

    plan.start.settings.seed = (uint32_t)strtoul(seed_of(sweep, task->index).text, NULL, 10);

    Trial *trial = trial_new(&plan);

    row.status = play(sweep, task, trial, messages);
    measure(sweep, task, trial, &row, messages);
    if (row.status != STATUS_OK && sweep->keep && (!task->stop || task->stop == TASK_OVERDUE))
        row.status = status_worse(row.status, keep(sweep, task->index, trial, messages));
    trial_free(trial);
    fclose(messages);
    return row;
}

void sweep_row_free(SweepRow *row)
{
    free(row->cells.items);
    free(row->messages);
}

static void print_cell(FILE *out, const char *text)
{
    fputc(',', out);
    csv_text(out, text);
}

void sweep_print_header(const Sweep *sweep, FILE *out)
{
    fputs("seed", out);
    for (size_t i = 0; i < sweep->variables.count; i++)
        print_cell(out, sweep->variables.items[i].name);
    print_cell(out, "status");
    for (size_t i = 0; i < sweep->columns.count; i++)
        print_cell(out, sweep->columns.items[i]);
    fputc('\n', out);
}

void sweep_print_row(const Sweep *sweep, size_t index, const SweepRow *row, FILE *out)
{
    fputs(seed_of(sweep, index).text, out);
    for (size_t i = 0; i < sweep->variables.count; i++)
        print_cell(out, sweep_value(sweep, index % sweep_groups(sweep), i).text);
    fprintf(out, ",%d", row->status);
    for (size_t i = 0; i < row->cells.count; i++) {
        fputc(',', out);
        value_csv(out, &row->cells.items[i]);
    }
    fputc('\n', out);
}

void sweep_print_messages(const Sweep *sweep, size_t index, const SweepRow *row, FILE *out)
{
    char *name = case_name(sweep, index), *lead = memory_format("%s: ", name);

    text_print_lines(out, lead, row->messages);
    free(lead);
    free(name);
}

void sweep_free(Sweep *sweep)
{
    axis_free(&sweep->seeds);
    for (size_t i = 0; i < sweep->variables.count; i++)
        axis_free(&sweep->variables.items[i]);
    free(sweep->variables.items);
    for (size_t i = 0; i < sweep->sources.count; i++)
        free(sweep->sources.items[i].contents);
    free(sweep->sources.items);
    words_free(&sweep->columns);
}
