/* Judging a candidate by an expression, or by a command. */
#include "lab/shrink/fault.h"

#include <string.h>
#include <unistd.h>

#include "base/temp_file.h"
#include "expr/expr.h"
#include "lab/shrink/reduction.h"

enum { FUEL_PER_TICK = 1 << 22 };

static Expr *parse_whole(const char *text, SimError *error)
{
    Expr *expr = expr_parse(&text, (ExprSyntax){0}, error);

    text += strspn(text, " \t");
    if (!expr || !*text)
        return expr;
    error_set(error, "unexpected '%.64s'", text);
    expr_free(expr);
    return NULL;
}

bool fault_check(const Fault *fault, SimError *error)
{
    Expr *expr = fault->until ? parse_whole(fault->until, error) : NULL;
    const bool ok = expr || !fault->until;

    expr_free(expr);
    return ok;
}

static Run *open_copy(const Timeline *timeline)
{
    Timeline copy = timeline_copy(timeline);

    return run_open_headless(&copy, KEYFRAME_BYTES_PLAY);
}

/* Plays on to the first tick where the expression holds. One that has no value there does not. */
static bool play_until(Run *run, const Expr *expr, const Task *task, Evidence *evidence)
{
    Evaluator evaluator = {.run = run, .interrupt = &task->stop};
    const ExprSite site = {&evaluator, run_world(run), 0};
    const int32_t last = run_timeline(run)->length;
    bool holds = false;

    run_set_interrupt(run, &task->stop);
    do {
        evaluator.fuel = FUEL_PER_TICK;
        if (expr_test(expr, site, &holds, &evidence->why))
            evidence->known_ticks++;
        else if (evidence->unknown_ticks++ == 0)
            evidence->first_unknown = evidence->why;
    } while (!holds && site.world->tick < last && !task->stop && run_step(run, run_now(run)));
    if (evidence->known_ticks > 0 && !holds)
        error_set(&evidence->why, "%s is true at none of its ticks", expr_text(expr));
    evaluator_reset(&evaluator, NULL);
    return holds;
}

/* By at(), an expression may have leaned on ticks that are now cut off. */
static bool holds_at_end(const Timeline *timeline, const World *world, const Expr *expr,
                         SimError *why)
{
    Run *run = open_copy(timeline);
    Evaluator evaluator = {.run = run, .fuel = FUEL_PER_TICK};
    bool holds = false;

    expr_test(expr, (ExprSite){&evaluator, world, 0}, &holds, NULL);
    evaluator_reset(&evaluator, NULL);
    run_free(run);
    return holds || error_set(why, "%s looks past the tick where it is true", expr_text(expr));
}

static Finding judge_by_expression(const char *text, Timeline *candidate, const Task *task,
                                   Evidence *evidence)
{
    Expr *expr = parse_whole(text, &evidence->why);

    if (!expr)
        return FAULT_UNTESTED;

    Run *run = open_copy(candidate);
    bool shown = play_until(run, expr, task, evidence);

    if (shown) {
        reduction_end_at(candidate, run_world(run)->tick);
        shown = holds_at_end(candidate, run_world(run), expr, &evidence->why);
    }
    run_free(run);
    expr_free(expr);
    return shown ? FAULT_SHOWN : FAULT_ABSENT;
}

void fault_explain(const char *text, const Timeline *timeline, SimError *explanation)
{
    Expr *expr = parse_whole(text, explanation);
    Run *run = open_copy(timeline);
    Evaluator evaluator = {.run = run, .fuel = FUEL_PER_TICK};
    bool holds;

    if (expr && run_seek(run, run_now(run), timeline->length))
        expr_assert(expr, (ExprSite){&evaluator, run_world(run), 0}, &holds, explanation,
                    explanation);
    evaluator_reset(&evaluator, NULL);
    run_free(run);
    expr_free(expr);
}

/* A tick is compared before its commands are applied, so a cut has no use for its last tick's. */
static Run *open_to_write(const Fault *fault, const Timeline *candidate)
{
    Timeline copy =
        fault->recipe.cut ? timeline_head(candidate, candidate->length) : timeline_copy(candidate);

    return run_open_headless(&copy, KEYFRAME_BYTES_PLAY);
}

bool fault_write(const Fault *fault, const Timeline *candidate, const char *path, SimError *error)
{
    Run *run = open_to_write(fault, candidate);
    const bool written = capture_write_as(run, path, &fault->recipe, error);

    run_free(run);
    return written;
}

static bool ask_command(const Fault *fault, const Timeline *candidate, const Task *task,
                        Evidence *evidence)
{
    TempFile *temp = temp_file_private(fault->zipped ? "json.gz" : "json", &evidence->why);

    if (!temp)
        return false;

    Run *run = open_to_write(fault, candidate);

    run_set_interrupt(run, &task->stop);

    const bool written =
        capture_pour(run, temp->fd, fault->zipped, &fault->recipe, &evidence->why) ||
        error_locate(&evidence->why, "%s: cannot be written", temp->path);

    run_free(run);
    close(temp->fd);

    const bool ran = written && (!fault->tamper || fault->tamper(temp->path, &evidence->why)) &&
                     shell_run(fault->command, temp->path, task, &evidence->result, &evidence->why);

    temp_file_remove(temp);
    return ran;
}

Finding fault_judge(const Fault *fault, Timeline *candidate, const Task *task, Evidence *evidence)
{
    if (fault->until)
        return judge_by_expression(fault->until, candidate, task, evidence);
    if (!ask_command(fault, candidate, task, evidence)) {
        if (task->stop == TASK_OVERDUE)
            error_set(&evidence->why,
                      "writing a capture for the command ran out of time (see --timeout)");
        return FAULT_UNTESTED;
    }
    shell_explain(&evidence->result,
                  evidence->result.end == SHELL_FAILED ? ", and 0 means that the fault is there"
                                                       : "",
                  &evidence->why);
    return fault->ends >> evidence->result.end & 1 ? FAULT_SHOWN : FAULT_ABSENT;
}
