/* Judging a candidate by an expression, or by a command. */
#include "lab/shrink/fault.h"

#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/temp_file.h"
#include "expr/expr.h"
#include "lab/shell.h"
#include "lab/shrink/cut.h"
#include "lab/shrink/reduction.h"

enum { FUEL_PER_TICK = 1 << 22, SHELL_CANNOT_RUN = 126, SHELL_NOT_FOUND = 127 };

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
static bool play_until(Run *run, const Expr *expr, const Task *task, SimError *why)
{
    Evaluator evaluator = {.run = run, .interrupt = &task->stop};
    const ExprSite site = {&evaluator, run_world(run), 0};
    const int32_t last = run_timeline(run)->length;
    bool holds = false, ever_known = false;

    run_set_interrupt(run, &task->stop);
    do {
        evaluator.fuel = FUEL_PER_TICK;
        ever_known |= expr_test(expr, site, &holds, why);
    } while (!holds && site.world->tick < last && !task->stop && run_step(run, run_now(run)));
    if (ever_known && !holds)
        error_set(why, "%s is true at none of its ticks", expr_text(expr));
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
                                   SimError *why)
{
    Expr *expr = parse_whole(text, why);

    if (!expr)
        return FAULT_UNTESTED;

    Run *run = open_copy(candidate);
    bool shown = play_until(run, expr, task, why);

    if (shown) {
        reduction_end_at(candidate, run_world(run)->tick);
        shown = holds_at_end(candidate, run_world(run), expr, why);
    }
    run_free(run);
    expr_free(expr);
    return shown ? FAULT_SHOWN : FAULT_ABSENT;
}

static bool write_candidate(const Fault *fault, const Timeline *candidate, const char *path,
                            const volatile sig_atomic_t *interrupt, SimError *error)
{
    if (fault->source)
        return cut_write(fault->source, fault->source_path, candidate->length, path, error);

    Run *run = open_copy(candidate);

    run_set_interrupt(run, interrupt);

    const bool written = capture_fits(run, path, fault->full_every, error) &&
                         capture_write_whole(run, path, fault->full_every, error);

    run_free(run);
    return written;
}

bool fault_write(const Fault *fault, const Timeline *candidate, const char *path, SimError *error)
{
    return write_candidate(fault, candidate, path, NULL, error);
}

static Finding read_status(int status, SimError *why)
{
    if (WIFSIGNALED(status))
        error_set(why, "the command was ended by signal %d", WTERMSIG(status));
    else if (WEXITSTATUS(status) == SHELL_NOT_FOUND)
        error_set(why, "the command was not found (status %d)", SHELL_NOT_FOUND);
    else if (WEXITSTATUS(status) == SHELL_CANNOT_RUN)
        error_set(why, "the command could not be run (status %d)", SHELL_CANNOT_RUN);
    else if (WEXITSTATUS(status) != 0)
        error_set(why, "the command exits with status %d, and 0 means that the fault is there",
                  WEXITSTATUS(status));
    else
        return FAULT_SHOWN;
    return FAULT_ABSENT;
}

static Finding judge_by_command(const Fault *fault, const Timeline *candidate, const Task *task,
                                SimError *why)
{
    TempFile *temp = temp_file_private(fault->zipped ? "json.gz" : "json", why);
    int status = 0;

    if (!temp)
        return FAULT_UNTESTED;
    close(temp->fd);

    const bool ran = write_candidate(fault, candidate, temp->path, &task->stop, why) &&
                     shell_run(fault->command, temp->path, task, &status, why);

    temp_file_remove(temp);
    if (task->stop == TASK_OVERDUE) {
        error_set(why, "the command ran out of time; --timeout gives it more");
        return FAULT_ABSENT;
    }
    return ran ? read_status(status, why) : FAULT_UNTESTED;
}

Finding fault_judge(const Fault *fault, Timeline *candidate, const Task *task, SimError *why)
{
    return fault->until ? judge_by_expression(fault->until, candidate, task, why)
                        : judge_by_command(fault, candidate, task, why);
}
