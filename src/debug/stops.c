/* Deciding whether a run stops at a moment, and saying why. */
#include "debug/stops.h"

#include <string.h>

#include "capture/compare.h"
#include "debug/conditions.h"
#include "debug/interpreter.h"
#include "sim/rng.h"

static void stop_free(Stop *stop)
{
    expr_free(stop->expr);
    body_release(stop->commands);
}

void stops_free(Stops *stops)
{
    for (size_t i = 0; i < stops->list.count; i++)
        stop_free(&stops->list.items[i]);
    free(stops->list.items);
    scan_free(stops->echo);
    *stops = (Stops){.made = stops->made};
}

void stops_remove(Stops *stops, Stop *stop)
{
    const size_t index = (size_t)(stop - stops->list.items);

    stop_free(stop);
    memmove(stop, stop + 1, (--stops->list.count - index) * sizeof *stop);
}

bool stops_have(const Stops *stops, StopKind kind)
{
    for (size_t i = 0; i < stops->list.count; i++) {
        if (stops->list.items[i].kind == kind)
            return true;
    }
    return false;
}

/* A watch's value, or a condition's truth. */
static bool sample(Stop *stop, ExprSite site, SimError *error)
{
    bool holds = false;

    stop->before = stop->value;
    if (stop->kind == STOP_WATCH)
        return expr_sample(stop->expr, site, &stop->value, error);

    const bool known = expr_await(stop->expr, site, &holds, error);

    stop->value = value_whole(known && holds);
    return known;
}

void stops_prime(Call *call, const Moment *moment)
{
    Stops *stops = &call->debugger->stops;

    for (size_t i = 0; i < stops->list.count; i++) {
        Stop *stop = &stops->list.items[i];

        /* A failure here, as of at(tick - 1, ...) at tick 0, is reported if it happens again. */
        if (stop->kind == STOP_CONDITION || stop->kind == STOP_WATCH)
            sample(stop, site_in(call, &moment->world, 0), NULL);
    }
}

/* For a stop whose occasion has come, and that may have a condition besides. */
static bool fire_if_met(Call *call, Stop *stop, const World *world)
{
    stop->fired = true;
    return !stop->expr ||
           expr_await(stop->expr, site_in(call, world, 0), &stop->fired, &call->error);
}

static bool check_event(Call *call, Stop *stop, World *world, const Event *event)
{
    if (stop->fired || event->kind != (int)stop->event)
        return true;
    stop->cause = *event;
    return event_meets(call, stop->expr, world, event, &stop->fired);
}

static bool check_events(Call *call, Stop *stop, World *world)
{
    const Journal *journal = &world->journal;
    const Scan *echo = call->debugger->stops.echo;
    bool going = true;

    if (journal->events_dropped > 0) {
        for (size_t i = 0; going && i < echo->events.count; i++)
            going = check_event(call, stop, world, &echo->events.items[i]);
        return going;
    }
    for (int i = 0; going && i < journal->event_count; i++)
        going = !event_is_new(journal, i) || check_event(call, stop, world, &journal->events[i]);
    return going;
}

static bool check_draws(Call *call, Stop *stop, const World *world)
{
    const Scan *echo = call->debugger->stops.echo;

    for (size_t i = 0; i < echo->draws.count && !stop->fired; i++) {
        stop->draw = echo->draws.items[i];
        if (!draw_meets(call, stop->expr, world, &stop->draw, &stop->fired))
            return false;
    }
    return true;
}

/* Plays the world's last tick again, if a stop must know more of it than the journal does. */
static bool hear_tick(Call *call, const World *world)
{
    Stops *stops = &call->debugger->stops;

    if (!stops_have(stops, STOP_DRAW) &&
        !(world->journal.events_dropped > 0 && stops_have(stops, STOP_EVENT)))
        return true;
    if (!stops->echo)
        stops->echo = scan_new(SCAN_EVENTS | SCAN_DRAWS);
    if (!scan_to(stops->echo, run_of(call), world->tick))
        return error_set(&call->error, "interrupted");
    scan_edits(stops->echo, run_of(call));
    return true;
}

static bool check(Call *call, Stop *stop, World *world, bool diverged)
{
    stop->fired = false;
    if (stop->kind == STOP_PHASE)
        return strcmp(stop->phase, phase_name(world, world->phase)) != 0 ||
               fire_if_met(call, stop, world);
    if (world->phase != 0)
        return true;
    if (stop->kind == STOP_EVENT)
        return check_events(call, stop, world);
    if (stop->kind == STOP_DRAW)
        return check_draws(call, stop, world);
    if (stop->kind == STOP_DIVERGENCE)
        return !diverged || fire_if_met(call, stop, world);
    if (!sample(stop, site_in(call, world, 0), &call->error))
        return false;
    stop->fired =
        !value_same(&stop->before, &stop->value) && (stop->kind == STOP_WATCH || stop->value.whole);
    return true;
}

