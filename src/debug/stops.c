/* Deciding whether a run stops at a tick, and searching its past. */
#include "debug/stops.h"

#include "capture/compare.h"
#include "debug/interpreter.h"

void stops_free(Stops *stops)
{
    for (size_t i = 0; i < stops->list.count; i++)
        expr_free(stops->list.items[i].expr);
    free(stops->list.items);
    *stops = (Stops){.made = stops->made};
}

/* A watch's value, or a condition's truth. */
static bool sample(Stop *stop, ExprSite site, SimError *error)
{
    bool holds = false;

    stop->before = stop->value;
    if (stop->kind == STOP_WATCH)
        return expr_scalar(stop->expr, site, &stop->value, error);

    const bool known = expr_test(stop->expr, site, &holds, error);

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

static bool check_events(Call *call, Stop *stop, const World *world)
{
    const Journal *journal = &world->journal;

    for (int i = 0; i < journal->event_count && !stop->fired; i++) {
        const Event *event = &journal->events[i];
        const bool of_last_tick = event->phase == PHASE_EDIT && i < journal->events_stepped;

        if (event->kind != (int)stop->event || of_last_tick)
            continue;
        stop->cause = *event;
        stop->fired = true;
        if (stop->expr &&
            !expr_test(stop->expr, site_in(call, world, i), &stop->fired, &call->error))
            return false;
    }
    return true;
}

static bool check(Call *call, Stop *stop, const World *world, bool diverged)
{
    stop->fired = false;
    if (stop->kind == STOP_EVENT)
        return check_events(call, stop, world);
    if (stop->kind == STOP_DIVERGENCE) {
        stop->fired = diverged;
        return !diverged || !stop->expr ||
               expr_test(stop->expr, site_in(call, world, 0), &stop->fired, &call->error);
    }
    if (!sample(stop, site_in(call, world, 0), &call->error))
        return false;
    stop->fired =
        !value_same(&stop->before, &stop->value) && (stop->kind == STOP_WATCH || stop->value.whole);
    return true;
}

static bool has_diverged(const Debugger *debugger, const World *world)
{
    for (size_t i = 0; debugger->capture && i < debugger->stops.list.count; i++) {
        if (debugger->stops.list.items[i].kind == STOP_DIVERGENCE)
            return !capture_compare(debugger->capture, world, 0, NULL);
    }
    return false;
}

static const char *noun_of(const Stop *stop)
{
    return stop->kind == STOP_WATCH ? "watch" : "breakpoint";
}

bool stops_step(Call *call, Moment *moment, bool *fired)
{
    Stops *stops = &call->debugger->stops;

    if (interrupted(call->debugger) || !run_step_bare(run_of(call), moment))
        return error_set(&call->error, "interrupted");

    const bool diverged = has_diverged(call->debugger, &moment->world);

    run_apply_edits(run_of(call), moment);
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

static void report(Call *call, const Stop *stop)
{
    const World *world = world_of(call);
    json_t *data = stop->kind == STOP_WATCH
                       ? change_json(expr_text(stop->expr), &stop->before, &stop->value)
                       : json_object();

    fprintf(call->out, "%s %d at tick %d: ", noun_of(stop), stop->number, world->tick);
    if (stop->kind == STOP_CONDITION) {
        say(call, "%s", expr_text(stop->expr));
    } else if (stop->kind == STOP_WATCH) {
        say(call, "%s %s -> %s", expr_text(stop->expr), value_phrase(&stop->before).text,
            value_phrase(&stop->value).text);
    } else if (stop->kind == STOP_EVENT) {
        say(call, "%s", event_phrase(&stop->cause).text);
        json_object_set_new(data, "event", event_json(world, &stop->cause));
    } else {
        say(call, "divergence from the capture; 'expected' shows how");
    }
    json_object_set_new(data, "number", json_integer(stop->number));
    reply_append(call, "stops", data);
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

void stop_describe(const Stop *stop, SimError *description)
{
    const char *text = stop->expr ? expr_text(stop->expr) : "";

    if (stop->kind == STOP_CONDITION || stop->kind == STOP_WATCH)
        error_set(description, "%s %s", stop->kind == STOP_WATCH ? "watch" : "break", text);
    else
        error_set(description, "break on %s%s%s",
                  stop->kind == STOP_EVENT ? name_of(NAMES_EVENT, stop->event) : "divergence",
                  *text ? " if " : "", text);
}

static bool search_span(Call *call, Moment *moment, int32_t last, const Probe *probe, int32_t *tick)
{
    probe->prime(call, moment, probe->context);
    while (moment->world.tick < last) {
        bool found = false;

        if (!probe->step(call, moment, &found, probe->context))
            return false;
        if (found)
            *tick = moment->world.tick;
    }
    return true;
}

bool search_back(Call *call, int32_t last, const Probe *probe, int32_t *tick)
{
    Moment *moment = memory_zeroed(sizeof *moment);
    bool going = true;

    for (*tick = -1; going && *tick < 0 && last > 0;) {
        const int32_t first = run_keyframe_before(run_of(call), last - 1);

        going = run_seek(run_of(call), moment, first) ? search_span(call, moment, last, probe, tick)
                                                      : error_set(&call->error, "interrupted");
        last = first;
    }
    free(moment);
    return going;
}
