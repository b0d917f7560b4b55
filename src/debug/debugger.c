/* A debugger's life, and what its owner may ask of it besides running lines. */
#include <string.h>

#include "debug/interpreter.h"
#include "debug/scenario.h"

enum { FUEL_PER_GLANCE = 1 << 20, MAX_VARIABLES = 1000, KIOSK_VARIABLES = 100 };

Debugger *debugger_new(Run **run, const DebuggerConfig *config)
{
    Debugger *debugger = memory_zeroed(sizeof *debugger);

    debugger->config = *config;
    if (!config->horizon)
        debugger->config.horizon = config->kiosk ? KIOSK_HORIZON : MAX_TICKS;
    if (!config->confiner)
        debugger->config.confiner = "a kiosk";
    debugger->speed = SPEED_AUTO;
    debugger->variables.limit = config->kiosk ? KIOSK_VARIABLES : MAX_VARIABLES;
    debugger->evaluator.interrupt = config->interrupt;
    debugger_resume(debugger, run);
    return debugger;
}

/* Drops whatever belongs to one run. */
static void forget_run(Debugger *debugger)
{
    if (debugger->capture)
        capture_free(debugger->capture);
    free(debugger->capture);
    debugger->capture = NULL;
    debugger->changes = 0;
}

void debugger_resume(Debugger *debugger, Run **run)
{
    if (debugger->run_id != run_id(*run))
        forget_run(debugger);
    debugger->run = run;
    debugger->run_id = run_id(*run);
    debugger->marks = (Marks){run_marks(*run), run_timeline(*run)};
    growth_begin(debugger);
    debugger->quitting = false;
    evaluator_reset(&debugger->evaluator, *run);
    run_set_interrupt(*run, debugger->config.interrupt);
}

void debugger_free(Debugger *debugger)
{
    debugger_hold(debugger);
    forget_run(debugger);
    evaluator_reset(&debugger->evaluator, NULL);
    stops_free(&debugger->stops);
    for (size_t i = 0; i < debugger->displays.count; i++)
        expr_free(debugger->displays.items[i].expr);
    free(debugger->displays.items);
    debugger_abandon_block(debugger);
    for (size_t i = 0; i < debugger->definitions.count; i++)
        body_release(debugger->definitions.items[i].body);
    free(debugger->definitions.items);
    variables_free(&debugger->variables);
    free(debugger->failure.file);
    free(debugger->unfinished_line);
    free(debugger->repeat);
    free(debugger);
}

void debugger_set_owner(Debugger *debugger, RunOwner owner)
{
    debugger->owner = owner;
}

void interpreter_replace_run(Debugger *debugger, Run *run, Capture *capture)
{
    if (debugger->owner.replace) {
        run_set_interrupt(*debugger->run, NULL);
        if (run_world(*debugger->run)->phase != 0)
            run_step(*debugger->run, run_now(*debugger->run));
        debugger->owner.replace(debugger->owner.context, run);
    } else {
        run_free(*debugger->run);
    }
    *debugger->run = run;
    debugger_resume(debugger, debugger->run);
    debugger->capture = capture;
}

bool debugger_open(Debugger *debugger, const char *file, int32_t tick, SimError *error)
{
    const bool is_script = file && scenario_is_script(file);
    Call call;

    if ((file &&
         !(is_script ? interpreter_open_script : interpreter_load)(debugger, file, error)) ||
        ((tick > 0 || !is_script) && !interpreter_seek(debugger, tick, error)))
        return false;
    reply_begin(&call, debugger, "");
    growth_report(&call);
    reply_end_aside(&call);
    return true;
}

bool debugger_finished(const Debugger *debugger)
{
    return debugger->quitting || debugger->halted || debugger->output_lost;
}

bool debugger_lacks_run(const Debugger *debugger)
{
    return debugger->lacks_run;
}

const DebuggerFailure *debugger_failure(const Debugger *debugger)
{
    return debugger->failure.status == STATUS_OK ? NULL : &debugger->failure;
}

int32_t interpreter_horizon(const Debugger *debugger)
{
    const int32_t played = run_timeline(*debugger->run)->length;

    return played > debugger->config.horizon ? played : debugger->config.horizon;
}

bool debugger_set_variable(Debugger *debugger, const char *name, const char *word, SimError *error)
{
    return variables_set_word(&debugger->variables, name, word, error);
}

ExprSyntax interpreter_syntax(const Debugger *debugger, ExprSyntax syntax)
{
    syntax.marks = &debugger->marks;
    syntax.variables = &debugger->variables;
    return syntax;
}

static bool parse_whole_list(const char *text, ExprSyntax syntax, ExprList *list, SimError *error)
{
    return expr_list_parse(&text, syntax, list, error) &&
           (!*text || error_set(error, "expected ',' before '%.24s'", text));
}

/* As a number, quest 1.10 would be written as 1.1. */
static Value keep_quest_apart(const Variable *variable, Value value)
{
    int32_t quest;

    return variable && variable->word && text_ends_with(variable->word, "0") &&
                   name_lookup(NAMES_QUEST, variable->word, &quest, NULL)
               ? value_text(variable->word)
               : value;
}

bool debugger_values(Debugger *debugger, const char *list, Values *values, SimError *error)
{
    const ExprSite site = {.evaluator = &debugger->evaluator};
    ExprList exprs = {0};
    bool known =
        parse_whole_list(list, interpreter_syntax(debugger, (ExprSyntax){0}), &exprs, error);

    interpreter_refuel(debugger);
    for (size_t i = 0; known && i < exprs.count; i++) {
        Value value;

        known = expr_sample(exprs.items[i], site, &value, error);
        if (known)
            LIST_PUSH(values, keep_quest_apart(expr_variable(exprs.items[i]), value));
    }
    expr_list_free(&exprs);
    return known;
}

bool debugger_headings(const char *list, Words *headings, SimError *error)
{
    ExprList exprs = {0};
    const bool parsed = parse_whole_list(list, (ExprSyntax){.text_only = true}, &exprs, error);

    for (size_t i = 0; parsed && i < exprs.count; i++)
        LIST_PUSH(headings, memory_strdup(expr_text(exprs.items[i])));
    expr_list_free(&exprs);
    return parsed;
}

void words_free(Words *words)
{
    for (size_t i = 0; i < words->count; i++)
        free(words->items[i]);
    free(words->items);
}

Phrase debugger_evaluate(Debugger *debugger, const char *expression, const World *world)
{
    SimError error;
    Value value;
    Expr *expr = expr_parse(&expression, interpreter_syntax(debugger, (ExprSyntax){0}), &error);

    /* This is asked for on every frame, so it gets a small share of a command's fuel. */
    debugger->evaluator.fuel = FUEL_PER_GLANCE;

    const uint64_t rolls = debugger->evaluator.rolls; /* which drawing must not move */
    const bool known =
        expr && expr_scalar(expr, (ExprSite){&debugger->evaluator, world, 0}, &value, &error);

    debugger->evaluator.rolls = rolls;
    expr_free(expr);
    return known ? value_phrase(&value) : phrase("<%s>", error.text);
}
