/* Running one line: finding its command, and keeping it within the limits. */
#include <string.h>
#include <time.h>

#include "debug/attachment.h"
#include "debug/interpreter.h"

enum { FUEL_PER_HORIZON_TICK = 1000, KIOSK_LINE_MS = 10000 };

/* Processor time, so that a busy machine stops nothing early. */
static int64_t thread_ms(void)
{
    struct timespec now;

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

void interpreter_refuel(Debugger *debugger)
{
    debugger->evaluator.fuel = (int64_t)FUEL_PER_HORIZON_TICK * interpreter_horizon(debugger);
    if (debugger->config.kiosk && debugger->depth == 0) {
        debugger->spent.line_steps = 0;
        debugger->spent.line_start = thread_ms();
    }
}

/* A visitor's line may take as many steps, which are commands and rounds, as a run has ticks. */
static bool within_kiosk_limits(Debugger *debugger, SimError *error)
{
    Spending *spent = &debugger->spent;

    if (++spent->line_steps > debugger->config.horizon)
        return error_set(error, "%s stops a block after %d steps", debugger->config.confiner,
                         debugger->config.horizon);
    return thread_ms() - spent->line_start <= KIOSK_LINE_MS ||
           error_set(error, "%s stops a block after %d seconds", debugger->config.confiner,
                     KIOSK_LINE_MS / 1000);
}

static bool within_time_limit(Debugger *debugger, SimError *error)
{
    Spending *spent = &debugger->spent;
    const int64_t now = thread_ms(), limit = debugger->config.time_limit_ms;

    if (!spent->started)
        spent->start = now;
    spent->started = true;
    if (now - spent->start < limit)
        return true;
    debugger->halted = spent->timed_out = true;
    return error_set(error, "the script was stopped after %g s", (double)limit / 1e3);
}

static bool within_limits(Debugger *debugger, SimError *error)
{
    if (interrupted(debugger))
        return error_set(error, "interrupted");
    return (!debugger->config.kiosk || within_kiosk_limits(debugger, error)) &&
           (!debugger->config.time_limit_ms || within_time_limit(debugger, error));
}

bool interpreter_proceed(Call *call)
{
    const ReplySink *sink = &call->debugger->config.sink;

    if (sink->pulse && call->debugger->depth > 0)
        sink->pulse(sink->context);
    if (within_limits(call->debugger, &call->error))
        return true;
    if (call->debugger->depth > 0)
        call->debugger->jump = JUMP_OUT;
    return false;
}

bool between_ticks(Call *call)
{
    return run_is_behind(run_of(call)) || world_of(call)->phase == 0 ||
           error_set(&call->error, "'%s' is refused between phases; 'step' finishes the tick",
                     call->command->name);
}

bool interpreter_sync(Call *call)
{
    Debugger *debugger = call->debugger;
    SimError error;

    if (!debugger->config.attachment || attachment_sync(debugger->config.attachment, &error))
        return true;
    debugger->halted = true;
    call->status = STATUS_BAD_INPUT;
    return error_set(&call->error, "%s", error.text);
}

static bool is_allowed(Call *call)
{
    const Debugger *debugger = call->debugger;
    const Command *command = call->command;

    if (command->traits & COMMAND_FILES && debugger->config.kiosk)
        return error_set(&call->error, "'%s' is switched off in %s", command->name,
                         debugger->config.confiner);
    if (command->traits & (COMMAND_OPENS | COMMAND_SWITCHES) && debugger->config.attachment)
        return error_set(&call->error, "'%s' is refused while attached: the run is the player's",
                         command->name);
    if (command->traits & COMMAND_CHANGES && !between_ticks(call))
        return false;
    if (command->traits & COMMAND_CHANGES && debugger->config.kiosk &&
        debugger->changes >= KIOSK_CHANGES)
        return error_set(&call->error, "%s allows %d changes to one run", debugger->config.confiner,
                         KIOSK_CHANGES);
    return true;
}

static bool reject(Call *call, const char *name)
{
    const Debugger *debugger = call->debugger;
    Suggestion suggestion = {.wrong = name};

    for (int i = 0; command_at(i); i++)
        suggestion_offer(&suggestion, command_at(i)->name);
    for (size_t i = 0; i < debugger->definitions.count; i++)
        suggestion_offer(&suggestion, debugger->definitions.items[i].name);
    return suggestion_fail(&suggestion, "command", &call->error);
}

static bool run_command(Call *call, const char *line)
{
    Debugger *debugger = call->debugger;
    const Command *command = call->command;

    if (command->traits & COMMAND_OPENS && run_timeline(run_of(call))->length == 0)
        debugger->lacks_run = true; /* until it has put one in place */
    if (!is_allowed(call) || !interpreter_sync(call))
        return false;
    if (command->traits & COMMAND_MOVES)
        debugger_hold(debugger);

    const bool done = command->run(call);

    if (!interpreter_sync(call) || !done)
        return false;
    if (command->traits & COMMAND_OPENS)
        debugger->lacks_run = false;
    debugger->changes += (command->traits & COMMAND_CHANGES) != 0;
    if (command->traits & COMMAND_MOVES &&
        (!debugger->config.interactive || debugger->config.plain))
        displays_show(call);
    if (command->traits & COMMAND_REPEATS && !debugger->script)
        debugger->repeat = memory_strdup(line);
    return true;
}

static bool dispatch(Call *call, const char *line)
{
    Debugger *debugger = call->debugger;

    call->rest = line + script_name_length(line);
    call->command = command_of_line(line);
    interpreter_refuel(debugger);
    /* What a person types is always tried: `hold` comes hard on a Ctrl-C. */
    if (debugger->script && !interpreter_proceed(call))
        return false;
    if (call->command)
        return run_command(call, line);

    const Phrase name = phrase("%.*s", (int)(call->rest - line), line);
    const Definition *definition = definition_find(debugger, name.text);

    return definition ? definition_run(call, definition) : reject(call, name.text);
}

/* A script works the world out when it next looks, but a person is always looking. */
static bool show_result(Call *call)
{
    return call->debugger->script || run_catch_up(run_of(call)) ||
           error_set(&call->error, "changed, but interrupted at tick %d", world_of(call)->tick);
}

Status interpreter_run(Debugger *debugger, const char *line, Body body, Body otherwise)
{
    Call call;

    reply_begin(&call, debugger, line);
    call.body = body;
    call.otherwise = otherwise;

    const bool succeeded = dispatch(&call, line) && show_result(&call);

    growth_report(&call);
    return reply_end(&call, line, succeeded);
}

Status interpreter_refuse(Debugger *debugger, const char *cause)
{
    Call call;

    /* At the prompt, the line can just be typed again. */
    debugger->gathering.spoiled |= debugger->gathering.block && debugger->script;
    reply_begin(&call, debugger, "");
    return reply_end(&call, "", error_set(&call.error, "%s", cause));
}

static Quoting quoting_of(const Command *command)
{
    if (command && command->traits & COMMAND_FILES)
        return QUOTING_SHELL;
    return command && command->traits & COMMAND_VERBATIM ? QUOTING_PLAIN : QUOTING_ESCAPES;
}

Status interpreter_execute(Debugger *debugger, const char *text)
{
    char copy[SCRIPT_LINE_LIMIT + 1];
    SimError error;

    if (strnlen(text, sizeof copy) == sizeof copy)
        return interpreter_refuse(debugger, LINE_TOO_LONG);
    snprintf(copy, sizeof copy, "%s", text);

    char *line = script_line_start(copy);
    const Command *command = command_of_line(line);

    script_line_end(line, quoting_of(command));
    if (!*line)
        return STATUS_OK;
    if (!script_check_blanks(line, command, &error))
        return interpreter_refuse(debugger, error.text);
    if (debugger->gathering.block || (command && command->traits & COMMAND_BLOCK))
        return block_gather(debugger, line, command);
    return interpreter_run(debugger, line, (Body){0}, (Body){0});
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

Status debugger_execute_once(Debugger *debugger, const char *line)
{
    const Status status = interpreter_execute(debugger, line);

    free(debugger->repeat);
    debugger->repeat = NULL;
    return status;
}
