/* A script's debugger, with what it prints kept in memory. */
#include "lab/trial.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "base/compat.h"
#include "base/pool.h"
#include "base/text.h"

enum { ERROR_BYTES = 8 << 10, KEYFRAME_BYTES = 32 << 20 };

static ssize_t keep(void *context, const char *bytes, size_t size)
{
    Printout *printout = context;
    const size_t kept = MIN(size, printout->limit - printout->text.count);

    LIST_RESERVE(&printout->text, printout->text.count + kept + 1);
    memcpy(printout->text.items + printout->text.count, bytes, kept);
    printout->text.count += kept;
    printout->text.items[printout->text.count] = '\0';
    printout->overflowed |= kept < size;
    return (ssize_t)size;
}

/* The debugger flushes after each command, so the run is still where the command left it. */
static ssize_t take_output(void *context, const char *bytes, size_t size)
{
    Trial *trial = context;
    const TrialPlan *plan = &trial->plan;

    if (plan->expected && trial->differs_at < 0 && !trial->output.overflowed &&
        strncmp(plan->expected + trial->output.text.count, bytes, size) != 0)
        trial->differs_at = run_world(trial->run)->tick;
    keep(&trial->output, bytes, size);
    if (plan->expected &&
        (trial->output.overflowed || (plan->stops_at_difference && trial->differs_at >= 0)))
        *plan->stop = TASK_UNWANTED;
    return (ssize_t)size;
}

static void open_printout(Printout *printout, size_t limit, CompatWriter *write, void *context)
{
    *printout = (Printout){memory_check(compat_open_writer(write, context)), .limit = limit};
    keep(printout, "", 0);
}

static void close_printout(Printout *printout)
{
    fclose(printout->stream);
    free(printout->text.items);
}

Trial *trial_new(const TrialPlan *plan)
{
    Trial *trial = memory_zeroed(sizeof *trial);

    *trial = (Trial){
        .plan = *plan,
        .run = run_open_headless(&(Timeline){.settings = plan->start.settings}, KEYFRAME_BYTES),
        .settings = plan->make_settings(),
        .differs_at = -1,
    };
    open_printout(&trial->output, plan->output_limit, take_output, trial);
    open_printout(&trial->errors, ERROR_BYTES, keep, &trial->errors);
    trial->debugger = debugger_new(
        &trial->run,
        &(DebuggerConfig){.out = trial->output.stream,
                          .err = trial->errors.stream,
                          .headless = true,
                          .must_finish = plan->is_case,
                          .defaults = plan->is_case ? &trial->plan.start.settings : NULL,
                          .default_bot = plan->start.bot,
                          .folder = plan->folder,
                          .interrupt = plan->stop,
                          .settings = trial->settings});
    return trial;
}

/* The bot plays a new run as far as the tick, and takes a capture over there. */
bool trial_begin(Trial *trial, SimError *error)
{
    const Start *start = &trial->plan.start;

    if (start->bot)
        run_set_bot(trial->run, true);
    if (!debugger_open(trial->debugger, start->file, start->at, error))
        return false;
    if (start->bot && !run_has_bot(trial->run) && run_world(trial->run)->phase == 0)
        run_set_bot(trial->run, true);
    return true;
}

Run *trial_finish(Trial *trial)
{
    Run *run = trial->run;

    debugger_free(trial->debugger);
    close_printout(&trial->output);
    close_printout(&trial->errors);
    free(trial->settings.context);
    free(trial);
    return run;
}

void trial_free(Trial *trial)
{
    run_free(trial_finish(trial));
}

const char *trial_output(const Trial *trial)
{
    return trial->output.text.items;
}

void trial_print_errors(const Trial *trial, FILE *out)
{
    const DebuggerFailure *failure = debugger_failure(trial->debugger);

    text_print_lines(out, "", trial->errors.text.items);
    if (trial->errors.overflowed)
        fputs("... and more\n", out);
    if (trial->errors.overflowed && failure && failure->file)
        text_print_line(out, "%s:%d: %s", failure->file, failure->line, failure->cause.text);
}

Status trial_refuse(FILE *out, const SimError *error)
{
    text_print_line(out, "%s", error->text);
    return STATUS_BAD_INPUT;
}