static bool has_diverged(const Debugger *debugger, const World *world)
{
    return debugger->capture && stops_have(&debugger->stops, STOP_DIVERGENCE) &&
           !capture_compare(debugger->capture, world, 0, NULL);
}

static const char *noun_of(const Stop *stop)
{
    return stop->kind == STOP_WATCH ? "watch" : "breakpoint";
}

bool stops_step(Call *call, Moment *moment, bool *fired)
{
    Stops *stops = &call->debugger->stops;
    bool (*step)(Run *, Moment *) = stops_have(stops, STOP_PHASE) ? run_step_phase : run_step_bare;
    bool diverged = false;

    if (interrupted(call->debugger) || !step(run_of(call), moment))
        return error_set(&call->error, "interrupted");
    if (moment->world.phase == 0) {
        diverged = has_diverged(call->debugger, &moment->world);
        run_apply_edits(run_of(call), moment);
        if (!hear_tick(call, &moment->world))
            return false;
    }
    *fired = false;
    for (size_t i = 0; i < stops->list.count; i++) {
        Stop *stop = &stops->list.items[i];

        if (!check(call, stop, &moment->world, diverged))
            return error_locate(&call->error, "%s %d at tick %d", noun_of(stop), stop->number,
                                moment->world.tick);
        *fired |= stop->fired;
    }
    return true;
}

static void say_why(Call *call, const Stop *stop)
{
    const char *text = stop->expr ? expr_text(stop->expr) : "";

    fprintf(call->out, "%s%s %d at tick %d: ", stop->once ? "temporary " : "", noun_of(stop),
            stop->number, world_of(call)->tick);
    switch (stop->kind) {
    case STOP_CONDITION:
        say(call, "%s", text);
        break;
    case STOP_WATCH:
        say(call, "%s %s -> %s", text, value_phrase(&stop->before).text,
            value_phrase(&stop->value).text);
        break;
    case STOP_EVENT:
        say(call, "%s", event_phrase(&stop->cause).text);
        break;
    case STOP_DRAW:
        say(call, "draw %u, for %s in phase %s, was %d", stop->draw.number,
            name_of(NAMES_DRAW, stop->draw.label), phase_name(world_of(call), stop->draw.phase),
            rng_value(stop->draw.state));
        break;
    case STOP_DIVERGENCE:
        say(call, "divergence from the capture; 'expected' shows how");
        break;
    case STOP_PHASE:
        say(call, "before phase %s%s%s", stop->phase, *text ? ", " : "", text);
        break;
    }
}

static json_t *stop_json(const Stop *stop, const World *world)
{
    json_t *data = stop->kind == STOP_WATCH
                       ? change_json(expr_text(stop->expr), &stop->before, &stop->value)
                       : json_object();

    if (stop->kind == STOP_EVENT)
        json_object_set_new(data, "event", event_json(world, &stop->cause));
    if (stop->kind == STOP_DRAW)
        json_object_set_new(data, "draw", draw_json(world, &stop->draw));
    if (stop->kind == STOP_PHASE)
        json_object_set_new(data, "phase", json_string(stop->phase));
    json_object_set_new(data, "number", json_integer(stop->number));
    return data;
}

static void report(Call *call, const Stop *stop)
{
    int depth;
    const char *first = body_line(stop->commands, 0, &depth);

    if (!first || strcasecmp(first, "silent") != 0)
        say_why(call, stop);
    if (call->debugger->config.json) /* one `continue` may pass any number of stops */
        reply_append(call, "stops", stop_json(stop, world_of(call)));
}

void stops_report(Call *call)
{
    const Stops *stops = &call->debugger->stops;

    reply_set(call, "reason", json_string("stop"));
    for (size_t i = 0; i < stops->list.count; i++) {
        if (stops->list.items[i].fired)
            report(call, &stops->list.items[i]);
    }
}

static const char *occasion_of(const Stop *stop)
{
    if (stop->kind == STOP_EVENT)
        return name_of(NAMES_EVENT, stop->event);
    return stop->kind == STOP_DRAW ? "draw" : "divergence";
}

void stop_describe(const Stop *stop, SimError *description)
{
    const char *text = stop->expr ? expr_text(stop->expr) : "", *joint = *text ? " if " : "";
    const char *command = stop->kind == STOP_WATCH ? "watch" : stop->once ? "tbreak" : "break";

    if (stop->kind == STOP_CONDITION || stop->kind == STOP_WATCH)
        error_set(description, "%s %s", command, text);
    else if (stop->kind == STOP_PHASE)
        error_set(description, "%s phase %s%s%s", command, stop->phase, joint, text);
    else
        error_set(description, "%s on %s%s%s", command, occasion_of(stop), joint, text);
}

void warn_of_phase(Call *call, const Expr *expr)
{
    if (expr && expr_mentions(expr, GROUP_ROOT, field_lookup(GROUP_ROOT, "phase", NULL)))
        reply_warn(call, "this is only checked between ticks, where phase is always 0; "
                         "'break phase NAME' stops within one");
}
