/* Commands that make, list and remove stops. */
#include <ctype.h>
#include <string.h>

#include "debug/conditions.h"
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
    if (stop.kind != STOP_PHASE)
        warn_of_phase(call, stop.expr);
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
    if (strcasecmp(name, "divergence") == 0 || strcasecmp(name, "draw") == 0) {
        stop->kind = strcasecmp(name, "draw") == 0 ? STOP_DRAW : STOP_DIVERGENCE;
        return true;
    }
    if (name_lookup(NAMES_EVENT, name, &kind, NULL)) {
        stop->kind = STOP_EVENT;
        stop->event = (EventKind)kind;
        return true;
    }
    for (kind = 0; kind < EVENT_KINDS; kind++)
        suggestion_offer(&suggestion, name_of(NAMES_EVENT, kind));
    suggestion_offer(&suggestion, "divergence");
    suggestion_offer(&suggestion, "draw");
    return suggestion_fail(&suggestion, "event", &call->error);
}

/* `phase` starts a condition instead, unless a name follows it. */
static bool names_a_phase(Call *call)
{
    const char *start = call->rest;

    if (args_keyword(call, "phase") && args_left(call) &&
        (isalpha((unsigned char)*call->rest) || *call->rest == '$'))
        return true;
    call->rest = start;
    return false;
}

static bool take_phase(Call *call, Stop *stop)
{
    int index;

    if (!args_phase(call, &index))
        return false;
    stop->kind = STOP_PHASE;
    stop->phase = phase_name(world_of(call), index);
    return true;
}

static bool take_condition(Call *call, Stop *stop)
{
    if (!args_keyword(call, "if") && stop->kind != STOP_CONDITION)
        return true;
    if (stop->kind == STOP_EVENT)
        stop->expr = args_event_condition(call);
    else if (stop->kind == STOP_DRAW)
        stop->expr = args_draw_condition(call);
    else
        stop->expr = args_expr(call, (ExprSyntax){0});
    return stop->expr != NULL;
}

static bool add_breakpoint(Call *call, bool once)
{
    Stop stop = {.kind = STOP_CONDITION, .once = once};
    const bool placed = args_keyword(call, "on") ? take_event(call, &stop)
                                                 : !names_a_phase(call) || take_phase(call, &stop);

    return placed && take_condition(call, &stop) && add_stop(call, stop);
}

static bool cmd_break(Call *call)
{
    return add_breakpoint(call, false);
}

static bool cmd_tbreak(Call *call)
{
    return add_breakpoint(call, true);
}

static bool cmd_watch(Call *call)
{
    Stop stop = {.kind = STOP_WATCH, .expr = args_expr(call, (ExprSyntax){0})};

    return stop.expr && expr_sample(stop.expr, site_of(call), &stop.value, &call->error) &&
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
        say_body(call, stop->commands, 4);
        reply_append(
            call, "stops",
            json_pack("{si so}", "number", stop->number, "command", text_json(description.text)));
    }
    if (stops->list.count == 0)
        say(call, "no breakpoints or watches");
    return true;
}

static Stop *stop_numbered(Call *call, int32_t number)
{
    const Stops *stops = &call->debugger->stops;

    for (size_t i = 0; i < stops->list.count; i++) {
        if (stops->list.items[i].number == number)
            return &stops->list.items[i];
    }
    error_set(&call->error, "there is no breakpoint or watch %d", number);
    return NULL;
}

/* The stop whose number ends the line; without one, the last that was made. */
static Stop *take_stop(Call *call)
{
    int32_t number = MAX(call->debugger->stops.made, 1);

    if ((args_left(call) && !args_int(call, "the number", 1, INT32_MAX, &number)) ||
        !args_end(call))
        return NULL;
    return stop_numbered(call, number);
}

static bool cmd_delete(Call *call)
{
    if (!args_left(call)) {
        stops_free(&call->debugger->stops);
        return true;
    }

    Stop *stop = take_stop(call);

    if (stop)
        stops_remove(&call->debugger->stops, stop);
    return stop != NULL;
}

static bool cmd_commands(Call *call)
{
    Stop *stop = take_stop(call);

    if (!stop)
        return false;
    body_release(stop->commands);
    stop->commands = call->body.first < call->body.end ? body_retain(call->body) : (Body){0};
    return true;
}

/* It has had its effect by the time it is run: see stops_report(). */
static bool cmd_silent(Call *call)
{
    return args_end(call) &&
           (within_stop(call) || error_set(&call->error, "'silent' belongs first in 'commands'"));
}

static const Command commands[] = {
    {"break", "b", "EXPR | on EVENT [if EXPR] | phase PHASE [if EXPR]",
     "stop when it turns true, or happens",
     "A condition fires on a tick where it is true and was false the tick before. After 'on "
     "EVENT if', the event's own fields can be named alone, as in 'break on hurt if amount > 10'. "
     "'help events' lists the events. 'break on draw' stops after a tick that drew a random "
     "number, and its condition has the columns of 'draws', as in 'break on draw if label == bonus "
     "&& value % 9 == 1'. 'break phase' stops before that phase of every tick in "
     "which its condition is true; 'phases' lists them.",
     0, cmd_break},
    {"tbreak", "tb", "EXPR | on EVENT [if EXPR] | phase PHASE [if EXPR]",
     "stop as 'break' does, but only once", NULL, 0, cmd_tbreak},
    {"watch", NULL, "PATH", "stop when it changes",
     "It fires on the first tick that shows the new value, whichever way the run is going. "
     "Any expression can be watched.",
     0, cmd_watch},
    {"commands", NULL, "[N]", "run the lines up to 'end' at a stop",
     "N is a breakpoint or a watch, and is the last one made unless given. A 'continue' or a "
     "'reverse-continue' among the lines ends them and goes on, unless another stop has fired "
     "there that does not.",
     COMMAND_BLOCK, cmd_commands},
    {"silent", NULL, "", "first in 'commands': stop without a word", NULL, 0, cmd_silent},
    {"breakpoints", NULL, "", "list the breakpoints and watches", NULL, 0, cmd_breakpoints},
    {"delete", "d", "[N]", "remove one of them, or all", NULL, 0, cmd_delete},
};

const CommandGroup stop_commands = {"stop", "Stopping", commands, COUNT_OF(commands)};
