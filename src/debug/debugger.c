/* A debugger's life, and the running of one line. */
#include <string.h>

#include "debug/interpreter.h"

enum { FUEL_PER_HORIZON_TICK = 1000, FUEL_PER_GLANCE = 1 << 20 };

Debugger *debugger_new(Run **run, const DebuggerConfig *config)
{
    Debugger *debugger = memory_zeroed(sizeof *debugger);

    debugger->config = *config;
    if (!config->horizon)
        debugger->config.horizon = config->kiosk ? KIOSK_HORIZON : MAX_TICKS;
    debugger->speed = SPEED_AUTO;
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
    debugger->marks.list.count = 0;
    debugger->changes = 0;
}

void debugger_resume(Debugger *debugger, Run **run)
{
    if (debugger->run_id != run_id(*run))
        forget_run(debugger);
    debugger->run = run;
    debugger->run_id = run_id(*run);
    debugger->marks.timeline = run_timeline(*run);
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
    free(debugger->marks.list.items);
    free(debugger->repeat);
    free(debugger);
}

void interpreter_replace_run(Debugger *debugger, Run *run, Capture *capture)
{
    run_free(*debugger->run);
    *debugger->run = run;
    debugger_resume(debugger, debugger->run);
    debugger->capture = capture;
}

bool debugger_open(Debugger *debugger, const char *file, int32_t tick, SimError *error)
{
    return (!file || interpreter_load(debugger, file, error)) &&
           interpreter_seek(debugger, tick, error);
}

bool debugger_finished(const Debugger *debugger)
{
    return debugger->quitting || debugger->output_lost;
}

int32_t interpreter_horizon(const Debugger *debugger)
{
    const int32_t played = run_timeline(*debugger->run)->length;

    return played > debugger->config.horizon ? played : debugger->config.horizon;
}

void interpreter_refuel(Debugger *debugger)
{
    debugger->evaluator.fuel = (int64_t)FUEL_PER_HORIZON_TICK * interpreter_horizon(debugger);
}

static bool is_allowed(Call *call)
{
    const Debugger *debugger = call->debugger;
    const Command *command = call->command;

    if (command->traits & COMMAND_FILES && debugger->config.kiosk)
        return error_set(&call->error, "'%s' is switched off in a kiosk", command->name);
    if (command->traits & COMMAND_CHANGES && !between_ticks(call))
        return false;
    if (command->traits & COMMAND_CHANGES && debugger->config.kiosk &&
        debugger->changes >= KIOSK_CHANGES)
        return error_set(&call->error, "a kiosk allows %d changes to one run", KIOSK_CHANGES);
    return true;
}

bool between_ticks(Call *call)
{
    return world_of(call)->phase == 0 ||
           error_set(&call->error, "'%s' is refused between phases; 'step' finishes the tick",
                     call->command->name);
}

static bool dispatch(Call *call)
{
    Debugger *debugger = call->debugger;
    const char *line = call->rest;
    const size_t length = script_name_length(line);
    const Command *command = command_lookup(phrase("%.*s", (int)length, line).text, &call->error);

    call->command = command;
    call->rest += length;
    if (!command || !is_allowed(call))
        return false;
    if (command->traits & COMMAND_MOVES)
        debugger_hold(debugger);
    interpreter_refuel(debugger);
    if (!command->run(call))
        return false;

    debugger->changes += (command->traits & COMMAND_CHANGES) != 0;
    if (command->traits & COMMAND_MOVES && !debugger->config.interactive)
        displays_show(call);
    if (command->traits & COMMAND_REPEATS && !debugger->script)
        debugger->repeat = memory_strdup(line);
    return true;
}

Status interpreter_refuse(Debugger *debugger, const char *cause)
{
    Call call;

    reply_begin(&call, debugger, "");
    return reply_end(&call, "", error_set(&call.error, "%s", cause));
}

Status interpreter_execute(Debugger *debugger, const char *line)
{
    char copy[SCRIPT_LINE_LIMIT + 1];
    Call call;

    if (strnlen(line, sizeof copy) == sizeof copy)
        return interpreter_refuse(debugger, LINE_TOO_LONG);
    snprintf(copy, sizeof copy, "%s", line);
    line = script_line_clean(copy);
    if (!*line)
        return STATUS_OK;
    reply_begin(&call, debugger, line);
    return reply_end(&call, line, dispatch(&call));
}

Status debugger_execute(Debugger *debugger, const char *line)
{
    char *repeat = debugger->repeat;
    const bool empty = !line[strspn(line, " ")];

    debugger->repeat = NULL;

    const Status status = interpreter_execute(debugger, empty && repeat ? repeat : line);

    free(repeat);
    return status;
}

Phrase debugger_evaluate(Debugger *debugger, const char *expression, const World *world)
{
    SimError error;
    Value value;
    Expr *expr = expr_parse(&expression, (ExprSyntax){.marks = &debugger->marks}, &error);

    /* This is asked for on every frame, so it gets a small share of a command's fuel. */
    debugger->evaluator.fuel = FUEL_PER_GLANCE;

    const bool known =
        expr && expr_scalar(expr, (ExprSite){&debugger->evaluator, world, 0}, &value, &error);

    expr_free(expr);
    return known ? value_phrase(&value) : phrase("<%s>", error.text);
}
