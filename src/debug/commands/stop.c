/* Commands that make, list and remove stops. */
#include <string.h>

#include "debug/interpreter.h"
#include "sim/array.h"

static bool add_stop(Call *call, Stop stop)
{
    Stops *stops = &call->debugger->stops;
    SimError description;

    if (!args_end(call))
        return false;
    if (stops->list.count == LIST_LIMIT)
        return error_set(&call->error, "there are %d stops already; 'delete' some", LIST_LIMIT);
    stop.number = ++stops->made;
    args_keep(call, stop.expr);
    LIST_PUSH(&stops->list, stop);
    stop_describe(&stop, &description);
    if (at_prompt(call))
        say(call, "%d: %s", stop.number, description.text);
    reply_set(call, "number", json_integer(stop.number));
    return true;
}

static bool take_event(Call *call, Stop *stop)
{
    const char *name = args_word(call);
    Suggestion suggestion = {.wrong = name};
    int32_t kind;

    if (!name)
        return false;
    if (strcasecmp(name, "divergence") == 0) {
        stop->kind = STOP_DIVERGENCE;
        return true;
    }
    if (name_lookup(NAMES_EVENT, name, &kind, NULL)) {
        stop->event = (EventKind)kind;
        return true;
    }
    for (kind = 0; kind < EVENT_KINDS; kind++)
        suggestion_offer(&suggestion, name_of(NAMES_EVENT, kind));
    suggestion_offer(&suggestion, "divergence");
    return suggestion_fail(&suggestion, "event", &call->error);
}

static bool break_on_event(Call *call)
{
    Stop stop = {.kind = STOP_EVENT};

    if (!take_event(call, &stop))
        return false;
    if (args_keyword(call, "if")) {
        stop.expr = args_expr(
            call, (ExprSyntax){.scope = stop.kind == STOP_EVENT ? GROUP_EVENTS : GROUP_ROOT});
        if (!stop.expr)
            return false;
    }
    return add_stop(call, stop);
}

static bool cmd_break(Call *call)
{
    if (args_keyword(call, "on"))
        return break_on_event(call);
    args_keyword(call, "if");

    Expr *expr = args_expr(call, (ExprSyntax){0});

    return expr && add_stop(call, (Stop){.kind = STOP_CONDITION, .expr = expr});
}

static bool cmd_watch(Call *call)
{
    Stop stop = {.kind = STOP_WATCH, .expr = args_expr(call, (ExprSyntax){0})};

    return stop.expr && expr_scalar(stop.expr, site_of(call), &stop.value, &call->error) &&
           add_stop(call, stop);
}

static bool cmd_breakpoints(Call *call)
{
    const Stops *stops = &call->debugger->stops;

    if (!args_end(call))
        return false;
    reply_set(call, "stops", json_array());
    for (size_t i = 0; i < stops->list.count; i++) {
        const Stop *stop = &stops->list.items[i];
        SimError description;

        stop_describe(stop, &description);
        say(call, "%d: %s", stop->number, description.text);
        reply_append(
            call, "stops",
            json_pack("{si so}", "number", stop->number, "command", text_json(description.text)));
    }
    if (stops->list.count == 0)
        say(call, "no breakpoints or watches");
    return true;
}

static bool cmd_delete(Call *call)
{
    Stops *stops = &call->debugger->stops;
    int32_t number;

    if (!args_left(call)) {
        stops_free(stops);
        return true;
    }
    if (!args_int(call, "the number", 1, INT32_MAX, &number) || !args_end(call))
        return false;
    for (size_t i = 0; i < stops->list.count; i++) {
        Stop *stop = &stops->list.items[i];

        if (stop->number == number) {
            expr_free(stop->expr);
            memmove(stop, stop + 1, (--stops->list.count - i) * sizeof *stop);
            return true;
        }
    }
    return error_set(&call->error, "there is no breakpoint or watch %d", number);
}

static const Command commands[] = {
    {"break", "b", "EXPR | on EVENT [if EXPR]", "stop when it turns true, or happens",
     "A condition fires on a tick where it is true and was false the tick before. After 'if', "
     "the event's own fields can be named alone, as in 'break on hurt if amount > 10'. "
     "'help events' lists the events.",
     0, cmd_break},
    {"watch", NULL, "PATH", "stop when it changes",
     "It fires on the first tick that shows the new value, whichever way the run is going. "
     "Any expression can be watched.",
     0, cmd_watch},
    {"breakpoints", NULL, "", "list the breakpoints and watches", NULL, 0, cmd_breakpoints},
    {"delete", "d", "[N]", "remove one of them, or all", NULL, 0, cmd_delete},
};

const CommandGroup stop_commands = {"stop", "Stopping", commands, COUNT_OF(commands)};
