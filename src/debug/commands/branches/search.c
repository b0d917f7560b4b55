/* `solve` and `rescue`, which leave what they find in a branch. */
#include "base/compat.h"
#include "base/progress.h"
#include "debug/interpreter.h"
#include "search/rescue.h"
#include "sim/array.h"

enum { KIOSK_EFFORT_A_TICK = 10 }; /* of its horizon */

typedef struct {
    Call *call;
    const Goal *goal; /* NULL for a rescue */
    Means means;
    bool cut_short; /* by an interrupt or a limit, which the call's error has */
} Errand;

static bool report(void *context, const Standing *best)
{
    Errand *errand = context;
    const DebuggerConfig *config = &errand->call->debugger->config;

    if (config->sink.pulse)
        config->sink.pulse(config->sink.context);
    else if (errand->goal && at_prompt(errand->call))
        progress_show("%s", standing_progress(best, errand->goal, errand->means.effort).text);
    errand->cut_short = errand->cut_short || !interpreter_proceed(errand->call);
    return !errand->cut_short;
}

/* The limits on time count this thread's, so under one it does all the work. */
static void prepare(Errand *errand, int64_t effort)
{
    const Debugger *debugger = errand->call->debugger;
    const DebuggerConfig *config = &debugger->config;
    const int32_t horizon = interpreter_horizon(debugger);

    errand->means = (Means){
        .effort = config->kiosk ? MIN(effort, (int64_t)horizon * KIOSK_EFFORT_A_TICK) : effort,
        .threads = config->kiosk || config->time_limit_ms ? 1 : compat_processors(),
        .frugal = config->kiosk,
        .horizon = horizon,
        .interrupt = config->interrupt,
        .report = report,
        .context = errand,
    };
}

static bool take_effort(Errand *errand)
{
    int32_t units;

    if (!args_int(errand->call, "the effort", 1, EFFORT_MAX_UNITS, &units))
        return false;
    prepare(errand, (int64_t)units * EFFORT_UNIT);
    if (errand->means.effort < (int64_t)units * EFFORT_UNIT)
        reply_aside(errand->call, "%s tries %.1f million ticks at most",
                    errand->call->debugger->config.confiner,
                    (double)errand->means.effort / EFFORT_UNIT);
    return true;
}

/* An earlier branch of that name is kept, under a number. */
static void enter_branch(Call *call, const char *name, Timeline *timeline)
{
    Run *run = run_of(call);
    const int earlier = run_find_branch(run, name), index = run_branch_count(run);

    if (earlier >= 0) {
        int number = 1;

        while (run_find_branch(run, phrase("%s_%d", name, number).text) >= 0)
            number++;
        run_rename_branch(run, earlier, phrase("%s_%d", name, number).text);
        reply_aside(call, "the earlier branch %s is now %s", name, run_branch_name(run, earlier));
    }
    run_add_branch(run, index, name, timeline);
    run_switch(run, index);
    reply_set(call, "branch", json_string(name));
}

static bool not_found(Call *call, int64_t tried)
{
    call->status = STATUS_FAILED;
    return error_set(&call->error, "not found in %lld ticks tried", (long long)tried);
}

static bool take_expr(Call *call, const char *role, const Expr **expr)
{
    if (*expr)
        return error_set(&call->error, "there can be only one %s", role);
    *expr = args_expr(call, (ExprSyntax){0});
    return *expr;
}

static bool take_clause(Errand *errand, Goal *goal)
{
    Call *call = errand->call;

    if (args_keyword(call, "until"))
        return take_expr(call, "'until'", &goal->until);
    if (args_keyword(call, "keep"))
        return take_expr(call, "'keep'", &goal->keep);
    if (args_keyword(call, "within"))
        return args_int(call, "the ticks", 1, MAX_TICKS, &goal->within);
    if (args_keyword(call, "effort"))
        return take_effort(errand);
    goal->minimize = args_keyword(call, "minimize");
    if (goal->minimize || args_keyword(call, "maximize"))
        return take_expr(call, "'maximize' or 'minimize'", &goal->measure);
    return args_usage(call);
}

static bool cmd_solve(Call *call)
{
    Goal goal = {0};
    Errand errand = {call, .goal = &goal};
    Solution solution;

    prepare(&errand, SOLVE_EFFORT);
    while (args_left(call)) {
        if (!take_clause(&errand, &goal))
            return false;
    }
    if (!has_room_for_branch(call) ||
        !search_solve(run_of(call), &goal, &errand.means, &solution, &call->error))
        return false;
    if (call->debugger->owner.replace || call->debugger->config.attachment)
        run_mark_assisted(run_of(call)); /* a game's: even "not found" tells of its future */
    if (at_prompt(call))
        progress_clear();

    const Standing *standing = &solution.standing;

    json_object_update_new(call->data, standing_json(standing));
    if (!standing->found) {
        timeline_free(&solution.timeline);
        return !errand.cut_short && not_found(call, standing->tried);
    }
    enter_branch(call, "solved", &solution.timeline);
    say(call, "%s, at tick %d of branch solved", standing_phrase(standing, &goal).text,
        standing->ticks);
    return !errand.cut_short;
}

static bool cmd_rescue(Call *call)
{
    Errand errand = {.call = call};
    Rescue rescue;

    prepare(&errand, RESCUE_EFFORT);
    errand.means.prompt = true; /* unless an effort is given */
    if ((args_keyword(call, "effort") && !take_effort(&errand)) || !args_end(call) ||
        !has_room_for_branch(call) ||
        !search_rescue(run_of(call), &errand.means, &rescue, &call->error))
        return false;
    reply_set(call, "found", json_boolean(rescue.found));
    reply_set(call, "from", rescue.found ? json_integer(rescue.from) : json_null());
    reply_set(call, "death", json_integer(rescue.death));
    reply_set(call, "ticks_tried", json_integer(rescue.tried));
    if (!rescue.found)
        return !errand.cut_short &&
               (not_found(call, rescue.tried) ||
                error_locate(&call->error, "an escape from the death at tick %d", rescue.death));
    enter_branch(call, "rescue", &rescue.timeline);
    reply_set(call, "advice", json_string(rescue.advice.text));
    say(call, "player %d died at tick %d, and could still have lived from tick %d, %s before: %s",
        rescue.player, rescue.death, rescue.from, rescue_margin(&rescue).text, rescue.advice.text);
    return !errand.cut_short && interpreter_seek(call->debugger, rescue.from, &call->error);
}

static const Command commands[] = {
    {"solve", NULL,
     "[until EXPR] [maximize EXPR] [minimize EXPR] [keep EXPR] [within N] [effort N]",
     "search for the best play from this tick",
     "With no goal it wants a quest's least final time, Rush's longest life or Survival's highest "
     "score. It does only what a player can, and goes on in a new branch, solved. The effort is "
     "in millions of ticks tried.",
     COMMAND_MOVES | COMMAND_CHANGES | COMMAND_SWITCHES, cmd_solve},
    {"rescue", NULL, "[effort N]", "find how late a death could have been escaped",
     "It finds the latest tick that it can from which other inputs keep the player alive until "
     "five seconds after the death, and goes there in a new branch, rescue.",
     COMMAND_MOVES | COMMAND_CHANGES | COMMAND_SWITCHES, cmd_rescue},
};

const CommandGroup search_commands = {"search", "Looking ahead", commands, COUNT_OF(commands)};
